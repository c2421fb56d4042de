import { basename, dirname, join, relative, resolve } from "node:path";
import type { Part } from "@skillshift/core/internal";
import type { Format } from "@skillshift/core/kit";
import type { Found } from "../files/find.js";
import { isFolder } from "../files/paths.js";
import { STDIN } from "../files/read.js";
import { stemOf } from "../files/recognise.js";

/** Where the outputs of one run go. */
export type Destination =
  | { readonly kind: "nowhere" | "beside" }
  | { readonly kind: "file"; readonly path: string }
  /** The folder mirrors `root`. */
  | { readonly kind: "folder"; readonly path: string; readonly root: string; readonly isBatch: boolean };

/** True when `--out` names a folder, however many outputs there are. */
export function isFolderName(out: string): boolean {
  return /[\\/]$/.test(out) || isFolder(out);
}

/** The folder that a skill's outputs go into. */
export function folderFor(destination: Destination, found: Found, formats: readonly Format[]): string {
  const { path, dir, standsAlone } = found;
  if (destination.kind === "file") return dirname(destination.path);
  if (destination.kind !== "folder") return dir;
  if (path === STDIN) return destination.path;
  // Files that stand alone may share a folder, so in a batch each gets one of its own.
  const own = standsAlone && destination.isBatch ? stemOf(basename(path), formats) : "";
  return join(destination.path, relative(destination.root, resolve(dir)), own);
}

/** The path of one output in that folder. `part` is the capability that `--split` made it from. */
export function pathFor(destination: Destination, folder: string, format: Format, part?: Part): string | undefined {
  if (destination.kind === "nowhere") return undefined;
  if (destination.kind === "file") return destination.path;
  if (!part) return join(folder, format.fileName);
  return format.needsOwnFolder
    ? join(folder, part.name, format.fileName)
    : join(folder, `${part.id}.${format.fileName}`);
}
