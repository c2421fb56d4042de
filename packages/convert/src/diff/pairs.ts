// Each skill of a tree, with its earlier self.
import { existsSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import type { Folder } from "@skillshift/core";
import {
  foldersAbove,
  formatsOfFile,
  formatWithFile,
  isFixture,
  isInstalled,
  isSkillFolder,
} from "@skillshift/core/internal";
import { type Format, refuse, unique } from "@skillshift/core/kit";
import { type Found, findSkills } from "../files/find.js";
import { isFolder, isInside, realPathOf } from "../files/paths.js";
import { isLooseDocument } from "../files/recognise.js";
import { type Revision, revisionOf } from "./git.js";

/** One side of a comparison. */
export type Side = Pick<Found, "path" | "folder" | "file" | "problem">;

/** A skill that is new has no `old`, and one that is gone no `next`. */
export type Pair = { readonly old?: Side; readonly next?: Side };

const dirOf = (path: string) => posix.dirname(path).replace(/^\.$/, "");

/** The folder as a commit would have it: without what git ignores. */
function withoutIgnored(folder: Folder, prefix: string, { current }: Revision): Folder {
  const isKept = (path: string) => current.has(posix.join(prefix, path));
  return {
    ...folder,
    list(enters) {
      const { files, links } = folder.list(enters);
      return { files: files.filter(isKept), links: links.filter(isKept) };
    },
  };
}

/** The skills that lay at or below a path at that revision, by their paths. */
function skillsAt(revision: Revision, below: string, formats: readonly Format[]): Map<string, Side> {
  const skills = new Map<string, Side>();
  const isBelow = (path: string) => below === "" || `${path}/`.startsWith(`${below}/`);
  const isSkillAt = (dir: string) => isSkillFolder(formats, revision.folderAt(dir));
  const isFixtureOf = (dir: string, above: string) =>
    isBelow(above) && isFixture(posix.relative(above, dir)) && isSkillAt(above);
  function isSearched(dir: string): boolean {
    if (isInstalled(revision.folderAt(""), dir) || (posix.basename(dir) === "dist" && isSkillAt(dirOf(dir))))
      return false;
    return !["", ...foldersAbove(dir)].some((above) => isFixtureOf(dir, above));
  }
  for (const path of revision.paths.filter(isBelow)) {
    const [dir, file] = [dirOf(path), posix.basename(path)];
    const isManifest = formatWithFile(formats, file) !== undefined;
    if (!isManifest && path !== below && formatsOfFile(formats, file).length === 0) continue;
    if (
      !foldersAbove(path)
        .filter((above) => above !== below && isBelow(above))
        .every(isSearched)
    )
      continue;
    const folder = revision.folderAt(dir);
    if (path === below || (!isManifest && isLooseDocument(join(revision.root, path), isSkillAt(dir), { formats })))
      skills.set(path, { path: folder.label(file), folder, file });
    else if (isManifest && !skills.has(dir) && isSkillAt(dir)) skills.set(dir, { path: folder.label(""), folder });
  }
  return skills;
}

/** An input may be gone, and then its repository is that of the nearest folder above it. */
function nearestFolder(path: string): string {
  return isFolder(path) || dirname(path) === path ? path : nearestFolder(dirname(path));
}

/** The skills among the inputs, each with what lay at its path in the commit `base`. Those that are gone come last. */
export async function pairsWithBase(
  inputs: readonly string[],
  base: string,
  formats: readonly Format[],
): Promise<Pair[]> {
  const paths = inputs.length > 0 ? inputs : ["."];
  const revision = revisionOf(nearestFolder(paths[0] ?? "."), base);
  function inRepository(path: string): string {
    const near = nearestFolder(path);
    const real = join(realPathOf(near), relative(near, path));
    if (!isInside(real, realPathOf(revision.root)))
      refuse("GIT_ERROR", "this lies outside the repository", { file: path });
    return relative(realPathOf(revision.root), real).split(sep).join("/");
  }
  const searched = await findSkills(paths, { formats });
  const found = searched.found.filter(({ problem }) => problem?.[0]?.code !== "NOT_FOUND");
  const places = [
    ...paths.filter((path) => existsSync(path) || !/[*?[{]/.test(path)),
    ...found.map(({ path }) => path),
  ];
  const outermost = unique(places.map(inRepository)).filter(
    (place, _, all) => !["", ...foldersAbove(place)].some((above) => above !== place && all.includes(above)),
  );
  const earlier = new Map(outermost.flatMap((place) => [...skillsAt(revision, place, formats)]));

  const pairs = found.flatMap((skill): Pair[] => {
    const key = inRepository(skill.path);
    const old = earlier.get(key);
    earlier.delete(key);
    const folder = withoutIgnored(skill.folder, inRepository(skill.dir), revision);
    const isIgnored = !skill.problem && skill.file === undefined && !isSkillFolder(formats, folder, true);
    return isIgnored && !old ? [] : [{ old, next: { ...skill, folder } }];
  });
  const gone = [...earlier.values()].map((old) => ({ old }));
  const missing = searched.found.filter(
    (skill) => !found.includes(skill) && skillsAt(revision, inRepository(skill.path), formats).size === 0,
  );
  return [...pairs, ...gone, ...missing.map((next) => ({ next }))];
}
