import type { CarriedOriginal } from "@skillshift/schemas";
import type { Format } from "../formats/kit/format.js";
import { type Finding, warn } from "../messages/finding.js";
import { listed, quote } from "../messages/wording.js";
import { type Effect, granted } from "../model/permissions.js";
import type { Skill } from "../model/skill.js";
import { type Opened, openData } from "../read/opened.js";
import type { Source } from "../read/source.js";
import { type Data, equal } from "../syntax/json.js";
import { valueAt } from "../syntax/pointer.js";
import { withEnvelope } from "./envelope.js";
import { type Replay, replay } from "./replay.js";
import { revise } from "./revise.js";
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

function reopened(original: Opened, data: Data, companion?: Opened): Opened {
  return equal(data, original.data) ? { ...original, companion } : openData(original.format, data, companion);
}

/** The document holds the version and the licence, so its companion follows them only where it repeated them. */
function revisedCompanion(companion: Opened, before: Skill, after: Skill): Opened {
  const { version, license } = companion.skill;
  const shown = (skill: Skill) => ({ ...skill, version: version && skill.version, license: license && skill.license });
  return reopened(companion, revise(companion, shown(before), shown(after)));
}

/** A warning for effects that reach the output from the envelope alone. */
export function carriedEffects(effects: readonly Effect[], { label }: Format): Finding[] {
  if (effects.length === 0) return [];
  const message = `the envelope grants ${listed(effects)}, which ${label} cannot show`;
  return [warn("CARRY_PERMISSION", message, undefined, "anyone can write an envelope: check that you expect this")];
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
  const replayed = replay(source, index, original);
  const { skill, stale, isUntouched } = replayed;

  let data = stale.length > 0 ? revise(original, original.skill, skill) : original.data;
  if (stale.includes(PERMISSIONS)) data = target.carry.regrant?.(data, original.data, skill) ?? data;
  const isSame = digestOf(withEnvelope(target, data, earlier)) === link.stored.digest;
  const settled = isSame ? undefined : target.carry.settle?.(data);
  const companion = original.companion && revisedCompanion(original.companion, original.skill, skill);
  const output = reopened(original, settled?.data ?? data, companion);

  const findings = [
    warn("CARRY_RESTORED", `restored the ${target.name} original${isSame ? ", unchanged" : ""}`),
    ...[...staleParts(original.skill, replayed), ...(settled?.removed ?? []).map((what) => `removed ${what}`)].map(
      (message) => warn("CARRY_STALE", message),
    ),
    ...listRisks(output, source),
  ];
  return { output, earlier, isExact: isUntouched && !isNewer, findings };
}
