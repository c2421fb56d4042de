// All that a skill may do at worst, entry by entry, each with the policy's decision.
import type { Decision, SkillpactPolicy } from "@skillshift/schemas";
import type { Sighting } from "../../../evidence/capabilities/sightings.js";
import { EFFECTS, type Effect } from "../../../model/permissions.js";
import { covers, hasTraversal, type Scope, takesPaths } from "../../../model/scope.js";
import type { Skill } from "../../../model/skill.js";
import { unique, unlessEmpty } from "../../../syntax/json.js";
import { strictest } from "./decide.js";
import { decideEffect } from "./effect.js";
import { decidingRule, rulesFor } from "./rules.js";

/** One entry of one effect's scope. */
export interface EntryUse {
  readonly effect: Effect;
  /** Undefined for no limit. */
  readonly entry?: string;
  readonly decision: Decision;
  /** The permission has it and no capability does, so it earns no allow. */
  readonly isIdle?: boolean;
}

/** The scope of each use of an effect. A permission that no capability lists counts as used in full. */
function scopesOf({ permissions, capabilities }: Skill, effect: Effect): Scope[] {
  const { level, scope } = permissions[effect];
  const narrowed = capabilities.flatMap(({ effects, scopes, conditional = [] }) => [
    ...(effects.includes(effect) ? [scopes?.[effect]] : []),
    ...conditional.filter((use) => use.effect === effect).map((use) => use.scope),
  ]);
  if (level !== "scoped") return level === "any" || narrowed.length > 0 ? [undefined] : [];
  return unique(narrowed.length > 0 ? narrowed : [undefined]).map((own) => unlessEmpty(own) ?? unlessEmpty(scope));
}

function declaredUses(skill: Skill, effect: Effect, policy: SkillpactPolicy): EntryUse[] {
  const permission = skill.permissions[effect];
  const granted = permission.level === "scoped" ? permission.scope : undefined;
  const scopes = scopesOf(skill, effect);
  const reached = new Set(scopes.includes(undefined) ? [undefined] : scopes.flat());
  // The specification decides on a scope as a whole. Beyond that, a ban on one entry is none on its neighbours.
  const isUnsafe = takesPaths(effect) && scopes.some((scope) => scope?.some(hasTraversal));
  const least = isUnsafe ? "deny" : strictest(scopes.map((scope) => decidingRule({ effect, scope }, policy).decision));
  const decide = (scope: Scope) =>
    strictest([least, decideEffect({ effect, permission, scope, conditional: false }, policy).decision]);
  const uses = [...reached].map((entry) => {
    const scope = entry === undefined ? undefined : [entry];
    return { effect, entry, decision: strictest([decide(scope), covers(effect, granted, scope) ? "allow" : "ask"]) };
  });
  const idle = (granted ?? [])
    .filter((entry) => !reached.has(entry))
    .map((entry) => {
      // A ban on a pattern would also hold for the part of it that a capability is allowed.
      const holdsUse = uses.some((use) => use.entry !== undefined && covers(effect, [entry], [use.entry]));
      return { effect, entry, decision: holdsUse ? least : decide([entry]), isIdle: true };
    });
  return [...uses, ...idle];
}

/** A use by itself, as if a permission declared just that. */
function useOf(effect: Effect, entry: string | undefined, policy: SkillpactPolicy): EntryUse {
  const scope = entry === undefined ? undefined : [entry];
  const permission = { level: scope ? "scoped" : "any", scope } as const;
  return { effect, entry, decision: decideEffect({ effect, permission, scope, conditional: false }, policy).decision };
}

/** What is undeclared counts as if it were declared. Anything else counts only where a rule bans it by name. */
function sightedUse({ effect, target, isDeclared }: Sighting, policy: SkillpactPolicy): EntryUse[] {
  if (!effect) return [];
  const scope = target === undefined ? undefined : [target];
  if (isDeclared) {
    const rule = decidingRule({ effect, scope }, policy);
    return rule.scope && rule.decision === "deny" ? [{ effect, entry: target, decision: "deny" }] : [];
  }
  return [useOf(effect, target, policy)];
}

/** What a skill declares, conditional effects too, and what its scripts and instructions show beyond that. */
export function usesOf(skill: Skill, sightings: readonly Sighting[], policy: SkillpactPolicy): EntryUse[] {
  return [
    ...EFFECTS.flatMap((effect) => declaredUses(skill, effect, policy)),
    ...sightings.flatMap((sighting) => sightedUse(sighting, policy)),
  ];
}

/** The uses of a skill of which nothing is known: each effect without a limit, and all that a rule asks about or denies. */
export function usesAtWorst(policy: SkillpactPolicy): EntryUse[] {
  return EFFECTS.flatMap((effect) => {
    const named = rulesFor(effect, policy).flatMap(({ scope = [], decision }) => (decision === "allow" ? [] : scope));
    return [undefined, ...named].map((entry) => useOf(effect, entry, policy));
  });
}
