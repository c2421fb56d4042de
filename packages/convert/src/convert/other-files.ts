// Which files of a skill's folder --with-files copies.
import { join, resolve } from "node:path";
import type { Finding } from "@skillshift/core";
import { formatsOfFile, type Input, isLikelySecret, isPartOfSkill, TEMPORARY_ENDING } from "@skillshift/core/internal";
import { refuse, warn } from "@skillshift/core/kit";
import type { Found } from "../files/find.js";
import { listFolder } from "../files/listing.js";
import { isFile, isFolder, isInside, realPathOf, statOf } from "../files/paths.js";
import { isPartFolder } from "./earlier-parts.js";
import type { Run } from "./run.js";

const MAX_FILES = 100_000;

/** Paths are relative to the skill's folder. */
export interface OtherFiles {
  readonly copied: readonly string[];
  /** The files of skills further down, which the same run converts and copies by themselves. */
  readonly ofNestedSkills: readonly string[];
  /** True for a file or link that will be in the output's folder. */
  has(path: string): boolean;
  /** One for each file or folder that is left out. */
  readonly findings: readonly Finding[];
}

/** The warning for a file that is left out. */
export function notCopied(file: string, reason: string, hint?: string): Finding {
  return { ...warn("FILE_SKIPPED", `not copied: ${reason}`, undefined, hint), file };
}

/** Lists a folder, with each link that stays inside it as the files that it leads to. `skip` hears of all that is left out. */
function listThroughLinks(
  dir: string,
  enters: (path: string) => boolean,
  skip: (path: string, reason: string) => void,
) {
  const realDir = realPathOf(dir);
  const all: string[] = [];
  const followed: string[] = [];
  function walk(prefix: string, above: readonly string[]): void {
    const { files, links } = listFolder(join(dir, prefix), (path) => enters(prefix + path));
    for (const file of files) all.push(prefix + file);
    if (all.length + followed.length > MAX_FILES)
      refuse("LIMIT", "the folder passes the limit of 100,000 files to copy", { file: dir });
    for (const path of links.map((link) => prefix + link).filter(enters)) {
      const real = realPathOf(join(dir, path));
      const inside = real.slice(realDir.length + 1).replaceAll("\\", "/");
      const holders = [...above, realPathOf(join(dir, path, ".."))];
      if (!statOf(join(dir, path))) skip(path, "it is a link that leads nowhere");
      else if (!isInside(real, realDir)) skip(path, "it is a link that leads out of the skill");
      else if (!inside.split("/").every(isPartOfSkill) || isLikelySecret(inside))
        skip(path, `it is a link to ${inside}`);
      else if (isFile(real)) all.push(path);
      else if (!isFolder(real) || holders.some((holder) => isInside(holder, real)))
        skip(path, "it is a link that loops");
      else {
        followed.push(path);
        walk(`${path}/`, holders);
      }
    }
  }
  walk("", []);
  return { files: all, followed };
}

/** Every file of the skill's folder, but for version control, installed packages, likely secrets and this run's outputs. */
export function otherFilesOf({ dir, folder }: Found, input: Input, run: Run): OtherFiles {
  const { split, capability, out } = run.options;
  const findings: Finding[] = [];
  const skip = (path: string, reason: string, hint?: string) =>
    findings.push(notCopied(folder.label(path), reason, hint));
  function enters(path: string): boolean {
    if (!isPartOfSkill(path)) skip(path, "it is no part of a skill");
    const isOutput =
      (out !== undefined && resolve(dir, path) === resolve(out)) ||
      (split && isPartFolder(dir, path, input, run.formats));
    return isPartOfSkill(path) && !isOutput;
  }
  // The manifests of the whole skill would contradict those of one capability.
  const isPart = split || capability !== undefined;
  const isOfWhole = (path: string) => isPart && !path.includes("/") && formatsOfFile(run.formats, path).length > 0;

  const { files, followed } = listThroughLinks(dir, enters, skip);
  const wanted = files.filter((path) => {
    if (isLikelySecret(path)) skip(path, "it may hold a secret", "copy it by hand if it holds none");
    else if (!isPartOfSkill(path)) skip(path, "it is no part of a skill");
    else return !path.endsWith(TEMPORARY_ENDING) && !isOfWhole(path);
    return false;
  });
  const isNested = (path: string) =>
    [...path.matchAll(/\//g)].some(({ index }) => run.inputs.has(resolve(dir, path.slice(0, index))));
  const present = new Set([...wanted, ...followed]);
  return {
    copied: wanted.filter((path) => !isNested(path)),
    ofNestedSkills: wanted.filter(isNested),
    has: (path) => present.has(path),
    findings,
  };
}
