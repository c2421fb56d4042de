import type { Loss } from "@skillshift/schemas";
import type { Assumption } from "../formats/kit/draft.js";
import type { Format } from "../formats/kit/format.js";
import { listed } from "../messages/wording.js";
import { EFFECTS, type Effect, type Permission } from "../model/permissions.js";
import type { Skill } from "../model/skill.js";
import { isWithin } from "../syntax/pointer.js";

/** True when one of the pointers that the user gave a value for settles the matter. */
export function isAnswered({ target, answer = target }: Assumption, given: readonly string[]): boolean {
  return given.some((pointer) => isWithin(answer, pointer));
}

/** The effects whose permission is a guess that the user's own values do not replace. */
export function openGuesses({ permissions }: Skill, target: Format, given: readonly string[]): Effect[] {
  return EFFECTS.filter((effect) => permissions[effect].guessed && !isAnswered(target.permissionAt(effect), given));
}

function describe({ level, scope }: Permission, effect: Effect): string {
  return level === "scoped" ? `${effect} (${listed(scope ?? [])})` : `${level === "none" ? "no" : "any"} ${effect}`;
}

/** One loss for each place of the output that rests on guessed permissions. */
export function guessedPermissions(skill: Skill, target: Format, guesses: readonly Effect[], hint: string): Loss[] {
  const byTarget = new Map<string, string[]>();
  for (const effect of guesses) {
    const at = target.permissionAt(effect).target;
    byTarget.set(at, [...(byTarget.get(at) ?? []), describe(skill.permissions[effect], effect)]);
  }
  return [...byTarget].map(([at, guessed]) => {
    return { kind: "assumed", target: at, message: `${listed(guessed)}: a guess, as the source does not say`, hint };
  });
}

/** The writer's choices that the user has not made in its place. */
export function assumedValues(assumptions: readonly Assumption[], given: readonly string[]): Loss[] {
  return assumptions.flatMap(({ target, answer, message, hint }): Loss[] =>
    message === undefined || isAnswered({ target, answer }, given) ? [] : [{ kind: "assumed", target, message, hint }],
  );
}
