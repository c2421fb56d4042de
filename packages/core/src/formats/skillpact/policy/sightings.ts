// What a policy says to the things that a skill's scripts and instructions show.

import type { Decision, SkillpactPolicy } from "@skillshift/schemas";
import type { Sighting } from "../../../evidence/capabilities/sightings.js";
import { nameOfPath } from "../../../model/paths.js";
import { groupBy } from "../../../syntax/json.js";
import { decideEffect, type Ruling } from "./effect.js";
import { rulesFor } from "./rules.js";

/** A decision, and why. */
export interface Ground {
  readonly decision: Decision;
  readonly reason: string;
}

/** The decision that a skill would get if it declared just this. */
function asDeclared({ effect, target }: Sighting, policy: SkillpactPolicy): Ruling | undefined {
  const scope = target === undefined ? undefined : [target];
  const permission = { level: scope ? "scoped" : "any", scope } as const;
  return effect && decideEffect({ effect, permission, scope, conditional: false }, policy);
}

function groundFrom(sighting: Sighting, policy: SkillpactPolicy): Ground | undefined {
  const { isDeclared, words } = sighting;
  const ruling = asDeclared(sighting, policy);
  if (ruling?.decision === "deny") return { decision: "deny", reason: `${words}: ${ruling.reason}` };
  if (isDeclared) return undefined;
  return { decision: "ask", reason: ruling?.decision === "ask" ? `${words}: ${ruling.reason}` : words };
}

/**
 * The gravest sighting of each effect. One that is undeclared gets at least `ask`. A declared one is judged with its
 * scope, unless that scope reaches a ban: then it may show that the skill does go there.
 */
export function decideSightings(
  sightings: readonly Sighting[],
  reachingBans: readonly Ruling[],
  policy: SkillpactPolicy,
): Ground[] {
  const doubted = new Set<string | undefined>(reachingBans.map(({ effect }) => effect));
  const banned = rulesFor("exec", policy).flatMap(({ decision, scope = [] }) =>
    decision === "deny" ? scope.map(nameOfPath) : [],
  );
  const relevant = sightings.filter(({ isDeclared, isEveryday, effect, target }) =>
    isEveryday ? banned.includes(target ?? "") : !isDeclared || (target !== undefined && doubted.has(effect)),
  );
  return [...groupBy(relevant, ({ effect }) => effect ?? "variable").values()].flatMap((ofEffect) => {
    const grounds = ofEffect.flatMap((sighting) => groundFrom(sighting, policy) ?? []);
    return grounds.find(({ decision }) => decision === "deny") ?? grounds.slice(0, 1);
  });
}
