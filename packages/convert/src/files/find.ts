import { type Dirent, existsSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import type { Finding } from "@skillshift/core";
import { error, FORMATS } from "@skillshift/core/internal";
import { UsageError } from "../usage.js";
import { failureOf } from "./failure.js";
import { entriesOf } from "./listing.js";
import { hasManifestName, isManifest, type Manifest, manifestsIn, standsAlone } from "./manifests.js";
import { commonFolder, isFolder, realPathOf } from "./paths.js";
import { STDIN } from "./read.js";
import { SETTINGS_FILES } from "./settings.js";

/** One skill among the inputs. */
export interface Found {
  /** A skill's folder, a single file, or `-`. */
  readonly path: string;
  /** The folder that it is, or that its file is a manifest of. A file with any other name stands alone. */
  readonly folder?: string;
  /** For a folder, its manifests, the likeliest source first. */
  readonly manifests?: readonly Manifest[];
  readonly hasSettings?: boolean;
  /** Why nothing can be read here. */
  readonly problem?: readonly Finding[];
}

export interface FindOptions {
  /** An input that is a skill's folder is that skill alone, whatever lies below it. */
  readonly shallow?: boolean;
  readonly withPolicies?: boolean;
  /** A folder that is not searched. */
  readonly skip?: string;
}

/** Searches inputs one after another, and finds no skill twice. */
function searcher({ shallow, withPolicies, skip }: FindOptions) {
  const found: Found[] = [];
  const seen = new Set<string>();
  const skipped = skip && realPathOf(skip);
  const isNew = (realPath: string) => seen.size < seen.add(realPath).size;

  function walk(folder: string, realPath: string, links: string[], isInput = false): void {
    if ((realPath === skipped && !isInput) || !isNew(realPath)) return;
    let entries: Dirent[];
    try {
      entries = entriesOf(folder);
    } catch (thrown) {
      return void found.push({ path: folder, problem: failureOf(thrown) });
    }
    const manifests = manifestsIn(folder, entries);
    const isSkill = manifests.some((manifest) => isManifest(manifest) || (isInput && manifest.format.name !== "mcp"));
    if (isSkill)
      found.push({
        path: folder,
        folder,
        manifests,
        hasSettings: entries.some(({ name }) => SETTINGS_FILES.includes(name)),
      });
    if (isSkill && isInput && shallow) return;
    for (const entry of entries) {
      // A skill's `dist` is a copy of it that its build makes.
      if (entry.name === "node_modules" || entry.name === ".git" || (isSkill && entry.name === "dist")) continue;
      if (entry.isDirectory()) walk(join(folder, entry.name), realPath + sep + entry.name, links);
      else if (standsAlone(entry, folder, isSkill, withPolicies) && isNew(realPath + sep + entry.name))
        found.push({ path: join(folder, entry.name) });
      else if (entry.isSymbolicLink()) links.push(join(folder, entry.name));
    }
  }

  /** Links come last, so that a skill is found under its own path if it has one. */
  function search(path: string): void {
    if (!isFolder(path)) {
      if (isNew(realPathOf(path))) found.push({ path, folder: hasManifestName(path) ? dirname(path) : undefined });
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
  options: FindOptions = {},
): Promise<{ found: Found[]; root: string }> {
  if (!Array.isArray(inputs)) throw new UsageError("the inputs must be a list of paths");
  const { found, search } = searcher(options);
  const bases: string[] = [];
  const empty: Found[] = [];
  for (const input of inputs.length > 0 ? inputs : ["."]) {
    if (input === STDIN) {
      found.push({ path: STDIN });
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
    const message =
      paths.length > 0
        ? "there is no skill here"
        : isPattern
          ? "nothing matches this pattern"
          : "there is no such file or folder";
    const hint =
      paths.length > 0
        ? `a skill's folder holds one of ${FORMATS.map(({ fileName }) => fileName).join(", ")}`
        : undefined;
    const problem = { path: input, problem: [{ ...error("NOT_FOUND", message, undefined, hint), file: input }] };
    (paths.length > 0 ? empty : found).push(problem);
  }
  // A shell turns `skills/*` into every folder there, and those that are no skill are no fault.
  return { found: found.length > 0 ? found : empty, root: commonFolder(bases) };
}

/** The one skill that an input is or holds. Several are a problem. */
export async function findOneSkill(inputs: readonly string[]): Promise<Found> {
  const { found } = await findSkills(inputs, { shallow: true });
  const [path = "."] = inputs;
  if (found[0] && found.length === 1) return found[0];
  const problem = error(
    "SEVERAL_SKILLS",
    `there are ${found.length} skills here`,
    undefined,
    `name one, such as ${found[0]?.path}`,
  );
  return { path, problem: [{ ...problem, file: path }] };
}
