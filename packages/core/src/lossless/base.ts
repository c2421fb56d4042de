import { newDraft } from "../formats/kit/draft.js";
import type { Format } from "../formats/kit/format.js";
import type { Skill } from "../model/skill.js";

/** The base of a merge: what a document of that format would show of the skill, had nobody edited it. */
export function baseOf(skill: Skill, format: Format): Skill {
  return format.read(format.write(skill, newDraft())).skill;
}
