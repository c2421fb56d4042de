import { lstatSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { unlessRefused } from "../files/failure.js";
import { listFolder } from "../files/listing.js";
import { hashOf } from "../files/read.js";

/** By relative path, what each file of a folder holds, and when it was written. */
export type Snapshot = ReadonlyMap<string, string | undefined>;

/** The content counts, as a time can be put back. The time counts, as a file can be rewritten with the same bytes. */
export function snapshotOf(folder: string, enters?: (path: string) => boolean): Snapshot {
  const { files = [], links = [] } = unlessRefused(() => listFolder(folder, enters)) ?? {};
  const entryFor = (name: string, read: (path: string) => string | undefined) => {
    const path = join(folder, name);
    const time = unlessRefused(() => lstatSync(path).mtimeMs);
    return [name, `${time} ${unlessRefused(() => read(path))}`] as const;
  };
  return new Map([
    ...files.map((file) => entryFor(file, hashOf)),
    ...links.map((link) => entryFor(link, readlinkSync)),
  ]);
}

/** The paths that were added, written or removed. */
export function changedPaths(before: Snapshot, after: Snapshot): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
}
