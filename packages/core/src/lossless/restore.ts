import type { Format } from "../formats/kit/format.js";
import { type Finding, warn } from "../messages/finding.js";
import { listed, quote } from "../messages/wording.js";
import { type Effect, granted } from "../model/permissions.js";
import type { Skill } from "../model/skill.js";
import { type Document, newDocument, withData } from "../read/document.js";
import { documentsOf, type Source, sourceOf } from "../read/source.js";
import type { Wrapping } from "../read/wrapping.js";
import { valueAt } from "../syntax/pointer.js";
import { warnOfCarried } from "./carried-effects.js";
import { type Carrier, type Original, storedOf, withEnvelope } from "./envelope.js";
import { type Replay, replay } from "./replay.js";
import { revise } from "./revise.js";
import { digestOf, INCLUDED, PERMISSIONS } from "./section-hashes.js";

/** A carried original, ready to be the output. */
export interface Restored {
  readonly output: Source;
  /** The originals that it carried in its turn. */
  readonly earlier: readonly Original[];
  /** It is the original, and the visible document holds nothing that was not written from it. */
  readonly isExact: boolean;
  readonly wrapping?: Wrapping;
  readonly findings: readonly Finding[];
}

/** The main file holds the version and the licence, so an included one follows them only where it repeated them. */
function reviseIncluded(included: Document, before: Skill, after: Skill): Document {
  const { version, license } = included.reading().skill;
  const shown = (skill: Skill) => ({ ...skill, version: version && skill.version, license: license && skill.license });
  return withData(included, revise(included, shown(before), shown(after)));
}

/** What of the original no longer holds, in words. */
function* staleParts(original: Skill, { skill, stale, isUntouched }: Replay): Generator<string> {
  if (stale.length > 0) yield `taken from the edited document: ${listed(stale)}`;
  else if (!isUntouched) yield "the document has been edited, but only where the original has no place for it";
  const effects = granted(original.permissions).filter((effect) => skill.permissions[effect].level === "none");
  if (effects.length > 0)
    yield `removed the carried permission for ${listed(effects)}, as the permissions have been edited`;
  const ids = new Set(skill.capabilities.map(({ id }) => id));
  const gone = original.capabilities.length > 1 ? original.capabilities.filter(({ id }) => !ids.has(id)) : [];
  if (gone.length > 0)
    yield `removed all that was carried for ${listed(gone.map(({ id }) => quote(id)))}, which the document no longer shows as a capability`;
}

/** Warnings for the commands and effects that come out of the envelope, and that the visible document did not show. */
function* listRisks(output: Source, visible: Source): Generator<Finding> {
  for (const { format, data } of documentsOf(output)) {
    for (const at of format.carry.commands?.(data) ?? []) {
      const what = at === "/body" ? "a body that runs shell commands" : `${at}: ${quote(valueAt(data, at), 400)}`;
      const hint = "anyone can write an envelope: read it before it runs";
      yield warn("CARRY_COMMAND", `restored ${what}`, undefined, hint);
    }
  }
  const isUnshown = (effect: Effect) => visible.skill.permissions[effect].level === "none";
  yield* warnOfCarried(granted(output.skill.permissions).filter(isUnshown), visible.format);
}

/** A SKILL.md beside the visible contract that is not the one that it was written with is newer than the carried one. */
function newerBeside({ bare, originals }: Carrier, target: Format): Source | undefined {
  const beside = bare.included.find(({ format }) => format.name === target.name);
  const isNewer = beside && digestOf(beside.data) !== originals.at(-1)?.stored.witnesses[INCLUDED];
  return isNewer ? sourceOf(beside) : undefined;
}

/** The original of the target's format, if the source carries one, with every edit that was made since. */
export function restore(carrier: Carrier, target: Format): Restored | undefined {
  const index = carrier.originals.findIndex(({ source }) => source.format === target);
  const carried = carrier.originals[index];
  if (!carried) return undefined;
  const newer = newerBeside(carrier, target);
  const { main, included, skill: before } = newer ?? carried.source;
  const earlier = carrier.originals.slice(0, index);
  const replayed = replay(carrier, index, before);
  const { skill: after, stale } = replayed;

  let data = stale.length > 0 ? revise(main, before, after) : main.data;
  if (stale.length > 0) data = target.carry.retract?.(data, before, after) ?? data;
  if (stale.includes(PERMISSIONS)) data = target.carry.regrant?.(data, main.data, after, carrier.bare.skill) ?? data;
  const isSame = digestOf(withEnvelope(newDocument(target, data), storedOf(earlier)).data) === carried.stored.digest;
  const settled = isSame ? undefined : target.carry.settle?.(data);
  const output = sourceOf(
    withData(main, settled?.data ?? data),
    included.map((document) => reviseIncluded(document, before, after)),
  );

  const changes = [...staleParts(before, replayed), ...(settled?.removed ?? []).map((what) => `removed ${what}`)];
  const findings = [
    warn("CARRY_RESTORED", `restored the ${target.name} original${isSame ? ", unchanged" : ""}`),
    ...changes.map((message) => warn("CARRY_STALE", message)),
    ...listRisks(output, carrier.bare),
  ];
  return { output, earlier, isExact: replayed.isUntouched && !newer, wrapping: main.wrapping, findings };
}
