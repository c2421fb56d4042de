import { existsSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { type Finding, type Folder, SkillError } from "@skillshift/core";
import {
  CLAUDE_PLUGIN,
  CONTRACT_FILE,
  formatsOfFile,
  formatWithFile,
  hasOwnParts,
  type Input,
  isFixture,
  isInstalled,
  isSkillFolder,
  manifestsIn,
  readFolder,
} from "@skillshift/core/internal";
import { error, type Format, refuse, unique } from "@skillshift/core/kit";
import { UsageError } from "../usage.js";
import { failureOf } from "./failure.js";
import { diskFolder, folderAround, newNeighbourhood, standardInputFolder } from "./folder.js";
import { type Entry, entriesOf } from "./listing.js";
import { commonFolder, isFolder, realPathOf, withSlashes } from "./paths.js";
import { pluginFolder, pluginsAt } from "./plugins.js";
import { STDIN } from "./read.js";
import { isLooseDocument } from "./recognise.js";

/** One skill among the inputs. */
export interface Found {
  /** A skill's folder, a single file, or `-`. */
  readonly path: string;
  /** The folder that it is or lies in, as a path and as core reads it. */
  readonly dir: string;
  readonly folder: Folder;
  /** Its name in that folder, if it is a single file. */
  readonly file?: string;
  /** It is a file without a manifest's name, so the folder around it is not the skill's. */
  readonly standsAlone?: boolean;
  /** It is no skill, but the hooks, servers and commands of the Claude Code plugin in that folder. */
  readonly plugin?: true;
  /** Why nothing can be read here. */
  readonly problem?: readonly Finding[];
}

export interface FindOptions {
  readonly formats: readonly Format[];
  /** An input that is a skill's folder is that skill alone, whatever lies below it. */
  readonly shallow?: boolean;
  /** Also finds documents that describe no skill, such as policies. */
  readonly withOthers?: boolean;
  /** Also finds Claude Code plugins: those that have `parts` beside their skills, or `all`. */
  readonly plugins?: "parts" | "all";
  /** A folder that is not searched. */
  readonly skip?: string;
}

/** A single file as a skill. */
export function foundFile(path: string, formats: readonly Format[], top?: readonly Entry[]): Found {
  const [dir, file] = [dirname(path), basename(path)];
  return { path, dir, folder: folderAround(path, dir, top), file, standsAlone: !formatWithFile(formats, file) };
}

/** A place at which nothing can be read, and why. */
export function problemAt(path: string, problem: readonly Finding[]): Found {
  return { path, dir: path, folder: diskFolder(path), problem };
}

/** Searches inputs one after another, and finds no skill twice. */
function searcher(options: FindOptions) {
  const { formats, shallow, skip } = options;
  const found: Found[] = [];
  const seen = new Set<string>();
  const shared = newNeighbourhood();
  const skipped = skip && realPathOf(skip);
  const isNew = (realPath: string) => seen.size < seen.add(realPath).size;

  let input = ".";

  function addPlugins(dir: string): void {
    for (const path of pluginsAt(dir).filter((other) => isNew(join(realPathOf(other), CLAUDE_PLUGIN)))) {
      const folder = pluginFolder(path);
      if (options.plugins === "all" || hasOwnParts(folder))
        found.push({ path, dir: path, folder, file: CLAUDE_PLUGIN, plugin: true });
    }
  }

  /** A plugin among a project's tests is only one if it is named, or a marketplace lists it. */
  function mayBePlugin(dir: string, entries: readonly Entry[]): boolean {
    const isMarked = entries.some(({ name }) => name === ".claude-plugin" || name === "hooks");
    return isMarked && !isFixture(withSlashes(dirname(relative(input, dir))));
  }

  /** `inSkill` is the path of `dir` within the nearest skill above it, if there is one. */
  function walk(dir: string, realPath: string, links: string[], isInput = false, inSkill?: string): void {
    if ((realPath === skipped && !isInput) || !isNew(realPath)) return;
    let entries: Entry[];
    try {
      entries = entriesOf(dir);
    } catch (thrown) {
      return void found.push(problemAt(dir, failureOf(thrown)));
    }
    const folder = diskFolder(dir, entries, shared);
    if (!isInput && folder.has("pyvenv.cfg")) return;
    if (options.plugins && (isInput || mayBePlugin(dir, entries))) addPlugins(dir);
    const isSkill = isSkillFolder(formats, folder, isInput);
    if (isSkill) found.push({ path: dir, dir, folder });
    if (isSkill && isInput && shallow) return;
    for (const entry of entries) {
      // A skill's `dist` is a copy of it that its build makes.
      if (isInstalled(folder, entry.name, true) || (isSkill && entry.name === "dist")) continue;
      const within = isSkill ? entry.name : inSkill && `${inSkill}/${entry.name}`;
      if (within !== undefined && !entry.isFile() && isFixture(within)) continue;
      const [path, real] = [join(dir, entry.name), realPath + sep + entry.name];
      if (entry.isDirectory()) walk(path, real, links, false, within);
      else if (isLooseDocument(path, isSkill, options) && isNew(real)) found.push(foundFile(path, formats, entries));
      else if (entry.isSymbolicLink()) links.push(path);
    }
  }

  /** Links come last, so that a skill is found under its own path if it has one. */
  function search(path: string): void {
    input = path;
    if (options.plugins && `/${withSlashes(path)}`.endsWith(`/${CLAUDE_PLUGIN}`)) {
      addPlugins(dirname(dirname(path)));
      return;
    }
    if (!isFolder(path)) {
      if (isNew(realPathOf(path))) found.push(foundFile(path, formats));
      return;
    }
    const links: string[] = [];
    walk(path, realPathOf(path), links, true);
    for (const link of links) if (isFolder(link)) walk(link, realPathOf(link), links);
  }

  return { found, search };
}

async function expand(pattern: string): Promise<{ paths: string[]; base: string }> {
  const { globSync } = await import("tinyglobby");
  const posix = pattern.split(sep).join("/");
  const ignore = ["**/node_modules/**", "**/.git/**"];
  const options = { dot: true, onlyFiles: false, expandDirectories: false, followSymbolicLinks: false, ignore };
  const paths = globSync(posix, { ...options, absolute: /^([a-z]:)?\//i.test(posix) }).sort();
  return {
    paths: paths.map((path) => join(path).replace(/(?<=.)[\\/]$/, "")),
    base: posix.replace(/[^/]*[*?[{].*/s, "") || ".",
  };
}

/** The skills in files, folders, trees and globs, and the folder that holds them all. An empty input is a problem. */
export async function findSkills(
  inputs: readonly string[],
  options: FindOptions,
): Promise<{ found: Found[]; root: string }> {
  if (!Array.isArray(inputs)) throw new UsageError("the inputs must be a list of paths");
  const { found, search } = searcher(options);
  const bases: string[] = [];
  const empty: Found[] = [];
  for (const input of inputs.length > 0 ? inputs : ["."]) {
    if (input === STDIN) {
      found.push({ path: STDIN, dir: ".", folder: standardInputFolder(), file: STDIN, standsAlone: true });
      continue;
    }
    const exists = existsSync(input);
    const isPattern = !exists && /[*?[{]/.test(input);
    const { paths, base } = isPattern
      ? await expand(input)
      : { paths: exists ? [input] : [], base: isFolder(input) ? input : dirname(input) };
    const before = found.length;
    for (const path of paths) search(path);
    if (paths.length > 0) bases.push(base);
    if (found.length > before) continue;
    if (paths.length === 0) {
      const message = isPattern ? "nothing matches this pattern" : "there is no such file or folder";
      found.push(problemAt(input, [{ ...error("NOT_FOUND", message), file: input }]));
    } else {
      const hint = `a skill's folder holds one of ${unique(options.formats.map(({ fileName }) => fileName)).join(", ")}`;
      empty.push(problemAt(input, [{ ...error("NOT_FOUND", "there is no skill here", undefined, hint), file: input }]));
    }
  }
  // A shell turns `skills/*` into every folder there, and those that are no skill are no fault.
  return { found: found.length > 0 ? found : empty, root: commonFolder(bases) };
}

/** The one skill that an input is or holds. Several are a problem. */
export async function findOneSkill(path: string, formats: readonly Format[]): Promise<Found> {
  const { found } = await findSkills([path], { formats, shallow: true });
  if (found[0] && found.length === 1) return found[0];
  const problem = error(
    "SEVERAL_SKILLS",
    `there are ${found.length} skills here`,
    undefined,
    `name one, such as ${found[0]?.path}`,
  );
  return problemAt(path, [{ ...problem, file: path }]);
}

/** Reads the source of a skill that was found. */
export function readFound(
  { folder, file, problem }: Found,
  formats: readonly Format[],
  from?: string,
  skipsSurvey = false,
): Input {
  if (problem) throw new SkillError(problem);
  return readFolder(formats, folder, { file, from }, { skipsSurvey });
}

/** Reads the one skill that an input is or holds. `folder` is the skill's own, which a file that stands alone lacks. */
export async function readOneSkill(
  path: string,
  formats: readonly Format[],
  from?: string,
): Promise<{ input: Input; folder?: Folder }> {
  const found = await findOneSkill(path, formats);
  return { input: readFound(found, formats, from), folder: found.standsAlone ? undefined : found.folder };
}

/** Refuses what is no skill's folder with a contract. */
export function needContract({ path, folder, standsAlone, problem }: Found): void {
  if (problem) throw new SkillError(problem);
  if (!standsAlone && folder.has(CONTRACT_FILE)) return;
  const hint = "`skill convert --to skillpact --write` makes one";
  refuse("CONTRACT_MISSING", `this needs a skill's folder with a ${CONTRACT_FILE}`, { file: path, hint });
}

/** The file that is a skill's likeliest source, with the format that its name suggests. */
export function likeliestFile(
  { folder, file, problem }: Found,
  formats: readonly Format[],
): { path?: string; format?: Format } {
  if (file !== undefined) return { path: file, format: formatsOfFile(formats, file)[0] };
  return problem ? {} : (manifestsIn(formats, folder)[0] ?? {});
}
