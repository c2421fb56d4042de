// The first step of a conversion: the files of the output. The user's own are used where there are any.

import {
  assumedValues,
  DRAFT_HINT,
  GUESS_HINT,
  guessedPermissions,
  openGuesses,
  openValuesIn,
} from "../audit/assumptions.js";
import type { Delivery, Trip } from "../audit/trip.js";
import { type Draft, newDraft } from "../formats/kit/draft.js";
import type { Format } from "../formats/kit/format.js";
import { withCarriedEffects } from "../lossless/carried-effects.js";
import { comparable } from "../lossless/comparable.js";
import type { Carrier, Original } from "../lossless/envelope.js";
import { type Restored, restore } from "../lossless/restore.js";
import { revise } from "../lossless/revise.js";
import { type Finding, type Loss, refuse, warn } from "../messages/finding.js";
import { withoutProse } from "../model/prose.js";
import { SKILL_FIELDS, type Skill } from "../model/skill.js";
import { type Document, newDocument, withData } from "../read/document.js";
import { documentIn, type Source, sourceOf } from "../read/source.js";
import type { Wrapping } from "../read/wrapping.js";
import { equal } from "../syntax/json.js";
import { type AnsweredRequest, answered, withAnswers, withoutMarks } from "./answers.js";
import { described, madeUpIn, withDescription } from "./description.js";
import { includedFiles } from "./included-files.js";
import { narrow } from "./narrow.js";
import type { Request } from "./request.js";
import { givenPointers, withValues } from "./set.js";
import { refuseProse, unofferedNotes } from "./unoffered.js";

/** The files of an output, and all that the audit and the report need to know of how they came about. */
export interface Written extends Omit<Trip, "output"> {
  readonly main: Document;
  readonly included: readonly Document[];
  readonly way: "same" | "restored" | "composed";
  /** It is the source itself, and these values of it, which made it a draft, are settled now. */
  readonly settledValues?: readonly string[];
  /** It is a carried original, and the source holds nothing that was not written from it. */
  readonly isExact?: boolean;
  /** The originals that a restored one carried in its turn. */
  readonly earlier?: readonly Original[];
  /** The shape in which the user had it, where it is to go back into that. */
  readonly wrapping?: Wrapping;
  /** The values and permissions that the source did not give. */
  readonly assumed: readonly Loss[];
  readonly findings: readonly Finding[];
}

function deliveryOf({ into, documentOnly }: Request): Delivery {
  if (into) return "together";
  return documentOnly ? "alone" : "apart";
}

/** The source itself, envelope and all. Once it has changed, its signatures hold no longer. */
function same({ whole }: Carrier, request: AnsweredRequest): Written {
  const changed = answered(described(whole.main, request), request);
  const isChanged = changed !== whole.main || request.isDraftSettled;
  const main = isChanged ? withData(changed, whole.format.carry.settle?.(changed.data).data ?? changed.data) : changed;
  const own = whole.included.map((document) => described(document, request));
  const included = request.into ? includedFiles(main, withDescription(whole.skill, request), whole, request, own) : own;
  const wrapping = request.lossless ? whole.main.wrapping : undefined;
  const trip = { source: whole, skill: whole.skill, draft: newDraft(), delivery: "together" } as const;
  const settledValues = openValuesIn(whole.main, openValuesIn(main)).flatMap(({ target }) => target ?? []);
  return { way: "same", settledValues, main, included, wrapping, assumed: [], findings: [], ...trip };
}

/** An original that the source carries. Only what was added to the source since can be lost. */
function restored({ bare: source }: Carrier, found: Restored, request: AnsweredRequest): Written {
  const main = answered(described(found.output.main, request), request);
  const carried = found.output.included.map((document) => described(document, request));
  const included = includedFiles(main, sourceOf(main, carried).skill, source, request, carried);
  const delivery = deliveryOf(request);
  const leftOut = carried
    .filter(({ data }) => delivery === "alone" || !included.some((other) => equal(other.data, data)))
    .map(({ format }) => {
      const message = `the ${format.fileName} that was carried with it is not written`;
      return warn("CARRY_COMPANION", message, undefined, "--out <new folder>/ writes both");
    });
  const { isExact, earlier, wrapping } = found;
  const skill = comparable(source.skill, source.format, found.output.skill);
  const trip = { source, skill, draft: newDraft(), delivery, isRestore: true };
  const findings = [...found.findings, ...leftOut];
  return { ...trip, way: "restored", main, included, isExact, earlier, wrapping, assumed: [], findings };
}

/** The main file for a skill. What the user has in the target's format already is used, and not written anew. */
function mainFile(source: Source, skill: Skill, target: Format, draft: Draft, isWhole: boolean): Document {
  const own = documentIn(source, target);
  if (own === source.main) {
    const { permissions, capabilities } = own.reading().skill;
    const data = revise(own, { ...source.skill, permissions, capabilities }, skill);
    return newDocument(target, target.carry.settle?.(data).data ?? data);
  }
  if (!own || !isWhole) return newDocument(target, target.write(skill, draft));
  const message = `the skill's own ${target.fileName} is used as it is, and does not have this value`;
  for (const field of SKILL_FIELDS) draft.notes.push({ kind: "dropped", at: `/${field}`, message });
  return own;
}

/** The source's skill, or one capability of it, from the target's writer. */
function composed(carrier: Carrier, target: Format, request: AnsweredRequest): Written {
  const { bare: source } = carrier;
  const { capability, lossless, confirm } = request;
  const whole = lossless ? withCarriedEffects(carrier) : { skill: source.skill, findings: [] };
  if (capability !== undefined) refuseProse(whole.skill, capability, target);
  const chosen = (of: Skill) =>
    capability === undefined ? { skill: of, notes: [] } : narrow(of, capability, request.name);
  const { skill, notes } = chosen(whole.skill);
  const toWrite = withDescription(chosen(withAnswers(whole.skill, request.answers)).skill, request);
  const given = givenPointers(request.set ?? {});
  const guesses = openGuesses(toWrite, target, given);
  const draft = {
    ...newDraft(confirm ? [] : guesses),
    notes: [...notes, ...unofferedNotes(skill, source.format, target)],
  };

  const file = mainFile(source, toWrite, target, draft, capability === undefined);
  const bare = file === documentIn(source, target) ? described(file, request) : file;
  const main = withData(bare, withValues(target, withoutMarks(bare, request.answers, confirm), request.set ?? {}));
  const included = includedFiles(main, toWrite, source, request);
  draft.assumptions.push(...madeUpIn(included, toWrite));
  const hint = target.withoutGuesses && !confirm ? DRAFT_HINT : GUESS_HINT;
  const assumed = [
    ...guessedPermissions(toWrite, target, guesses, hint, source.main),
    ...assumedValues(draft.assumptions, given),
  ];
  const offered = target.offersCalls ? withoutProse(skill) : skill;
  const trip = { source, skill: offered, draft, delivery: deliveryOf(request) };
  return { way: "composed", main, included, assumed, findings: whole.findings, ...trip };
}

function writeFiles(carrier: Carrier, target: Format, request: AnsweredRequest): Written {
  if (request.capability !== undefined) {
    if (request.lossless)
      refuse("USAGE", "one capability cannot be converted losslessly: the way back gives the whole skill");
    return composed(carrier, target, request);
  }
  if (target === carrier.whole.format) return same(carrier, request);
  const original = restore(carrier, target);
  return original ? restored(carrier, original, request) : composed(carrier, target, request);
}

/** The output's files: the source itself if it has the target's format, else a carried original, else new ones. */
export function write(carrier: Carrier, target: Format, request: AnsweredRequest): Written {
  const written = writeFiles(carrier, target, request);
  return { ...written, assumed: [...written.assumed, ...openValuesIn(written.main, written.assumed)] };
}
