// All that lies in a skill's folder, as a copy of it would: a link stands for the files that it leads to.
import { refuse } from "../messages/finding.js";
import { isInstalled } from "../model/file-kinds.js";
import { type Folder, foldersAbove, type Listing, type Surroundings } from "../model/folder.js";
import { folderOfPath, joinPaths, liesIn } from "../model/paths.js";
import { listBelow, type RealPlace, realPlaceOf } from "./surroundings.js";

const MAX_FILES = 100_000;

/** A link that is not followed. */
export interface DeadEnd {
  readonly path: string;
  readonly reason: string;
}

export interface Contents {
  readonly files: readonly string[];
  /** For the files that a link leads to, where they really lie in the root. */
  readonly linked: ReadonlyMap<string, string>;
  /** What a package manager or git has put there. A folder ends in a slash. */
  readonly installed: readonly string[];
  readonly deadEnds: readonly DeadEnd[];
}

/** True for a path of the root that lies in something installed. */
export function liesInInstalled({ root, at }: Surroundings, path: string): boolean {
  const steps = [...foldersAbove(path), path].filter((step) => !liesIn(at, step));
  return steps.some((step) => isInstalled(root, step));
}

/** Why a link is not followed, if it is not. `holders` are the real folders of the links on the way to it, and its own. */
function objectionTo(place: RealPlace, holders: readonly string[], around: Surroundings): string | undefined {
  if (!("path" in place))
    return `it is a link that leads ${place.kind === "nowhere" ? "nowhere" : "out of the plugin or repository"}`;
  if (liesInInstalled(around, place.path)) return "it is a link to installed files";
  return holders.some((holder) => liesIn(holder, place.path)) ? "it is a link that loops" : undefined;
}

/** Lists a folder. `surroundings` is called only if it has a link. */
export function contentsOf(folder: Folder, surroundings: () => Surroundings): Contents {
  const files: string[] = [];
  const linked = new Map<string, string>();
  const installed: string[] = [];
  const deadEnds: DeadEnd[] = [];
  let followed = 0;

  function isKept(path: string, ending = ""): boolean {
    if (!isInstalled(folder, path, ending === "")) return true;
    installed.push(path + ending);
    return false;
  }

  function follow(path: string, link: string, holdersAbove: readonly string[]): void {
    const around = surroundings();
    const place = realPlaceOf(around, link);
    const holders = [...holdersAbove, folderOfPath(link)];
    const reason = objectionTo(place, holders, around);
    if (reason !== undefined || !("path" in place)) deadEnds.push({ path, reason: reason ?? "" });
    else if (place.kind === "file") {
      files.push(path);
      linked.set(path, place.path);
    } else if (isKept(path, "/")) {
      followed++;
      const listing = listBelow(around, place.path, (inner) => isKept(`${path}/${inner}`, "/"));
      add(listing, `${path}/`, place.path, holders);
    }
  }

  /** `real` is the folder of the root that was listed, unless that is the skill's own. */
  function add(listing: Listing, prefix: string, real: string | undefined, holders: readonly string[]): void {
    for (const file of listing.files.filter((name) => isKept(prefix + name))) {
      files.push(prefix + file);
      if (real !== undefined) linked.set(prefix + file, joinPaths(real, file));
    }
    if (files.length + followed > MAX_FILES)
      refuse("LIMIT", "the folder passes the limit of 100,000 files", { file: folder.label("") });
    for (const link of listing.links.filter((name) => isKept(prefix + name)))
      follow(prefix + link, joinPaths(real ?? surroundings().at, link), holders);
  }

  add(
    folder.list((path) => isKept(path, "/")),
    "",
    undefined,
    [],
  );
  return { files: files.sort(), linked, installed: installed.sort(), deadEnds };
}
