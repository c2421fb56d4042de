import type { CarriedOriginal } from "@skillshift/schemas";
import { type Data, equal } from "../document/json.js";
import { valueAt, without } from "../document/pointer.js";
import { type Finding, warn } from "../finding.js";
import { type Format, newDraft } from "../formats/format.js";
import { traceIn } from "../loss/origins.js";
import { EFFECTS, type Effect, granted } from "../model/permissions.js";
import { SKILL_FIELDS, type Skill } from "../model/skill.js";
import { type Opened, openData } from "../opened.js";
import type { Source } from "../source.js";
import { listed, quote } from "../wording.js";
import { withEnvelope } from "./envelope.js";
import { merge } from "./merge.js";
import { replay } from "./replay.js";
import { COMPANION, digestOf, PERMISSIONS } from "./witnesses.js";

/** A carried original, ready to be the output. */
export interface Restored {
  readonly output: Opened;
  /** The originals that it carried in its turn. */
  readonly earlier: readonly CarriedOriginal[];
  /** It is the original, and the visible document holds nothing that was not written from it. */
  readonly isExact: boolean;
  readonly findings: readonly Finding[];
}

function write(format: Format, skill: Skill): { data: Data; filler: string[] } {
  const draft = newDraft(EFFECTS.filter((effect) => skill.permissions[effect].guessed));
  const data = format.write(skill, draft);
  return { data, filler: draft.assumptions.flatMap(({ target, message }) => (message === undefined ? target : [])) };
}

/** The original with what differs between its own skill and the edited one. */
function edit(original: Opened, before: Skill, after: Skill): Data {
  const { format } = original;
  const [was, now] = [write(format, before), write(format, after)];
  // Filler, such as a composed body, follows the edits and is none itself.
  const filler = now.filler.filter((at) => was.filler.includes(at));
  const [base, written] = [without(was.data, filler), without(now.data, filler)];
  // A field may stand where the writer would not have put it, and its deletion must reach there too.
  const deleted = SKILL_FIELDS.filter((field) => before[field] !== undefined && after[field] === undefined);
  const places = deleted
    .flatMap((field) => traceIn(original)(`/${field}`))
    .filter((at) => valueAt(written, at) === undefined);
  return without(merge(format, original.data, base, written), places);
}

function reopened(original: Opened, data: Data, companion?: Opened): Opened {
  return equal(data, original.data) ? { ...original, companion } : openData(original.format, data, companion);
}

/** A warning for effects that reach the output from the envelope alone. */
export function carriedEffects(effects: readonly Effect[], { label }: Format): Finding[] {
  if (effects.length === 0) return [];
  const message = `the envelope grants ${listed(effects)}, which ${label} cannot show`;
  return [warn("CARRY_PERMISSION", message, undefined, "anyone can write an envelope: check that you expect this")];
}

function* listRisks(output: Opened, source: Source): Generator<Finding> {
  for (const document of output.companion ? [output, output.companion] : [output]) {
    for (const at of document.format.carry.commands?.(document.data) ?? []) {
      const what =
        at === "/body" ? "a body that runs shell commands" : `${at}: ${quote(valueAt(document.data, at), 400)}`;
      yield warn(
        "CARRY_COMMAND",
        `restored ${what}`,
        undefined,
        "anyone can write an envelope: read it before it runs",
      );
    }
  }
  const unshown = granted(output.skill.permissions).filter(
    (effect) => source.skill.permissions[effect].level === "none",
  );
  yield* carriedEffects(unshown, source.format);
}

/** The original of the target's format, if the source carries one, with every edit that was made since. */
export function restore(source: Source, target: Format): Restored | undefined {
  const index = source.chain.findIndex(({ original }) => original.format === target);
  const link = source.chain[index];
  if (!link) return undefined;
  const { companion: beside, chain } = source;
  // A SKILL.md beside the contract that is not the one it was written with is newer than the carried one.
  const isNewer = beside?.format === target && digestOf(beside.data) !== chain.at(-1)?.stored.witnesses[COMPANION];
  const original = isNewer ? beside : link.original;
  const earlier = chain.slice(0, index).map(({ stored }) => stored);
  const { skill, stale, isUntouched } = replay(source, index, original);

  let data = stale.length > 0 ? edit(original, original.skill, skill) : original.data;
  if (stale.includes(PERMISSIONS)) data = target.carry.regrant?.(data, original.data, skill) ?? data;
  const isSame = digestOf(withEnvelope(target, data, earlier)) === link.stored.digest;
  const settled = isSame ? undefined : target.carry.settle?.(data);
  const companion = original.companion && reopened(original.companion, edit(original.companion, original.skill, skill));
  const output = reopened(original, settled?.data ?? data, companion);

  const lost = granted(original.skill.permissions).filter((effect) => skill.permissions[effect].level === "none");
  const edited = `edited since, and taken from the edited document: ${listed(stale)}`;
  const findings = [
    warn("CARRY_RESTORED", `restored the ${target.name} original${isSame ? ", unchanged" : ""}`),
    ...(stale.length > 0 ? [warn("CARRY_STALE", edited)] : []),
    ...(lost.length > 0
      ? [warn("CARRY_STALE", `removed the carried permission for ${listed(lost)}, as the permissions differ`)]
      : []),
    ...(settled?.removed ?? []).map((what) => warn("CARRY_STALE", `removed ${what}`)),
    ...listRisks(output, source),
  ];
  return { output, earlier, isExact: isUntouched && !isNewer, findings };
}
