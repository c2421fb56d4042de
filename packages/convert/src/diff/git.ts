// A repository as it was at some commit. Only objects are read, so no hook or filter runs, and nothing is fetched.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { basename, join } from "node:path";
import type { Folder } from "@skillshift/core";
import { foldersAbove, groupBy } from "@skillshift/core/internal";
import { quote, refuse } from "@skillshift/core/kit";
import { decoded } from "../files/read.js";

const MAX_OUTPUT = 2 ** 30;
const LINK_MODE = "120000";

function git(cwd: string, args: readonly string[], failure: string): Buffer {
  const env = { ...process.env, GIT_NO_LAZY_FETCH: "1", GIT_TERMINAL_PROMPT: "0" };
  const settings = ["-c", "protocol.allow=never", "-c", "core.fsmonitor=false"];
  const { status, stdout, error } = spawnSync("git", [...settings, ...args], { cwd, env, maxBuffer: MAX_OUTPUT });
  return status === 0 ? stdout : refuse("GIT_ERROR", error ? `cannot run git: ${error.message}` : failure);
}

const fieldsOf = (output: Buffer) => output.toString().split("\0").filter(Boolean);

/** Paths start at the repository's root, with forward slashes. */
export interface Revision {
  readonly root: string;
  /** The files that it had. */
  readonly paths: readonly string[];
  /** The files of the working tree that git does not ignore. */
  readonly current: ReadonlySet<string>;
  /** One of its folders, with `""` for the root. */
  folderAt(dir: string): Folder;
}

/** The repository around `dir`, at the commit that `ref` names. */
export function revisionOf(dir: string, ref: string): Revision {
  const root = git(dir, ["rev-parse", "--show-toplevel"], `${dir} is not in a git repository`).toString().trimEnd();
  const unknown = `the repository has no commit ${quote(ref)}; in a shallow clone, fetch it first`;
  const tree = git(root, ["rev-parse", "--verify", "--end-of-options", `${ref}^{tree}`], unknown)
    .toString()
    .trim();
  const entries = fieldsOf(git(root, ["ls-tree", "-r", "-z", tree], unknown)).flatMap((line) => {
    const [, mode, id = "", path = ""] = /^(\d+) blob (\w+)\t(.*)$/s.exec(line) ?? [];
    return mode ? { path, id, isLink: mode === LINK_MODE } : [];
  });
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const listing = git(
    root,
    ["ls-files", "-z", "--cached", "--others", "--exclude-standard"],
    "git cannot list the files",
  );
  const inFolder = groupBy(
    entries.flatMap((entry) => ["", ...foldersAbove(entry.path)].map((above) => ({ above, entry }))),
    ({ above }) => above,
  );

  function folderAt(at: string): Folder {
    const prefix = at && `${at}/`;
    const label = (path: string) => `${ref}:${path ? prefix + path : at || "."}`;
    function bytesOf(path: string): Buffer {
      const entry = byPath.get(prefix + path);
      if (!entry || entry.isLink)
        refuse("FILE_ERROR", "cannot read it: it was no ordinary file", { file: label(path) });
      return git(root, ["cat-file", "blob", entry.id], `git cannot read ${label(path)}`);
    }
    return {
      name: basename(join(root, at)),
      label,
      has: (path) => byPath.get(prefix + path)?.isLink === false,
      list(enters) {
        const all = (inFolder.get(at) ?? []).map(({ entry }) => ({ ...entry, path: entry.path.slice(prefix.length) }));
        const shown = all.filter(({ path }) => foldersAbove(path).every(enters));
        const pathsOf = (links: boolean) => shown.filter(({ isLink }) => isLink === links).map(({ path }) => path);
        return { files: pathsOf(false), links: pathsOf(true) };
      },
      text: (path) => decoded(bytesOf(path), label(path)),
      hash: (path) => createHash("sha256").update(bytesOf(path)).digest("hex"),
      surroundings: () => ({
        root: folderAt(""),
        at,
        git: { excludes: [], ignoresCase: false, tracks: (path) => byPath.has(path) },
        kindOf(path) {
          const entry = byPath.get(path);
          return entry ? (entry.isLink ? "link" : "file") : inFolder.has(path) ? "folder" : undefined;
        },
        readLink(path) {
          const target = git(
            root,
            ["cat-file", "blob", byPath.get(path)?.id ?? ""],
            `git cannot read ${path}`,
          ).toString();
          return target.startsWith("/") ? undefined : target;
        },
      }),
    };
  }
  return { root, paths: [...byPath.keys()], current: new Set(fieldsOf(listing)), folderAt };
}
