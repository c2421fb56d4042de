// Telling what an earlier --split wrote from what a person did. Nothing marks a part, so its name has to tell.
import type { Format } from "../formats/kit/format.js";
import { unlessRefused } from "../messages/finding.js";
import type { Folder } from "../model/folder.js";
import { parseAs } from "../read/detect.js";
import type { Input } from "../read/input.js";
import { readFolder } from "../read/read.js";
import { partName, split } from "./split.js";

/** A long name is cut to make room for a number that sets it apart. This much of it always stays. */
const KEPT_LENGTH = 55;
const keptOf = (name: string) => name.slice(0, KEPT_LENGTH);

/** True when `name` is the skill's own, or starts with it as the names of its parts do. */
function isNamedAfter(name: string, skillName: string | undefined): boolean {
  if (skillName === undefined) return true;
  const stem = partName(skillName, skillName);
  return name === stem || name.startsWith(keptOf(`${stem}-`));
}

/** The tests for whether a folder or a file holds one capability of this skill, present or past. */
export function partTestsFor(formats: readonly Format[], input: Input) {
  const whole = input.source.skill;
  const namesItsCapabilities = whole.capabilities.some(({ id }) => id !== undefined);
  let presentNames: Set<string> | undefined;

  function verdictOn(folder: Folder): "part" | "perhaps" | "other" {
    const { name } = folder;
    if (!isNamedAfter(name, whole.name)) return "other";
    const skill = unlessRefused(() => readFolder(formats, folder).source.skill);
    if (skill?.name !== name || skill.capabilities.length !== 1) return "other";
    const id = skill.capabilities[0]?.id;
    if (id !== undefined && name.startsWith(keptOf(partName(whole.name, id)))) return "part";
    presentNames ??= new Set(split(input).map((part) => part.name));
    if (presentNames.has(name)) return "part";
    // In a format without ids, the part for a removed capability looks like a skill that a person wrote.
    return id === undefined && whole.name !== undefined && namesItsCapabilities ? "perhaps" : "other";
  }

  /** `id` is what the file's name has before the target's own. */
  function mayBePart(target: Format, id: string, text: string): boolean {
    const skill = unlessRefused(() => parseAs(target, text).reading().skill);
    if (!skill) return false;
    return skill.name === undefined || skill.name.includes(keptOf(partName(whole.name, id)));
  }

  return { verdictOn, mayBePart };
}
