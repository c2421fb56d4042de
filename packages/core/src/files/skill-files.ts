// The one function that sorts the paths of a skill's folder. Every command that copies or reads them asks it.

import { TEST } from "../evidence/capabilities/roles.js";
import { isScript } from "../evidence/kinds.js";
import { unlessRefused } from "../messages/finding.js";
import { holdsSecret, isFixture, isLikelySecret, type Privacy, spellsSecret } from "../model/file-kinds.js";
import { type Folder, foldersAbove, type Surroundings } from "../model/folder.js";
import { folderOfPath, joinPaths, leadsOut, liesIn, nameOfPath } from "../model/paths.js";
import { lazily } from "../syntax/kept.js";
import { normalized } from "../syntax/parse.js";
import { type Followed, follow } from "./borrowing.js";
import { ignoredTest } from "./ignored.js";
import { type Contents, contentsOf } from "./listing.js";
import { neededAmong } from "./needed.js";
import { strayKindOf } from "./private.js";
import { projectScriptsOf } from "./project-scripts.js";
import { isFrontPage, isMarkdown, type Lookout } from "./references.js";
import { pluginIn, realPlaceOf, surroundingsOf } from "./surroundings.js";

/** What the sorting is told of the skill. */
export interface Told {
  /** The names that it goes by. */
  readonly names: readonly string[];
  /** The files that it was read from, the main one first, with their text where that is at hand. */
  readonly manifests: readonly { readonly path: string; readonly text?: string }[];
  /** The arguments of its entries and tests. */
  readonly commands: readonly string[];
  /** True for the manifest of a skill that has this one's name. */
  isOfSameSkill(path: string): boolean;
}

/** Paths start at the skill's folder, and those of borrowed files lead out of it. */
export interface SkillFiles extends Followed, Pick<Contents, "linked" | "installed" | "deadEnds"> {
  /** The skill's files, in order. */
  readonly own: readonly string[];
  readonly private: ReadonlyMap<string, Privacy>;
  /** Of its own files, the scripts that git ignores and that it cannot work without. */
  readonly ignored: readonly string[];
  /** Of its own files, each SKILL.md among its tests. */
  readonly fixtures: readonly string[];
  /** The files that an agent reads or runs. */
  readonly atWork: readonly string[];
  /** The scripts that it runs from the top of its repository, and does not borrow. They are only searched for here. */
  ofProject(): readonly string[];
  readonly lookout: Lookout;
}

/** The folder, which now also reads the paths that lead out of it, and through links where the folder itself cannot. */
function reachingOut(folder: Folder, { linked }: Contents, surroundings: () => Surroundings): Folder {
  function holderOf(path: string): [Folder, string] {
    if (!leadsOut(path) && (!linked.has(path) || folder.has(path))) return [folder, path];
    const around = surroundings();
    const place = realPlaceOf(around, joinPaths(around.at, path));
    return place.kind === "file" ? [around.root, place.path] : [folder, path];
  }
  const passOn =
    <Name extends "label" | "has" | "text" | "hash">(name: Name) =>
    (path: string) => {
      const [holder, inner] = holderOf(path);
      return holder[name](inner) as ReturnType<Folder[Name]>;
    };
  return { ...folder, label: passOn("label"), has: passOn("has"), text: passOn("text"), hash: passOn("hash") };
}

/** The characters of a skill's files that are kept once they are read. */
const MAX_KEPT = 4 * 1024 * 1024;

function lookoutOf(folder: Folder, contents: Contents, told: Told, surroundings: () => Surroundings): Lookout {
  const wide = reachingOut(folder, contents, surroundings);
  const known = new Map(told.manifests.map(({ path, text }) => [path, text]));
  let keptLength = 0;
  function textOf(path: string): string | undefined {
    const kept = known.get(path);
    if (kept !== undefined) return kept;
    const text = unlessRefused(() => normalized(wide.text(path)));
    keptLength += text?.length ?? 0;
    if (keptLength <= MAX_KEPT) known.set(path, text);
    return text;
  }
  const paths = lazily(() => new Set(["", ...contents.files, ...contents.files.flatMap(foldersAbove)]));
  const plugin = lazily(() => pluginIn(surroundings(), folder));
  const ignoredIn = (holder: string) =>
    ignoredTest(surroundings(), holder, joinPaths(surroundings().at, told.manifests[0]?.path ?? ""));
  const isIgnored = {
    inSkill: lazily(() => ignoredIn(surroundings().at)),
    around: lazily(() => ignoredIn(plugin() || surroundings().at)),
  };
  return {
    folder: wide,
    names: told.names,
    textOf,
    holds: (path) => paths().has(path),
    surroundings,
    plugin,
    isPrivate(path) {
      const { root, at } = surroundings();
      return holdsSecret(root, path) || isIgnored[liesIn(path, at) ? "inSkill" : "around"]()(path);
    },
  };
}

/** Why each file would stay at home, were it not needed. */
function privacyOf({ files, linked }: Contents, told: Told, lookout: Lookout): Map<string, Privacy> {
  const { folder, surroundings } = lookout;
  const others = files.filter((path) => !told.manifests.some((manifest) => manifest.path === path));
  const isCopy = (path: string) => path.includes("/") && !isFixture(folderOfPath(path)) && told.isOfSameSkill(path);
  const copies = new Set(others.filter(isCopy).map(folderOfPath));

  function reasonFor(path: string): Privacy | undefined {
    const real = linked.get(path);
    if (holdsSecret(folder, path) || (real !== undefined && isLikelySecret(real))) return "secret";
    const stray = strayKindOf(path, told.names, surroundings);
    if (stray) return stray;
    if (foldersAbove(path).some((dir) => copies.has(dir))) return "copy";
    const isIgnored = lookout.isPrivate(joinPaths(surroundings().at, path));
    return isIgnored || (real !== undefined && lookout.isPrivate(real)) ? "ignored" : undefined;
  }
  const privacy = new Map<string, Privacy>();
  for (const path of others) {
    const reason = reasonFor(path);
    if (reason) privacy.set(path, reason);
  }
  return privacy;
}

function followAll(own: readonly string[], told: Told, lookout: Lookout) {
  const isAtWork = (path: string) =>
    !TEST.test(path) && (isMarkdown(path) ? path.includes("/") || !isFrontPage(path) : isScript(path, lookout.textOf));
  const atWork = own.filter((path) => told.manifests.some((manifest) => manifest.path === path) || isAtWork(path));
  return { atWork, ...follow(atWork, lookout) };
}

/** Sorts the paths of a skill's folder into installed, private, the skill's own, and borrowed. The first that fits decides. */
export function skillFilesOf(folder: Folder, told: Told): SkillFiles {
  const surroundings = lazily(() => surroundingsOf(folder));
  const contents = contentsOf(folder, surroundings);
  const lookout = lookoutOf(folder, contents, told, surroundings);
  const privacy = privacyOf(contents, told, lookout);
  const ownNow = () => contents.files.filter((path) => !privacy.has(path));

  let found = followAll(ownNow(), told, lookout);
  const isSpare = (path: string) => privacy.get(path) === "ignored" || privacy.get(path) === "copy";
  const spare = contents.files.filter((path) => isSpare(path) && isScript(path, lookout.textOf));
  const needed = spare.length > 0 ? neededAmong(spare, { ...found, ...told, files: contents.files, lookout }) : [];
  const ignored = needed.filter((path) => privacy.get(path) === "ignored");
  for (const path of needed) {
    // Keeping keys out of a repository is the commonest reason to ignore a script that another one imports.
    if (privacy.get(path) === "ignored" && spellsSecret(lookout.textOf(path) ?? "")) privacy.set(path, "secret");
    else privacy.delete(path);
  }
  const own = ownNow();
  if (needed.length > 0) found = followAll(own, told, lookout);
  const fixtures = own.filter((path) => /^skill\.md$/i.test(nameOfPath(path)) && isFixture(folderOfPath(path)));
  const { linked, installed, deadEnds } = contents;
  return {
    own,
    private: privacy,
    ignored: ignored.filter((path) => !privacy.has(path)),
    fixtures,
    linked,
    installed,
    deadEnds,
    ...found,
    ofProject: lazily(() => projectScriptsOf(found.atWork, found.borrowed, lookout)),
    lookout,
  };
}

/** The skill as a folder of these paths alone. Its links are those that were not followed. */
export function folderWith({ lookout, deadEnds }: SkillFiles, paths: readonly string[]): Folder {
  return { ...lookout.folder, list: () => ({ files: paths, links: deadEnds.map(({ path }) => path) }) };
}
