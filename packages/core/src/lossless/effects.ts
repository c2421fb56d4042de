// Giving a capability other effects, so that all which depends on them stays true.
import { byEffect, type Effect, NONE, type Permissions } from "../model/permissions.js";
import { possibleEffects } from "../model/reach.js";
import { type Scope, uncovered } from "../model/scope.js";
import type { Capability, Skill } from "../model/skill.js";
import { compact, unlessEmpty } from "../syntax/json.js";

const CHANGING: readonly Effect[] = ["write", "send", "spend"];

/** The entries of a capability's scope that the skill's permission still covers. */
function withinPermission(permissions: Permissions, effect: Effect, scope: Scope): Scope {
  const outer = permissions[effect].scope;
  if (!scope || !outer) return scope;
  const outside = new Set(uncovered(effect, outer, scope));
  return unlessEmpty(scope.filter((entry) => !outside.has(entry)));
}

/** The capability with just these effects, each within its scope here and within `permissions`. */
export function withEffects(
  capability: Capability,
  scopes: ReadonlyMap<Effect, Scope>,
  permissions: Permissions,
): Capability {
  const [before, effects] = [possibleEffects(capability), [...scopes.keys()]];
  const isSame = before.length === effects.length && before.every((effect) => scopes.has(effect));
  const isConditional = (effect: Effect) => before.includes(effect) && !capability.effects.includes(effect);
  const conditional = (capability.conditional ?? [])
    .filter(({ effect }) => scopes.has(effect))
    .map((use) => compact({ ...use, scope: withinPermission(permissions, use.effect, use.scope) }));
  const canDestroy = isSame || effects.some((effect) => CHANGING.includes(effect));
  return {
    ...capability,
    effects: effects.filter((effect) => !isConditional(effect)),
    scopes: unlessEmpty(compact(byEffect((effect) => withinPermission(permissions, effect, scopes.get(effect))))),
    conditional: unlessEmpty(conditional),
    destructive: capability.destructive && canDestroy,
    // Hints about an effect that came or went are derived anew.
    hints: isSame ? capability.hints : undefined,
  };
}

/** The skill without these effects. */
export function withoutEffects(skill: Skill, gone: readonly Effect[]): Skill {
  const permissions = byEffect((effect) => (gone.includes(effect) ? NONE : skill.permissions[effect]));
  const capabilities = skill.capabilities.map((capability) => {
    const remaining = possibleEffects(capability).filter((effect) => !gone.includes(effect));
    const scopes = new Map(remaining.map((effect) => [effect, capability.scopes?.[effect]]));
    return withEffects(capability, scopes, permissions);
  });
  return { ...skill, permissions, capabilities };
}
