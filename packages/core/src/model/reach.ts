// What one capability may do, of all that its skill's permissions allow.
import { unique } from "../syntax/json.js";
import type { Effect } from "./permissions.js";
import type { Capability, Skill } from "./skill.js";

/** Every effect that a capability can have, conditional ones included. */
export function possibleEffects({ effects, conditional = [] }: Capability): Effect[] {
  return unique([...effects, ...conditional.map(({ effect }) => effect)]);
}

/** How far a capability's effect can reach, conditional uses included. Undefined means without limit. */
export function reachOf({ permissions }: Skill, capability: Capability, effect: Effect): string[] | undefined {
  const { level, scope = [] } = permissions[effect];
  if (level !== "scoped") return undefined;
  const always = capability.effects.includes(effect) ? (capability.scopes?.[effect] ?? scope) : [];
  const sometimes = capability.conditional?.flatMap((use) => (use.effect === effect ? (use.scope ?? scope) : []));
  return unique([...always, ...(sometimes ?? [])]);
}
