import { compact, type Data } from "../syntax/json.js";
import type { Effect } from "./permissions.js";
import { possibleEffects } from "./reach.js";
import type { Capability, Skill } from "./skill.js";

const HINTS = ["readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"] as const;

/**
 * MCP annotations as skillpact derives them (specification §12). Clients skip prompts on a reassuring hint, so one that
 * would rest on a guess is left out, and MCP's cautious default applies.
 */
export function derivedHints({ permissions }: Pick<Skill, "permissions">, capability: Capability): Data {
  const effects = possibleEffects(capability);
  const hasAny = (...wanted: Effect[]) => wanted.some((effect) => effects.includes(effect));
  const isGuess = (...wanted: Effect[]) => wanted.some((effect) => permissions[effect].guessed);
  const mayHave = (...wanted: Effect[]) => hasAny(...wanted) || (isGuess(...wanted) ? undefined : false);
  const changes = mayHave("write", "send", "spend");
  const isHarmless = capability.destructive === false ? !isGuess("write", "send", "spend") : changes === false;
  return compact({
    readOnlyHint: changes === undefined ? undefined : !changes,
    destructiveHint: capability.destructive || (isHarmless ? false : undefined),
    idempotentHint: capability.idempotent ?? false,
    openWorldHint: mayHave("network", "send", "spend"),
  });
}

/** The four hints of an annotations object, where they are true or false. */
export function hintsIn(annotations: Data | undefined): Data | undefined {
  const given = HINTS.filter((hint) => typeof annotations?.[hint] === "boolean");
  return given.length > 0 ? Object.fromEntries(given.map((hint) => [hint, annotations?.[hint]])) : undefined;
}

/** True when a capability's own hints say that it lacks the effect. */
export function hintsRuleOut({ hints }: Capability, effect: Effect): boolean {
  if (effect === "write") return hints?.readOnlyHint === true;
  return effect === "network" && hints?.openWorldHint === false;
}
