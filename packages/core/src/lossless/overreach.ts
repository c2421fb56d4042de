// Anyone can forge an envelope, witnesses included. So a carried skill is held to what the visible document shows.
import { byEffect, EFFECTS, type Effect, granted } from "../model/permissions.js";
import { possibleEffects, reachOf } from "../model/reach.js";
import { covers, type Scope } from "../model/scope.js";
import type { Skill } from "../model/skill.js";
import type { Source } from "../read/source.js";
import { withoutEffects } from "./effects.js";
import { projection } from "./projection.js";

function grantsMore(written: Skill, shown: Skill): boolean {
  return granted(written.permissions).some((effect) => shown.permissions[effect].level === "none");
}

function reachesFurther(effect: Effect, written: Scope, shown: Scope): boolean {
  const notShown = written?.filter((entry) => !shown?.includes(entry));
  return !covers(effect, shown, notShown);
}

function capabilityDoesMore(written: Skill, shown: Skill): boolean {
  const shownById = new Map(shown.capabilities.map((capability) => [capability.id, capability]));
  return written.capabilities.some((capability) => {
    const other = shownById.get(capability.id);
    if (!other) return false;
    return possibleEffects(capability).some(
      (effect) =>
        !possibleEffects(other).includes(effect) ||
        reachesFurther(effect, reachOf(written, capability, effect), reachOf(shown, other, effect)),
    );
  });
}

/** True when the visible document allows less than it would if it had been written from the carried skill. */
export function overreaches(carried: Skill, visible: Source): boolean {
  // What the skill is silent on, it does not grant, whatever a format would make of that silence.
  const permissions = byEffect((effect) => ({ ...carried.permissions[effect], guessed: undefined }));
  const written = projection({ ...carried, permissions }, visible.format);
  const { skill: shown } = visible.main.reading();
  const hasWiderScope = (effect: Effect) =>
    reachesFurther(effect, written.permissions[effect].scope, shown.permissions[effect].scope);
  return (
    grantsMore(written, shown) || granted(written.permissions).some(hasWiderScope) || capabilityDoesMore(written, shown)
  );
}

/** The effects of the skill that would leave a trace in a document of the visible format, and have left none. */
export function hiddenEffects(carried: Skill, visible: Source): Effect[] {
  const isHidden = (skill: Skill) => grantsMore(projection(skill, visible.format), visible.skill);
  if (!isHidden(carried)) return [];
  const capabilities = carried.capabilities.map((capability) => ({ ...capability, hints: undefined }));
  return granted(carried.permissions).filter((effect) => {
    const others = EFFECTS.filter((other) => other !== effect);
    return isHidden(withoutEffects({ ...carried, capabilities }, others));
  });
}
