// Loss is measured: the output is read back, written in the source's format, and compared with the source.
import type { Loss } from "@skillshift/schemas";
import { type Draft, type Format, type Note, newDraft } from "../formats/kit/format.js";
import { EFFECTS, granted } from "../model/permissions.js";
import { CAPABILITY_FIELDS, partOf, SKILL_FIELDS, type Skill } from "../model/skill.js";
import { oneLine } from "../model/text.js";
import type { Opened } from "../read/opened.js";
import { type Data, equal } from "../syntax/json.js";
import { without } from "../syntax/pointer.js";
import { placed } from "../syntax/positions.js";
import { type Difference, differences } from "./differences.js";
import { explain } from "./explain.js";
import { type Trace, traceIn } from "./origins.js";
import { comparePermissions, lostDenial } from "./permissions.js";

/** One conversion, as the audit sees it. */
export interface Trip {
  readonly source: Opened;
  /** What the writer was given: the source's skill, or the chosen capability of it. */
  readonly skill: Skill;
  readonly target: Format;
  readonly draft: Draft;
  /** The output, read back. */
  readonly back: Skill;
  /** The output is the user's own original, whose permissions the source was only a picture of. */
  readonly isRestore?: boolean;
}

const isHeld = (before: unknown, after: unknown) => before !== undefined && equal(before, after);
const held = (at: string): Note => ({
  kind: "changed",
  at,
  message: "kept, but in another form or place",
  onlyIfGone: true,
});

function heldFields({ skill, back }: Trip): string[] {
  return SKILL_FIELDS.filter((field) => isHeld(skill[field], back[field])).map((field) => `/${field}`);
}

/** Notes on the parts that the output holds as they were, so that none is called dropped for coming back elsewhere. */
function heldParts(trip: Trip): Note[] {
  const { skill, back } = trip;
  const isPaired = skill.capabilities.length === back.capabilities.length;
  // The model holds only the well-formed examples and the known hints, so it cannot vouch for all that is there.
  const fields = isPaired ? CAPABILITY_FIELDS.filter((field) => field !== "examples" && field !== "hints") : [];
  const parts = [
    ...heldFields(trip),
    ...skill.capabilities.flatMap((capability, i) =>
      fields
        .filter((field) => isHeld(capability[field], back.capabilities[i]?.[field]))
        .map((field) => partOf(capability, field)),
    ),
    ...granted(skill.permissions).flatMap((effect) => {
      const [before, after] = [skill.permissions[effect], back.permissions[effect]];
      if (after.level === "none") return [];
      return ["level", ...(isHeld(before.scope, after.scope) ? ["scope"] : [])].map(
        (key) => `/permissions/${effect}/${key}`,
      );
    }),
  ];
  return parts.map(held);
}

/** Notes on a description or summary that the output lacks, in whose place the way back puts the other. */
function replacedTexts({ skill, back, target }: Trip): Note[] {
  const [only, second] = skill.capabilities;
  const kept = [back.description, ...back.capabilities.map(({ summary }) => summary)];
  const isKept = (text: string) =>
    kept.includes(text) || kept.map((other) => oneLine(other ?? "")).includes(oneLine(text));
  const texts = [
    ["/description", skill.description],
    ...(only && !second ? [[partOf(only, "summary"), only.summary]] : []),
  ];
  const message = `${target.label} has no place for it`;
  return texts.flatMap(([at = "", text]) =>
    text === undefined || isKept(text) ? [] : { kind: "dropped", at, message },
  );
}

/**
 * The skill in a format, less what that format's writer had to assume: such a value has not really come back. In a
 * restore it stays, as the same writer put it into the source.
 */
function writtenBack(format: Format, { back, isRestore }: Trip): Data {
  const draft = { ...newDraft(EFFECTS.filter((effect) => back.permissions[effect].guessed)), isForAudit: true };
  const data = format.write(back, draft);
  return without(data, isRestore ? [] : draft.assumptions.map(({ target }) => target));
}

function differencesIn(document: Opened, trip: Trip, trace: Trace): Difference[] {
  const { skill, back } = trip;
  const isPaired = skill.capabilities.length === back.capabilities.length;
  const partners = new Map(
    skill.capabilities.flatMap((capability, i) =>
      trace(partOf(capability)).map((at) => [at, isPaired ? i : -1] as const),
    ),
  );
  return differences(document.data, writtenBack(document.format, trip), document.format, partners);
}

function traced(notes: readonly Note[], trace: Trace): Note[] {
  const found: Note[] = [];
  for (const { kind, at: part, message, hint, onlyIfGone } of notes) {
    for (const at of trace(part)) found.push({ kind, at, message, hint, onlyIfGone });
  }
  return found;
}

const asLoss = ({ kind, message, hint }: Note, pointer?: string): Loss => ({ kind, pointer, message, hint });

/** A loss at each place that the note's part came from, or one without a place. */
function everywhere(note: Note, trace: Trace): Loss[] {
  const pointers = trace(note.at);
  return pointers.length > 0 ? pointers.map((pointer) => asLoss(note, pointer)) : [asLoss(note)];
}

function auditDocument(trip: Trip): Loss[] {
  const { source, skill, back, target, draft } = trip;
  const trace = traceIn(source);
  const compared = comparePermissions(skill, back, target).filter(
    ({ kind }) => !(trip.isRestore && kind === "widened"),
  );
  const permissions = compared.flatMap((note) => everywhere(note, trace));
  const notes = [
    ...traced([...heldParts(trip), ...replacedTexts(trip), ...draft.notes], trace),
    ...(source.reading.notes ?? []),
  ];
  const reported = permissions.flatMap(({ pointer }) => pointer ?? []);
  return [
    ...lostDenial(source.format, target).flatMap((note) => everywhere(note, trace)),
    ...permissions,
    ...traced(draft.remarks, trace).map((note) => asLoss(note, note.at)),
    ...explain(differencesIn(source, trip, trace), notes, reported, target),
  ];
}

/** A companion is evidence of no permission, so of its reader's notes only the lifted restrictions apply. */
function auditCompanion(companion: Opened, trip: Trip): Loss[] {
  const trace = traceIn(companion);
  const restrictions = companion.reading.notes?.filter(({ kind }) => kind === "widened") ?? [];
  const notes = [
    ...traced([...heldFields(trip).map(held), ...replacedTexts(trip), ...trip.draft.notes], trace),
    ...restrictions,
  ];
  return explain(differencesIn(companion, trip, trace), notes, [], trip.target);
}

/** Every value of one of the source's files that the output does not hold as it was. */
export function audit(file: Opened, trip: Trip): Loss[] {
  return placed(file === trip.source ? auditDocument(trip) : auditCompanion(file, trip), file);
}
