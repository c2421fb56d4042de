import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Listing } from "@skillshift/core/internal";

/** What is needed of Node's `Dirent`. Naming that here would make every user of the library need Node's types. */
export type Entry = { readonly name: string } & Record<"isFile" | "isDirectory" | "isSymbolicLink", () => boolean>;

/** A folder's entries, in an order that is the same everywhere. */
export function entriesOf(folder: string): Entry[] {
  return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** All that lies in a folder and in the subfolders that `enters` accepts. */
export function listFolder(
  folder: string,
  enters: (path: string) => boolean = () => true,
  top?: readonly Entry[],
): Listing {
  const listing = { files: [] as string[], links: [] as string[] };
  function walk(prefix: string): void {
    for (const entry of (prefix === "" && top) || entriesOf(join(folder, prefix))) {
      const path = prefix + entry.name;
      if (entry.isSymbolicLink()) listing.links.push(path);
      else if (entry.isFile()) listing.files.push(path);
      else if (entry.isDirectory() && enters(path)) walk(`${path}/`);
    }
  }
  walk("");
  return listing;
}
