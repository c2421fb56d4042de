// Telling what an earlier --split wrote from what a person did. Nothing marks a part, so its name has to tell.
import { basename, dirname, join, resolve } from "node:path";
import { groupBy, type Input, parseAs, partName, readFolder, split } from "@skillshift/core/internal";
import type { Format } from "@skillshift/core/kit";
import { unlessRefused } from "../files/failure.js";
import { type Found, readFound } from "../files/find.js";
import { diskFolder } from "../files/folder.js";
import { readText } from "../files/read.js";

/** A long name is cut to make room for a number that sets it apart. This much of it always stays. */
const KEPT_LENGTH = 55;
const keptOf = (name: string) => name.slice(0, KEPT_LENGTH);

/** True when `name` is the skill's own, or starts with it as the names of its parts do. */
function isNamedAfter(name: string, skillName: string | undefined): boolean {
  if (skillName === undefined) return true;
  const stem = partName(skillName, skillName);
  return name === stem || name.startsWith(keptOf(`${stem}-`));
}

/** Recognises the parts of one skill on the disk. */
export interface EarlierParts {
  /** True for a folder that holds one capability of the skill, present or past, under the name that `--split` gives it. */
  isFolder(path: string): boolean;
  /** True for a file of the target that is, or may well be, such a part. */
  mayBeFile(path: string, target: Format): boolean;
}

/** The tests for the parts of this skill. */
export function earlierPartsOf(input: Input, formats: readonly Format[]): EarlierParts {
  const whole = input.source.skill;
  const namesItsCapabilities = whole.capabilities.some(({ id }) => id !== undefined);
  let presentNames: Set<string> | undefined;

  function verdictOn(folder: string): "part" | "perhaps" | "other" {
    const name = basename(folder);
    if (!isNamedAfter(name, whole.name)) return "other";
    const skill = unlessRefused(() => readFolder(formats, diskFolder(folder)).source.skill);
    if (skill?.name !== name || skill.capabilities.length !== 1) return "other";
    const id = skill.capabilities[0]?.id;
    if (id !== undefined && name.startsWith(keptOf(partName(whole.name, id)))) return "part";
    presentNames ??= new Set(split(input).map((part) => part.name));
    if (presentNames.has(name)) return "part";
    // In a format without ids, the part for a removed capability looks like a skill that a person wrote.
    return id === undefined && whole.name !== undefined && namesItsCapabilities ? "perhaps" : "other";
  }

  function isPartFile(path: string, target: Format): boolean {
    const id = basename(path, `.${target.fileName}`);
    const skill = unlessRefused(() => parseAs(target, readText(path)).reading().skill);
    if (!skill) return false;
    return skill.name === undefined || skill.name.includes(keptOf(partName(whole.name, id)));
  }

  return {
    isFolder: (path) => verdictOn(path) === "part",
    mayBeFile: (path, target) =>
      target.needsOwnFolder ? verdictOn(dirname(path)) !== "other" : isPartFile(path, target),
  };
}

/**
 * The skills of a search, less the folders that `--split --write` put into another one's. A doubtful one is left out only
 * if it is in one of the formats `writtenBeside`, as the run then names it as left over.
 */
export function withoutEarlierParts(
  found: readonly Found[],
  formats: readonly Format[],
  writtenBeside: readonly Format[],
): Found[] {
  const folders = found.filter(({ file }) => file === undefined);
  const byParent = groupBy(folders, ({ dir }) => dirname(resolve(dir)));
  const parts = new Set<Found>();
  for (const whole of found) {
    const children = byParent.get(resolve(whole.dir)) ?? [];
    const input = children.length > 0 ? unlessRefused(() => readFound(whole, formats)) : undefined;
    if (!input) continue;
    const earlier = earlierPartsOf(input, formats);
    for (const child of children) {
      const dir = resolve(child.dir);
      const isLeftOverIn = (target: Format) =>
        target.needsOwnFolder &&
        child.folder.has(target.fileName) &&
        earlier.mayBeFile(join(dir, target.fileName), target);
      if (earlier.isFolder(dir) || writtenBeside.some(isLeftOverIn)) parts.add(child);
    }
  }
  return found.filter((skill) => !parts.has(skill));
}
