import { basename, dirname, join, relative, resolve } from "node:path";
import type { KnownFormat } from "@skillshift/core/internal";
import type { Found } from "../files/find.js";
import { isFolder } from "../files/paths.js";
import { STDIN } from "../files/read.js";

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

function folderFor(destination: Destination, { path, folder }: Found): string {
  const home = folder ?? (path === STDIN ? "." : dirname(path));
  if (destination.kind !== "folder") return home;
  if (path === STDIN) return destination.path;
  // Files that stand alone may share a folder, so in a batch each gets one of its own.
  const own =
    folder === undefined && destination.isBatch
      ? basename(path).replace(/(\.(contract|v1|aisa|mcp|skill|skill-manifest|tools))?\.\w+$/, "")
      : "";
  return join(destination.path, relative(destination.root, resolve(home)), own);
}

/** The path of one output. `part` is the capability that `--split` made it from, and the name that it has alone. */
export function pathFor(
  destination: Destination,
  found: Found,
  format: KnownFormat,
  part?: { id: string; name: string },
): string | undefined {
  if (destination.kind === "nowhere") return undefined;
  if (destination.kind === "file") return destination.path;
  const folder = folderFor(destination, found);
  if (!part) return join(folder, format.fileName);
  // A SKILL.md, and so a contract, has to lie in a folder of the skill's name.
  const needsFolder = format.companion !== undefined || format.fileName.endsWith(".md");
  return needsFolder ? join(folder, part.name, format.fileName) : join(folder, `${part.id}.${format.fileName}`);
}
