import { traceIn } from "../audit/origins.js";
import { newDraft } from "../formats/kit/draft.js";
import type { Format } from "../formats/kit/format.js";
import { guessedEffects } from "../model/permissions.js";
import { SKILL_FIELDS, type Skill } from "../model/skill.js";
import type { Document } from "../read/document.js";
import type { Data } from "../syntax/json.js";
import { valueAt, without } from "../syntax/pointer.js";
import { merge } from "./merge.js";

function write(format: Format, skill: Skill): { data: Data; filler: string[] } {
  const draft = newDraft(guessedEffects(skill.permissions));
  const data = format.write(skill, draft);
  return { data, filler: draft.assumptions.flatMap(({ target, message }) => (message === undefined ? target : [])) };
}

/** The original with what differs between its own skill and the edited one. */
export function revise(original: Document, before: Skill, after: Skill): Data {
  const { format } = original;
  const [was, now] = [write(format, before), write(format, after)];
  // Filler, such as a composed body, follows the edits and is none itself.
  const filler = now.filler.filter((at) => was.filler.includes(at));
  const [base, edited] = [without(was.data, filler), without(now.data, filler)];
  // A field may stand where the writer would not have put it, and its deletion must reach there too.
  const deleted = SKILL_FIELDS.filter((field) => before[field] !== undefined && after[field] === undefined);
  const tests = (before.tests ?? []).flatMap((test, i) => (after.tests?.includes(test) ? [] : `/tests/${i}`)).reverse();
  const trace = traceIn(original);
  const places = [...deleted.map((field) => `/${field}`), ...tests]
    .flatMap(trace)
    .filter((at) => valueAt(edited, at) === undefined);
  return without(merge(format, { original: original.data, base, edited }), places);
}
