// What lies in an output's folder and is in no plan. It is named, and never deleted.
import { dirname, join, resolve } from "node:path";
import type { Finding } from "@skillshift/core";
import { type Input, isInstalled, isSkillFolder, mayLieInCopy } from "@skillshift/core/internal";
import { error, type Format, warn } from "@skillshift/core/kit";
import { unlessRefused } from "../files/failure.js";
import type { Found } from "../files/find.js";
import { diskFolder } from "../files/folder.js";
import { entriesOf, listFolder } from "../files/listing.js";
import { isFile, isFolder, isInside, realPathOf } from "../files/paths.js";
import { folderFor } from "./destination.js";
import { earlierPartsOf } from "./earlier-parts.js";
import type { PlannedOutput } from "./planning.js";
import type { Run } from "./run.js";

const OLD_PART = "an earlier --split wrote this, and the skill has no such capability now";
const OLD_COPY = "this lies in the output's folder, and is none of the files that the skill takes along";

/** The files in `home` that lie where `--split` puts the parts of this target. */
function placesOfParts(home: string, { fileName, needsOwnFolder }: Format): string[] {
  const entries = (unlessRefused(() => entriesOf(home)) ?? []).map(({ name }) => join(home, name));
  if (needsOwnFolder) return entries.map((entry) => join(entry, fileName)).filter(isFile);
  return entries.filter((entry) => entry.endsWith(`.${fileName}`) && isFile(entry));
}

/** The files and subfolders of the copy in `dir` that are not `known`. The outputs of other runs and skills do not count. */
function oldCopies(dir: string, found: Found, formats: readonly Format[], known: ReadonlySet<string>): string[] {
  if (isInside(realPathOf(found.dir), realPathOf(dir))) return [];
  const folders: string[] = [];
  function enters(path: string): boolean {
    if (isInstalled(diskFolder(dir), path) || isSkillFolder(formats, diskFolder(join(dir, path)))) return false;
    const isInSkill = isFolder(join(found.dir, path)) || [...known].some((file) => isInside(file, join(dir, path)));
    if (!isInSkill && !holdsSkills(join(dir, path), formats)) folders.push(path);
    return isInSkill;
  }
  const isOutput = (path: string) => formats.some(({ fileName }) => path === fileName || path.endsWith(`.${fileName}`));
  const files = unlessRefused(() => listFolder(dir, enters).files) ?? [];
  const lacking = files.filter(
    (path) => !isOutput(path) && !mayLieInCopy(path) && !isInstalled(diskFolder(dir), path, true),
  );
  return [...folders, ...lacking].map((path) => join(dir, path)).filter((path) => !known.has(path));
}

/** True for a folder whose subfolders include a skill, such as another run's `--out`. */
function holdsSkills(dir: string, formats: readonly Format[]): boolean {
  return entriesOf(dir).some(
    (entry) => entry.isDirectory() && isSkillFolder(formats, diskFolder(join(dir, entry.name))),
  );
}

/** The findings on what is left over, by the output that reports them. They fail a check, and else warn. */
export function leftOverFiles(
  plan: readonly PlannedOutput[],
  found: Found,
  input: Input,
  { destination, formats, options, installs }: Run,
): Map<PlannedOutput, Finding[]> {
  const findings = new Map<PlannedOutput, Finding[]>();
  function report(output: PlannedOutput, file: string, message: string): void {
    const own = findings.get(output) ?? [];
    own.push({
      ...(options.check ? error : warn)("LEFT_OVER", message, undefined, "delete it, unless it is yours"),
      file,
    });
    findings.set(output, own);
  }

  for (const output of plan) {
    if (output.copies === undefined || output.path === undefined || !isFolder(dirname(output.path))) continue;
    const dir = dirname(output.path);
    const written = plan.flatMap(({ files, copies = [] }) => [...files, ...copies].map(({ path }) => path));
    // An install takes away by itself what an earlier one wrote.
    const recorded = Object.keys(installs?.at(dir)?.files ?? {}).map((path) => join(dir, path));
    for (const file of oldCopies(dir, found, formats, new Set([...written, ...recorded])))
      report(output, file, OLD_COPY);
  }
  if (!options.split || destination.kind === "nowhere") return findings;

  const home = folderFor(destination, found, formats);
  const planned = new Set(plan.map(({ path = "" }) => resolve(path)));
  const earlier = earlierPartsOf(input, formats);
  const lastOfTarget = new Map(plan.map((output) => [output.target, output]));
  for (const [target, output] of lastOfTarget) {
    const unplanned = placesOfParts(home, target).filter((file) => !planned.has(resolve(file)));
    for (const file of unplanned) if (earlier.mayBeFile(file, target)) report(output, file, OLD_PART);
  }
  return findings;
}
