// Effects that only the envelope holds, such as `spend` behind a v1 manifest.
import type { Format } from "../formats/kit/format.js";
import { type Finding, warn } from "../messages/finding.js";
import { listed } from "../messages/wording.js";
import { byEffect, type Effect, granted } from "../model/permissions.js";
import { possibleEffects } from "../model/reach.js";
import type { Skill } from "../model/skill.js";
import { unique } from "../syntax/json.js";
import type { Carrier } from "./envelope.js";
import { replay } from "./replay.js";

/** A warning for effects that reach the output from the envelope alone. */
export function warnOfCarried(effects: readonly Effect[], visible: Format): Finding[] {
  if (effects.length === 0) return [];
  const message = `the envelope grants ${listed(effects)}, which ${visible.label} cannot show`;
  return [warn("CARRY_PERMISSION", message, undefined, "anyone can write an envelope: check that you expect this")];
}

/** The skill with these effects of the carried one. Where the capabilities do not pair up, each gets them all. */
function withEffectsOf(skill: Skill, carried: Skill, effects: readonly Effect[]): Skill {
  const partners = skill.capabilities.length === carried.capabilities.length ? carried.capabilities : [];
  const capabilities = skill.capabilities.map((capability, i) => {
    const partner = partners[i];
    const gained = partner ? effects.filter((effect) => possibleEffects(partner).includes(effect)) : effects;
    if (gained.length === 0) return capability;
    return { ...capability, effects: unique([...capability.effects, ...gained]), hints: undefined };
  });
  const permissions = byEffect((effect) => (effects.includes(effect) ? carried : skill).permissions[effect]);
  return { ...skill, permissions, capabilities };
}

/**
 * The source's skill, with the carried effects that its own format cannot show. A third format that can show them must:
 * on the way back from there, an effect that it does not show counts as removed.
 */
export function withCarriedEffects(carrier: Carrier): { skill: Skill; findings: Finding[] } {
  const added: Effect[] = [];
  let { skill } = carrier.bare;
  for (const [index, original] of carrier.originals.entries()) {
    const carried = replay(carrier, index, original.source.skill).skill;
    const effects = granted(carried.permissions).filter((effect) => skill.permissions[effect].level === "none");
    added.push(...effects);
    skill = withEffectsOf(skill, carried, effects);
  }
  return { skill, findings: warnOfCarried(added, carrier.bare.format) };
}
