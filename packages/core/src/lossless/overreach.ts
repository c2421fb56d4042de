// Anyone can forge an envelope, witnesses included. So a carried skill is held to what the visible document shows.
import {
  byEffect,
  EFFECTS,
  type Effect,
  granted,
  isUnknown,
  NONE,
  possibleEffects,
  reachOf,
} from "../model/permissions.js";
import { covers } from "../model/scope.js";
import type { Skill } from "../model/skill.js";
import type { Opened } from "../read/opened.js";
import { projection, type Scope, withoutEffects } from "./permission-edits.js";

function showsMore(projected: Skill, shown: Skill): boolean {
  return granted(projected.permissions).some((effect) => shown.permissions[effect].level === "none");
}

/** The effects of the skill that would leave a trace in a document of that format, and have left none in this one. */
export function hiddenEffects(skill: Skill, document: Opened): Effect[] {
  const isHidden = (part: Skill) => showsMore(projection(part, document), document.skill);
  const unhinted = {
    ...skill,
    capabilities: skill.capabilities.map((capability) => ({ ...capability, hints: undefined })),
  };
  const alone = (effect: Effect) =>
    withoutEffects(
      unhinted,
      EFFECTS.filter((other) => other !== effect),
    );
  return isHidden(skill) ? granted(skill.permissions).filter((effect) => isHidden(alone(effect))) : [];
}

/** True when the document allows less than it would if it had been written from the carried skill. */
export function overreaches(skill: Skill, document: Opened): boolean {
  // What the skill is silent on, it does not grant, whatever a format would make of that silence.
  const stated = {
    ...skill,
    permissions: byEffect((effect) => (isUnknown(skill.permissions[effect]) ? NONE : skill.permissions[effect])),
  };
  const [projected, shown] = [projection(stated, document), document.reading.skill];
  const shownById = new Map(shown.capabilities.map((capability) => [capability.id, capability]));
  const isWider = (effect: Effect, outer: Scope, inner: Scope) =>
    !covers(
      effect,
      outer,
      inner?.filter((entry) => !outer?.includes(entry)),
    );
  return (
    showsMore(projected, shown) ||
    granted(projected.permissions).some((effect) =>
      isWider(effect, shown.permissions[effect].scope, projected.permissions[effect].scope),
    ) ||
    projected.capabilities.some((capability) => {
      const other = shownById.get(capability.id);
      return (
        other &&
        possibleEffects(capability).some(
          (effect) =>
            !possibleEffects(other).includes(effect) ||
            isWider(effect, reachOf(shown, other, effect), reachOf(projected, capability, effect)),
        )
      );
    })
  );
}
