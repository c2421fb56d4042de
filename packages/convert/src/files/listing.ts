import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";

export interface Listing {
  /** Regular files, as relative paths with forward slashes. */
  readonly files: string[];
  /** Symbolic links, which are never followed. */
  readonly links: string[];
}

/** A folder's entries, in an order that is the same everywhere. */
export function entriesOf(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** All that lies in a folder and in the subfolders that `enters` accepts. */
export function listFolder(folder: string, enters: (path: string) => boolean = () => true): Listing {
  const listing: Listing = { files: [], links: [] };
  function walk(prefix: string): void {
    for (const entry of entriesOf(join(folder, prefix))) {
      const path = prefix + entry.name;
      if (entry.isSymbolicLink()) listing.links.push(path);
      else if (entry.isFile()) listing.files.push(path);
      else if (entry.isDirectory() && enters(path)) walk(`${path}/`);
    }
  }
  walk("");
  return listing;
}
