import { byEffect, type Effect, granted, possibleEffects } from "../model/permissions.js";
import type { Skill } from "../model/skill.js";
import { type Opened, open } from "../read/opened.js";
import type { Source } from "../read/source.js";
import { unique } from "../syntax/json.js";
import { applyEdits } from "./edits.js";
import { hiddenEffects, overreaches } from "./overreach.js";
import { applyPermissionEdits, withoutEffects } from "./permission-edits.js";
import { PERMISSIONS, WHOLE, witnessesOf } from "./witnesses.js";

/** A carried original's skill, brought up to date. */
export interface Replay {
  readonly skill: Skill;
  /** The sections in which the original is stale, in words. */
  readonly stale: readonly string[];
  /** No document since the original differs in anything from what was written. */
  readonly isUntouched: boolean;
}

/** Does to a carried original all that was done to the documents written after it, the visible one last. */
export function replay(source: Source, index: number, original: Opened): Replay {
  // Witnesses were taken with no folder in sight.
  const visible = open(source, source.companion);
  const stale: string[] = [];
  let [skill, isUntouched] = [original.skill, true];
  for (const [i, { stored }] of source.chain.entries()) {
    if (i < index) continue;
    const document = source.chain[i + 1]?.original ?? visible;
    const [then, now] = [stored.witnesses, witnessesOf(document)];
    const edited = applyEdits(skill, { document, then, now });
    // Anyone can forge witnesses, so what the original would look like here is checked as well.
    const isRegranted = then[PERMISSIONS] !== now[PERMISSIONS] || (i === index && overreaches(skill, document));
    skill = isRegranted ? applyPermissionEdits(edited, document) : edited.skill;
    for (const section of edited.sections) stale.push(section);
    if (isRegranted) stale.push(PERMISSIONS);
    isUntouched &&= then[WHOLE] === now[WHOLE];
  }
  const hidden = hiddenEffects(skill, visible);
  if (hidden.length > 0) stale.push(PERMISSIONS);
  return {
    skill: hidden.length > 0 ? withoutEffects(skill, hidden) : skill,
    stale: unique(stale),
    isUntouched: isUntouched && stale.length === 0,
  };
}

/**
 * The source's skill, with the carried effects that its own format cannot show. A third format that can show them must:
 * on the way back from there, an effect that it does not show counts as removed.
 */
export function withCarriedEffects(source: Source): { skill: Skill; effects: Effect[] } {
  const effects: Effect[] = [];
  let { skill } = source;
  for (const [index, { original }] of source.chain.entries()) {
    const carried = replay(source, index, original).skill;
    const { permissions, capabilities } = skill;
    const more = granted(carried.permissions).filter((effect) => permissions[effect].level === "none");
    const users = capabilities.length === carried.capabilities.length ? carried.capabilities : [];
    effects.push(...more);
    skill = {
      ...skill,
      permissions: byEffect((effect) => (more.includes(effect) ? carried.permissions : permissions)[effect]),
      capabilities: capabilities.map((capability, i) => {
        const user = users[i];
        const gained = more.filter((effect) => !user || possibleEffects(user).includes(effect));
        return gained.length > 0
          ? { ...capability, effects: unique([...capability.effects, ...gained]), hints: undefined }
          : capability;
      }),
    };
  }
  return { skill, effects };
}
