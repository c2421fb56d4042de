// A guess stays a guess through every conversion. A format with no word for that lists the effects under a key of ours.
import { byEffect, EFFECTS, type Effect, isEffect, type Permissions } from "../../model/permissions.js";
import { asList, type Data, unlessEmpty } from "../../syntax/json.js";
import { withValue } from "../../syntax/pointer.js";
import type { Draft } from "./draft.js";

export const MARKER = "x-unconfirmed";

/** The list for a writer to put under `MARKER`: those of the effects that it can show which are still a guess. */
export function markerFor({ unconfirmed }: Draft, shown: readonly Effect[] = EFFECTS): Effect[] | undefined {
  return unlessEmpty(unconfirmed.filter((effect) => shown.includes(effect)));
}

/** The permissions, with those marked as guesses that the document lists. A list that cannot be read marks them all. */
export function withMarkedGuesses(permissions: Permissions, data: Data): Permissions {
  const marked = data[MARKER] ?? [];
  const effects = Array.isArray(marked) && marked.every(isEffect) ? marked : EFFECTS;
  return byEffect((effect) =>
    effects.includes(effect) ? { ...permissions[effect], guessed: true } : permissions[effect],
  );
}

/** The document without these effects in its list, or without the list. */
export function withoutMarker(data: Data, effects?: readonly Effect[]): Data {
  const marked = asList(data[MARKER]);
  const rest = effects ? marked.filter((effect) => !effects.includes(effect as Effect)) : [];
  if (effects && rest.length === marked.length) return data;
  return withValue(data, `/${MARKER}`, unlessEmpty(rest));
}
