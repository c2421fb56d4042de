// Nothing is written through a link to a place outside the folder.
import { readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { refuse } from "@skillshift/core/kit";
import { codeOf } from "./failure.js";
import { entryAt, isInside, wayFrom } from "./paths.js";
import type { Place } from "./planned-file.js";

const MAX_LINKS = 40;

/** As `realpath`, but also where the path, or what a link names, is not there yet. */
function destinationOf(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch (thrown) {
    if (codeOf(thrown) !== "ENOENT" || dirname(path) === path || links > MAX_LINKS) throw thrown;
    const folder = destinationOf(dirname(path), links);
    const here = join(folder, basename(path));
    return entryAt(here)?.isSymbolicLink() ? destinationOf(resolve(folder, readlinkSync(here)), links + 1) : here;
  }
}

/** Where a file's bytes go once links are followed. Refuses a link that leaves `within`. */
export function targetOf({ path, within = dirname(path) }: Place): string {
  if (!isInside(path, within)) refuse("FILE_ERROR", `cannot write it: it lies outside ${within}`, { file: path });
  const names = wayFrom(within, path).split(sep);
  let target = within;
  for (const [i, name] of names.entries()) {
    target = join(target, name);
    const entry = entryAt(target);
    if (!entry) return join(target, ...names.slice(i + 1));
    if (!entry.isSymbolicLink()) continue;
    const named = join(within, ...names.slice(0, i + 1));
    target = destinationOf(target);
    if (isInside(target, destinationOf(within))) continue;
    refuse("FILE_ERROR", `cannot write it: ${named} is a link that leads out of the folder, to ${target}`, {
      file: path,
      hint: "remove the link, or name the place that it leads to",
    });
  }
  return target;
}
