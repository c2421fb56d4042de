// After an edit to permissions, carried grants are discarded, and carried restrictions stay on the effects that remain.

import { newDraft } from "../formats/kit/format.js";
import {
  byEffect,
  type Effect,
  granted,
  NONE,
  type Permission,
  possibleEffects,
  reachOf,
} from "../model/permissions.js";
import { covers, uncovered } from "../model/scope.js";
import type { Capability, Skill } from "../model/skill.js";
import { type Opened, openData } from "../read/opened.js";
import { compact, unique, unlessEmpty } from "../syntax/json.js";
import type { Edited } from "./edits.js";

/** Undefined for no limit. */
export type Scope = readonly string[] | undefined;

/** What a document of that format would show of the skill, had nobody edited it. */
export function projection(skill: Skill, { format }: Opened): Skill {
  return openData(format, format.write(skill, newDraft())).skill;
}

/** The carried scope, less what was removed between `projected` and `shown`, plus what was added. */
function rescope(effect: Effect, carried: Scope, projected: Scope, shown: Scope): Scope {
  if (!shown) return carried;
  if (!projected) return shown;
  const removed = projected.filter((entry) => !shown.includes(entry));
  const added = shown.filter((entry) => !projected.includes(entry));
  if (removed.length + added.length === 0) return carried;
  if (!carried) return removed.length > 0 ? shown : undefined;
  // An entry that covers nothing stood in for those that the format could not spell, and they go with it.
  const lostStandIn = removed.some((entry) => !carried.some((own) => covers(effect, [entry], [own])));
  const remains = (own: string) => covers(effect, shown, [own]) || !(lostStandIn || covers(effect, removed, [own]));
  return unlessEmpty(unique([...carried.filter(remains), ...added])) ?? shown;
}

function editPermission(effect: Effect, carried: Permission, projected: Permission, shown: Permission): Permission {
  if (shown.level === "none") return carried.level === "none" ? carried : NONE;
  if (carried.level === "none") return projected.level === "none" ? shown : carried;
  const scope = rescope(effect, carried.scope, projected.scope, shown.scope);
  return { ...carried, level: scope ? "scoped" : "any", scope, confirm: shown.confirm ?? carried.confirm };
}

/** The capability with no more than `permissions` allow. Hints about an effect that came or went are derived anew. */
function withEffects(
  capability: Capability,
  effects: readonly Effect[],
  skill: Skill,
  scopeFor: (effect: Effect) => Scope,
): Capability {
  const within = (effect: Effect, scope: Scope) => {
    const outer = skill.permissions[effect].scope;
    if (!scope || !outer) return scope;
    const outside = new Set(uncovered(effect, outer, scope));
    return unlessEmpty(scope.filter((entry) => !outside.has(entry)));
  };
  const before = possibleEffects(capability);
  const conditional = capability.conditional?.filter(({ effect }) => effects.includes(effect));
  const isSame = before.length === effects.length && before.every((effect) => effects.includes(effect));
  const changes = effects.some((effect) => ["write", "send", "spend"].includes(effect));
  return {
    ...capability,
    effects: effects.filter((effect) => capability.effects.includes(effect) || !before.includes(effect)),
    scopes: unlessEmpty(
      compact(byEffect((effect) => (effects.includes(effect) ? within(effect, scopeFor(effect)) : undefined))),
    ),
    conditional: unlessEmpty(conditional?.map((use) => compact({ ...use, scope: within(use.effect, use.scope) }))),
    destructive: isSame || changes ? capability.destructive : capability.destructive && false,
    hints: isSame ? capability.hints : undefined,
  };
}

/** The skill with the permissions that the document now shows. */
export function applyPermissionEdits({ skill, pairs }: Edited, document: Opened): Skill {
  // An edited hint must not pass for one that the document was written with.
  const unedited = pairs.map(({ capability, before }) => ({
    ...capability,
    hints: before?.hints,
    effects: before?.effects ?? [],
  }));
  const [shown, projected] = [document.reading.skill, projection({ ...skill, capabilities: unedited }, document)];
  const permissions = byEffect((effect) =>
    editPermission(effect, skill.permissions[effect], projected.permissions[effect], shown.permissions[effect]),
  );
  const edited = { ...skill, permissions };
  const capabilities = pairs.map(({ capability, shown: now }, i) => {
    const then = projected.capabilities[i] ?? projected.capabilities[0] ?? capability;
    const effects = granted(permissions).filter((effect) => {
      const [had, wasShown] = [capability, then].map((item) => possibleEffects(item).includes(effect));
      const isShown = !now || possibleEffects(now).includes(effect);
      // A format that could not show the effect at all says nothing of which capabilities have it.
      if (projected.permissions[effect].level === "none" && skill.permissions[effect].level !== "none") return had;
      return wasShown ? had && isShown : isShown;
    });
    return withEffects(capability, effects, edited, (effect) => {
      const reach = reachOf(skill, capability, effect);
      const scope = now && rescope(effect, reach, reachOf(projected, then, effect), reachOf(shown, now, effect));
      const isNarrower = scope && scope !== reach && !covers(effect, scope, permissions[effect].scope);
      return isNarrower ? scope : capability.scopes?.[effect];
    });
  });
  return { ...edited, capabilities };
}

/** The skill without these effects. */
export function withoutEffects(skill: Skill, effects: readonly Effect[]): Skill {
  const rest = {
    ...skill,
    permissions: byEffect((effect) => (effects.includes(effect) ? NONE : skill.permissions[effect])),
  };
  const capabilities = skill.capabilities.map((capability) => {
    const remaining = possibleEffects(capability).filter((effect) => !effects.includes(effect));
    return withEffects(capability, remaining, rest, (effect) => capability.scopes?.[effect]);
  });
  return { ...rest, capabilities };
}
