// Looking around a skill's folder, and never past the plugin or repository that holds it.
import { type Folder, foldersAbove, type Listing, type Surroundings } from "../model/folder.js";
import { folderOfPath, joinPaths, leadsOut, liesIn } from "../model/paths.js";

const MAX_LINKS = 40;

/** The files that mark the top folder of a plugin. */
export const PLUGIN_MANIFESTS = [".claude-plugin", ".codex-plugin", ".cursor-plugin"].map(
  (dir) => `${dir}/plugin.json`,
);

/** A folder that knows nothing of what lies around it is its own root. */
export function surroundingsOf(folder: Folder): Surroundings {
  if (folder.surroundings) return folder.surroundings();
  let subfolders: Set<string> | undefined;
  function kindOf(path: string): "file" | "folder" | undefined {
    if (folder.has(path)) return "file";
    subfolders ??= new Set(["", ...folder.list(() => true).files.flatMap(foldersAbove)]);
    return subfolders.has(path) ? "folder" : undefined;
  }
  return { root: folder, at: "", kindOf, readLink: () => undefined };
}

/** Gives what `read` finds in a folder of the root. The skills of a run share their root, and so the folders above them. */
export function keptAbove<T>(read: (root: Folder, dir: string) => T): (around: Surroundings, dir: string) => T {
  const byRoot = new WeakMap<Folder, Map<string, T>>();
  return ({ root, at }, dir) => {
    if (dir === at || !liesIn(at, dir)) return read(root, dir);
    const known = byRoot.get(root) ?? new Map<string, T>();
    byRoot.set(root, known);
    if (!known.has(dir)) known.set(dir, read(root, dir));
    return known.get(dir) as T;
  };
}

const isMarked = (folder: Folder, dir: string) => PLUGIN_MANIFESTS.some((file) => folder.has(joinPaths(dir, file)));
const isMarkedAbove = keptAbove(isMarked);

/** The plugin that holds the skill in this folder. One that has no manifest is known by its folder `skills`. */
export function pluginIn(around: Surroundings, folder: Folder): string | undefined {
  const { at } = around;
  const holders = ["", ...foldersAbove(at), at].reverse();
  const marked = holders.find((dir) => (dir === at ? isMarked(folder, "") : isMarkedAbove(around, dir)));
  const skills = holders.slice(1).find((dir) => /(^|\/)skills$/.test(dir));
  const unmarked = skills === undefined ? undefined : folderOfPath(skills);
  if (unmarked === undefined || /(^|\/)\.[^/]+$/.test(unmarked)) return marked;
  return marked !== undefined && marked.length >= unmarked.length ? marked : unmarked;
}

/** Where a path of the root really lies. */
export type RealPlace =
  { readonly kind: "file" | "folder"; readonly path: string } | { readonly kind: "outside" | "nowhere" };

/** Follows the links on the way to a path, one step at a time, so that nothing outside the root is touched. */
export function realPlaceOf(around: Surroundings, path: string, links = 0): RealPlace {
  if (leadsOut(path)) return { kind: "outside" };
  for (const step of [...foldersAbove(path), path]) {
    const kind = around.kindOf(step);
    if (kind === undefined || links > MAX_LINKS) break;
    if (kind === "link") {
      const target = around.readLink(step);
      if (target === undefined) return { kind: "outside" };
      return realPlaceOf(around, joinPaths(folderOfPath(step), target, path.slice(step.length)), links + 1);
    }
    if (step === path) return { kind, path };
  }
  return { kind: "nowhere" };
}

/** What lies below one subfolder of the root. The paths, those that `enters` gets too, start at that subfolder. */
export function listBelow({ root }: Surroundings, dir: string, enters: (path: string) => boolean): Listing {
  const inner = (path: string) => (dir === "" ? path : path.slice(dir.length + 1));
  const { files, links } = root.list((path) => liesIn(dir, path) || (liesIn(path, dir) && enters(inner(path))));
  const within = (paths: readonly string[]) => paths.filter((path) => liesIn(path, dir)).map(inner);
  return { files: within(files), links: within(links) };
}
