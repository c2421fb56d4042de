// Telling what an earlier --split wrote: it is no source, and once its capability is gone it is left over.
import { basename, dirname, join, resolve } from "node:path";
import type { Finding } from "@skillshift/core";
import { groupBy, type Input, parseAs, partName, readFolder } from "@skillshift/core/internal";
import { error, type Format, warn } from "@skillshift/core/kit";
import { unlessRefused } from "../files/failure.js";
import { type Found, readFound } from "../files/find.js";
import { diskFolder } from "../files/folder.js";
import { entriesOf } from "../files/listing.js";
import { isFile } from "../files/paths.js";
import { readText } from "../files/read.js";
import { folderFor } from "./destination.js";
import type { PlannedOutput } from "./plan.js";
import type { Run } from "./run.js";

/** True when the subfolder `name` of `dir` holds one capability of the skill, under the name that `--split` gives it. */
export function isPartFolder(dir: string, name: string, { source }: Input, formats: readonly Format[]): boolean {
  const { name: whole } = source.skill;
  if (
    name.includes("/") ||
    (whole !== undefined && name !== whole && !name.startsWith(`${whole.slice(0, 50)}${whole.length > 50 ? "" : "-"}`))
  )
    return false;
  const part = unlessRefused(() => readFolder(formats, diskFolder(join(dir, name))).source.skill);
  const [only, second] = part?.capabilities ?? [];
  if (!only || second || part?.name !== name) return false;
  return only.id === undefined ? whole !== undefined : name.startsWith(partName(whole, only.id).slice(0, 55));
}

/** The skills of a search, less the folders that `--split --write` put into another one's. */
export function withoutEarlierParts(found: readonly Found[], formats: readonly Format[]): Found[] {
  const byDir = groupBy(found, ({ dir }) => resolve(dir));
  const inputs = new Map<Found, Input | undefined>();
  function inputOf(skill: Found): Input | undefined {
    if (!inputs.has(skill))
      inputs.set(
        skill,
        unlessRefused(() => readFound(skill, formats)),
      );
    return inputs.get(skill);
  }
  return found.filter(({ dir, file }) => {
    const above = file === undefined ? byDir.get(dirname(resolve(dir))) : undefined;
    return !above?.some((whole) => {
      const input = inputOf(whole);
      return input && isPartFolder(whole.dir, basename(resolve(dir)), input, formats);
    });
  });
}

function isPartFile(path: string, target: Format, { source }: Input): boolean {
  const id = basename(path).slice(0, -target.fileName.length - 1);
  const part = unlessRefused(() => parseAs(target, readText(path)).reading().skill);
  return (
    part !== undefined && (part.name === undefined || part.name.includes(partName(source.skill.name, id).slice(0, 55)))
  );
}

function partsOnDisk(
  home: string,
  target: Format,
  planned: ReadonlySet<unknown>,
  input: Input,
  formats: readonly Format[],
) {
  return (unlessRefused(() => entriesOf(home)) ?? []).flatMap(({ name }) => {
    const path = target.needsOwnFolder ? join(home, name, target.fileName) : join(home, name);
    if (planned.has(path) || !isFile(path)) return [];
    if (target.needsOwnFolder) return isPartFolder(home, name, input, formats) ? path : [];
    return name.endsWith(`.${target.fileName}`) && isPartFile(path, target, input) ? path : [];
  });
}

/** For the last output of each target, findings on the parts that lie in its folder and are in no plan. None is deleted. */
export function leftOverParts(
  plan: readonly PlannedOutput[],
  found: Found,
  input: Input,
  run: Run,
): Map<PlannedOutput, Finding[]> {
  const { destination, formats, options } = run;
  if (!options.split || destination.kind === "nowhere") return new Map();
  const home = folderFor(destination, found, formats);
  const planned = new Set(plan.map(({ path }) => path));
  const lastOfTarget = new Map(plan.map((output) => [output.target, output]));
  const message = "an earlier --split wrote this, and the skill has no such capability now";
  const finding = (options.check ? error : warn)("LEFT_OVER", message, undefined, "delete it");
  return new Map(
    [...lastOfTarget].map(([target, output]) => [
      output,
      partsOnDisk(home, target, planned, input, formats).map((file) => ({ ...finding, file })),
    ]),
  );
}
