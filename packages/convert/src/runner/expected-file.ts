import { lstatSync, readlinkSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { unlessRefused } from "../files/failure.js";
import { isInside } from "../files/paths.js";

const MAX_LINKS = 40;

/**
 * The size of what is at an absolute path below `root`. Links are followed by hand, so that nothing outside is ever
 * touched, and the answer says nothing about the host's files.
 */
export function sizeWithin(root: string, path: string, links = 0): number | "folder" | "missing" | "outside" {
  if (!isInside(path, root)) return "outside";
  if (path.includes("\0") || links > MAX_LINKS) return "missing";
  const steps = relative(root, path).split(sep);
  let size: number | "folder" = 0;
  for (const i of steps.keys()) {
    const here = join(root, ...steps.slice(0, i + 1));
    const entry = unlessRefused(() => lstatSync(here));
    if (!entry) return "missing";
    if (entry.isSymbolicLink())
      return sizeWithin(root, resolve(dirname(here), readlinkSync(here), ...steps.slice(i + 1)), links + 1);
    size = entry.isDirectory() ? "folder" : entry.size;
  }
  return size;
}
