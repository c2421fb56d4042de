import { readlinkSync } from "node:fs";
import { join } from "node:path";
import { unlessRefused } from "../files/failure.js";
import { listFolder } from "../files/listing.js";
import { hashOf } from "../files/read.js";

/** By relative path, what each file of a folder holds. */
export type Snapshot = ReadonlyMap<string, string | undefined>;

/** Goes by content, as a size or a time can be put back. */
export function snapshotOf(folder: string, enters?: (path: string) => boolean): Snapshot {
  const { files = [], links = [] } = unlessRefused(() => listFolder(folder, enters)) ?? {};
  return new Map([
    ...files.map((file) => [file, unlessRefused(() => hashOf(join(folder, file)))] as const),
    ...links.map((link) => [link, unlessRefused(() => readlinkSync(join(folder, link)))] as const),
  ]);
}

/** The paths that were added, changed or removed. */
export function changedPaths(before: Snapshot, after: Snapshot): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
}
