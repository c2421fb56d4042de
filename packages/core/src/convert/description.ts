// The description that the user gives takes the place of the source's, or of one that would be made up.

import { type Assumption, newDraft } from "../formats/kit/draft.js";
import { DESCRIPTION_HINT, needsOverview } from "../formats/kit/overview.js";
import { revise } from "../lossless/revise.js";
import { type Finding, warn } from "../messages/finding.js";
import { quote } from "../messages/wording.js";
import type { Skill } from "../model/skill.js";
import { type Document, withData } from "../read/document.js";
import type { Source } from "../read/source.js";
import type { Request } from "./request.js";

/** The skill with the given description, if there is one. */
export function withDescription(skill: Skill, { description }: Request): Skill {
  return description === undefined ? skill : { ...skill, description };
}

/** The assumption in a further file of the output whose description is one that was made up for many tools. */
export function madeUpIn(included: readonly Document[], skill: Skill): Assumption[] {
  if (!needsOverview(skill)) return [];
  return included.flatMap((document) => {
    const draft = newDraft();
    const fresh = document.format.read(document.format.write(skill, draft)).skill;
    const isMadeUp = fresh.description === document.reading().skill.description;
    return isMadeUp ? draft.assumptions.filter(({ hint }) => hint === DESCRIPTION_HINT) : [];
  });
}

/** A file of the user's own, with the given description if it has a place for one. */
export function described(document: Document, { description }: Request): Document {
  if (description === undefined) return document;
  const { skill } = document.reading();
  const revised = withData(document, revise(document, skill, { ...skill, description }));
  return revised.reading().skill.description === undefined ? document : revised;
}

/** The audit knows the source alone, so a given description that is cut or left out needs a warning of its own. */
export function checkDescription({ format, skill }: Source, { description }: Request): Finding[] {
  if (description === undefined) return [];
  const wordsOf = (text = "") => text.trim().split(/\s+/).join(" ");
  const held = [skill.description, ...skill.capabilities.map(({ summary }) => summary)];
  if (held.some((text) => wordsOf(text) === wordsOf(description))) return [];
  const message =
    skill.description === undefined
      ? `${format.label} has no place for the description that was given`
      : `the output's description is not the given one, but ${quote(skill.description, 400)}`;
  return [warn("DESCRIPTION_UNUSED", message)];
}
