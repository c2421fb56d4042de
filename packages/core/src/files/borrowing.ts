// Which files outside its folder a skill takes along.
import { isScript, languageOfName } from "../evidence/kinds.js";
import { pathsUsedBy } from "../evidence/survey.js";
import { unlessRefused } from "../messages/finding.js";
import { isInstalled } from "../model/file-kinds.js";
import { folderOfPath, joinPaths, leadsOut, nameOfPath, pathFrom } from "../model/paths.js";
import { namedIn } from "./named.js";
import {
  isFrontPage,
  isMarkdown,
  type Lookout,
  type Reference,
  readReferences,
  signsOfConcern,
  targetFrom,
} from "./references.js";
import { listBelow, realPlaceOf } from "./surroundings.js";
import { usedBy } from "./used-files.js";

export const MAX_BORROWED = 200;

/** The files beside a borrowed script that it imports, starts or names. Those that are `read` have given their imports. */
function companionsOf(script: string, text: string, read: Set<string>, lookout: Lookout): string[] {
  const around = lookout.surroundings();
  const dir = folderOfPath(joinPaths(around.at, script));
  const place = realPlaceOf(around, dir);
  if (!("path" in place)) return [];
  const enters = (path: string) => path.split("/").length < 4 && !isInstalled(around.root, joinPaths(place.path, path));
  const { files = [] } = unlessRefused(() => listBelow(around, place.path, enters)) ?? {};
  const fromSkill = (name: string) => pathFrom(around.at, joinPaths(dir, name));
  // At the top of a project, a name such as package.json is more likely the user's.
  const isInReach = (name: string) =>
    !isFrontPage(name) &&
    name
      .split("/")
      .slice(0, -1)
      .every((step) => text.includes(step));
  const beside = dir === "" ? [] : files.filter(isInReach);
  const used = read.has(script) ? [] : usedBy(script, lookout.folder, files.map(fromSkill));
  for (const path of used) read.add(path);
  const packages = used.map((path) => joinPaths(folderOfPath(path), "__init__.py"));
  const initial = script.endsWith(".py") ? files.map(fromSkill).filter((path) => packages.includes(path)) : [];
  const all = [...used, ...initial, ...namedIn(text, beside, nameOfPath(dir)).map(fromSkill)];
  return all.filter((path) => targetFrom("", path, true, lookout).leads === "borrowed");
}

/** The data outside that a script names, each with whether it writes to that and never reads it. */
function dataUsedBy(script: string, references: readonly Reference[], lookout: Lookout): [string, boolean][] {
  const toData = references.filter(({ leads, path = "" }) => leads === "borrowed" && !languageOfName(path));
  const all = toData.length > 0 ? pathsUsedBy(script, lookout.folder) : [];
  return toData.map(({ path = "", rest }) => {
    const uses = all.filter((use) => use.path === path || use.path.endsWith(rest));
    return [path, uses.length > 0 && uses.every(({ kind }) => kind === "write")];
  });
}

export interface Followed {
  /** Those that a copy of the skill has to mind: all that lead out of its folder or have to be rewritten, and some more. */
  readonly ofConcern: readonly Reference[];
  /** All the references of one file at work. Most are of no concern to a copy, so they are only searched for here. */
  referencesIn(file: string): readonly Reference[];
  allReferences(): Reference[];
  /** The files of its plugin or repository that it names. */
  readonly borrowed: readonly string[];
  /** Those that it names, and that stay where they are as a script writes to them. */
  readonly written: readonly string[];
  /** The pages whose references are unknown, as they cannot be read as text. */
  readonly unread: readonly string[];
}

/** The references in these files, and in each file that they borrow. */
export function follow(files: readonly string[], lookout: Lookout): Followed {
  const unread: string[] = [];
  const ofConcern: Reference[] = [];
  const borrowed = new Set<string>();
  const waiting = new Set(files);
  const read = new Set<string>();
  const onlyWritten = new Map<string, boolean>();

  function borrow(path: string): void {
    if (borrowed.size >= MAX_BORROWED) return;
    borrowed.add(path);
    if (isMarkdown(path) ? !isFrontPage(path) : isScript(path, lookout.textOf)) waiting.add(path);
  }
  function settled(reference: Reference): Reference {
    const { leads, path = "" } = reference;
    if (leads !== "borrowed" || borrowed.has(path)) return reference;
    return { ...reference, leads: onlyWritten.get(path) ? "written" : "excess" };
  }

  for (const file of waiting) {
    const text = lookout.textOf(file);
    if (text === undefined && isMarkdown(file)) unread.push(file);
    if (text === undefined) continue;
    const signs = leadsOut(file) ? undefined : signsOfConcern(file, text, lookout);
    const references = readReferences(file, text, lookout, signs);
    for (const reference of references) {
      if (reference.leads === "borrowed") borrow(reference.path ?? "");
      ofConcern.push(reference);
    }
    for (const [path, onlyWrites] of isMarkdown(file) ? [] : dataUsedBy(file, references, lookout))
      onlyWritten.set(path, onlyWrites && onlyWritten.get(path) !== false);
    if (leadsOut(file) && !isMarkdown(file)) for (const path of companionsOf(file, text, read, lookout)) borrow(path);
  }
  // No script needs a copy of these, and what it wrote there would go astray.
  const written = [...onlyWritten.keys()].filter((path) => onlyWritten.get(path));
  for (const path of written) borrowed.delete(path);

  const byFile = new Map<string, readonly Reference[]>();
  function referencesIn(file: string): readonly Reference[] {
    const text = waiting.has(file) && !byFile.has(file) ? lookout.textOf(file) : undefined;
    if (text !== undefined) byFile.set(file, readReferences(file, text, lookout).map(settled));
    return byFile.get(file) ?? [];
  }
  const allReferences = () => [...waiting].flatMap(referencesIn);
  return {
    ofConcern: ofConcern.map(settled),
    referencesIn,
    allReferences,
    borrowed: [...borrowed].sort(),
    written,
    unread,
  };
}
