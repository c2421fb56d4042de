// Listing a folder as a copy of it would be: a link that stays inside stands for the files that it leads to.
import { dirname, join, relative, sep } from "node:path";
import { isLikelySecret, isPartOfSkill } from "@skillshift/core/internal";
import { refuse } from "@skillshift/core/kit";
import type { Found } from "./find.js";
import { listFolder } from "./listing.js";
import { isFile, isFolder, isInside, realPathOf, statOf } from "./paths.js";

const MAX_FILES = 100_000;

/** Paths are relative to the folder. */
export interface LinkedListing {
  readonly files: readonly string[];
  /** The links to folders that were followed. */
  readonly followed: readonly string[];
  readonly unfollowed: readonly { readonly path: string; readonly reason: string }[];
}

/** Why a link is not followed, if it is not. `holders` are the real folders of the links on the way to it, and its own. */
function objectionTo(link: string, realDir: string, holders: readonly string[]): string | undefined {
  if (!statOf(link)) return "it is a link that leads nowhere";
  const target = realPathOf(link);
  if (!isInside(target, realDir)) return "it is a link that leads out of the skill";
  const steps = relative(realDir, target).split(sep);
  const path = steps.join("/");
  if (!steps.every(isPartOfSkill) || isLikelySecret(isFolder(target) ? `${path}/` : path))
    return `it is a link to ${path}`;
  if (isFile(target)) return undefined;
  if (!isFolder(target)) return "it is a link to no ordinary file";
  return holders.some((holder) => isInside(holder, target)) ? "it is a link that loops" : undefined;
}

/** The files in `dir`, and in the subfolders and links that `enters` accepts. */
export function listThroughLinks({ dir, folder }: Found, enters: (path: string) => boolean): LinkedListing {
  const files: string[] = [];
  const followed: string[] = [];
  const unfollowed: { path: string; reason: string }[] = [];

  function walk(prefix: string, holdersAbove: readonly string[]): void {
    const listing = prefix ? listFolder(join(dir, prefix), (path) => enters(prefix + path)) : folder.list(enters);
    for (const file of listing.files) files.push(prefix + file);
    for (const path of listing.links.map((link) => prefix + link).filter(enters)) {
      const link = join(dir, path);
      const holders = [...holdersAbove, realPathOf(dirname(link))];
      const reason = objectionTo(link, realPathOf(dir), holders);
      if (reason) unfollowed.push({ path, reason });
      else if (isFile(link)) files.push(path);
      else {
        followed.push(path);
        walk(`${path}/`, holders);
      }
    }
    if (files.length + followed.length > MAX_FILES)
      refuse("LIMIT", "the folder passes the limit of 100,000 files to copy", { file: dir });
  }
  walk("", []);
  return { files, followed, unfollowed };
}
