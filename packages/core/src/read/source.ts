import type { Format } from "../formats/kit/format.js";
import type { Skill, SkillField } from "../model/skill.js";
import type { Document } from "./document.js";

/** A skill, and the files that it was read from. An output that is read back is one too. */
export interface Source {
  readonly format: Format;
  readonly main: Document;
  /** The further files of the format that are there. */
  readonly included: readonly Document[];
  readonly skill: Skill;
}

/** Reads a main file and those that it includes as one skill. Refuses what a format cannot understand. */
export function sourceOf(main: Document, included: readonly Document[] = []): Source {
  let { skill } = main.reading();
  for (const document of included) {
    const { skill: other } = document.reading();
    const fields = fieldsHeldBy(document, main).map((field) => [field, other[field]]);
    skill = { ...skill, ...Object.fromEntries(fields) };
  }
  return { format: main.format, main, included, skill };
}

/** The fields of the skill that an included file holds in place of the main one. */
export function fieldsHeldBy(included: Document, main: Document): readonly SkillField[] {
  return main.format.includes?.find(({ format }) => format.name === included.format.name)?.holds ?? [];
}

/** All of a source's files, the main one first. */
export function documentsOf({ main, included }: Source): Document[] {
  return [main, ...included];
}

/** The source's file of that format, if it has one. */
export function documentIn(source: Source, format: Format): Document | undefined {
  return documentsOf(source).find((document) => document.format.name === format.name);
}
