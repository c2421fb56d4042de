import type { Draft } from "../formats/kit/draft.js";
import type { Effect } from "../model/permissions.js";
import type { Skill } from "../model/skill.js";
import type { Source } from "../read/source.js";

/**
 * How the files of an output reach their reader: `together` in one folder, `apart` as a main file that may well travel
 * without the others, or the main file `alone`.
 */
export type Delivery = "together" | "apart" | "alone";

/** One conversion, as the audit sees it. */
export interface Trip {
  readonly source: Source;
  /** What the writer was given: the source's skill, or the chosen capability of it. */
  readonly skill: Skill;
  readonly draft: Draft;
  /** The output, read back. */
  readonly output: Source;
  readonly delivery: Delivery;
  /** The effects whose guess the user has answered. `skill` has the answers, and the source's files do not. */
  readonly settled?: readonly Effect[];
  /** The output is the user's own original, whose permissions the source was only a picture of. */
  readonly isRestore?: boolean;
}

/** The skill that a reader of the output is sure to get. */
export function skillReadBack({ output, delivery }: Trip): Skill {
  return delivery === "together" ? output.skill : output.main.reading().skill;
}

/** True when each capability of the output stands for the source's at the same index. */
export function isPaired({ skill, output }: Trip): boolean {
  return skill.capabilities.length === output.skill.capabilities.length;
}
