import { existsSync, readlinkSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { type Folder, folderOf, SkillError } from "@skillshift/core";
import { keptByName, PLUGIN_MANIFESTS, type Surroundings } from "@skillshift/core/internal";
import { failureOf, unlessRefused } from "./failure.js";
import { gitRulesOf } from "./git-rules.js";
import { type Entry, entriesOf, listFolder } from "./listing.js";
import { entryAt, folderAbove, isFile, isInside, realPathOf, statOf, withSlashes } from "./paths.js";
import { hashOf, readChunks, readText, STDIN } from "./read.js";
import { repositoryOf } from "./repository.js";

/** Core catches only refusals, so an error of the system becomes one. */
function reading<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw new SkillError(failureOf(thrown, file));
  }
}

/** True where the entries alone show that a path leads nowhere, even on a disk that ignores case. */
function isAbsentFrom(entries: readonly Entry[] | undefined, path: string): boolean {
  const first = /^\.?\w[\w.-]*(?=\/|$)/.exec(path)?.[0].toLowerCase();
  if (!entries || first === undefined || path.includes("..")) return false;
  return !entries.some(({ name }) => name.toLowerCase() === first);
}

/** What the skills of one search have in common. It is read once for them all. */
export interface Neighbourhood {
  /** By the path of the root. */
  readonly roots: Map<string, Pick<Surroundings, "root" | "git">>;
  repositoryOf(realPath: string): string | undefined;
}

/** For a new search. */
export function newNeighbourhood(): Neighbourhood {
  const around = keptByName(repositoryOf);
  return { roots: new Map(), repositoryOf: (path) => (existsSync(join(path, ".git")) ? path : around(dirname(path))) };
}

/** Outside a repository, they reach up to the nearest folder with one of the `marks`, or else a plugin's manifest. */
export function surroundingsOf(dir: string, marks: readonly string[] = [], shared = newNeighbourhood()): Surroundings {
  const { roots } = shared;
  const real = realPathOf(dir);
  const repository = shared.repositoryOf(real);
  const top = repository ?? folderAbove(real, marks) ?? folderAbove(real, PLUGIN_MANIFESTS) ?? real;
  const rootPath = top === real ? dir : isAbsolute(dir) ? top : relative(".", top) || ".";
  const { root, git } = roots.get(rootPath) ?? {
    root: diskFolder(rootPath),
    git: repository === undefined ? undefined : gitRulesOf(repository),
  };
  if (top !== real) roots.set(rootPath, { root, git });
  return {
    root,
    git,
    at: withSlashes(relative(top, real)),
    kindOf: keptByName((path: string) => {
      const entry = path.includes("\0") ? undefined : unlessRefused(() => entryAt(join(top, path)));
      if (entry?.isSymbolicLink()) return "link";
      return entry?.isFile() ? "file" : entry?.isDirectory() ? "folder" : undefined;
    }),
    readLink(path) {
      const target = unlessRefused(() => readlinkSync(join(top, path)));
      if (target === undefined || !isAbsolute(target)) return target && withSlashes(target);
      return isInside(target, top) ? withSlashes(relative(dirname(join(top, path)), target)) : undefined;
    },
    isExecutable: (path) => process.platform === "win32" || ((statOf(join(top, path))?.mode ?? 0) & 0o100) !== 0,
    firstBytes(path, count) {
      let bytes = new Uint8Array();
      const takeFirst = (piece: Buffer) => {
        bytes = Uint8Array.from(piece.subarray(0, count));
        return false;
      };
      reading(path, () => readChunks(join(top, path), takeFirst));
      return bytes;
    },
  };
}

/** A folder on the disk. `top` are its entries, if a search has them already. Nothing else is read before it is asked for. */
export function diskFolder(dir: string, top?: readonly Entry[], shared?: Neighbourhood): Folder {
  let entries = top;
  const label = (path: string) => (path === "" ? dir : join(dir, path));
  return {
    name: basename(resolve(dir)),
    label,
    has(path) {
      if (path.includes("\0") || isAbsentFrom(top, path)) return false;
      if (top?.some((entry) => entry.name === path && entry.isFile())) return true;
      const file = join(dir, path);
      return isInside(file, dir) && isFile(file);
    },
    list: (enters) =>
      reading(dir, () => {
        entries ??= entriesOf(dir);
        return listFolder(dir, enters, entries);
      }),
    text: (path) => reading(label(path), () => readText(label(path))),
    hash: (path) => reading(label(path), () => hashOf(label(path))),
    surroundings: () => surroundingsOf(dir, [], shared),
  };
}

/** The folder around a file that the user named, in which that file keeps the name that was typed. */
export function folderAround(file: string, dir: string, top?: readonly Entry[]): Folder {
  const folder = diskFolder(dir, top);
  const label = (path: string) => (path === basename(file) ? file : folder.label(path));
  return { ...folder, label, text: (path) => reading(label(path), () => readText(label(path))) };
}

/** A document on standard input is a folder of one file. */
export function standardInputFolder(): Folder {
  return { ...folderOf("", { [STDIN]: "" }), text: () => readText(STDIN) };
}
