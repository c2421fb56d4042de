import { listed } from "../messages/wording.js";
import { EFFECTS, type Effect, isUnknown, type Permission, type Permissions } from "../model/permissions.js";
import { covers, type Scope, uncovered } from "../model/scope.js";
import type { UnplacedChange } from "./change.js";

const ASKS = { never: 0, session: 1, each: 2 } as const;

const reachInWords = (effect: Effect, scope: Scope) => (scope ? `${effect} (${listed(scope)})` : `any ${effect}`);

/** How the reach of one effect has changed. Undefined is no limit. */
export function* scopeChanges(effect: Effect, before: Scope, after: Scope): Generator<UnplacedChange> {
  if (!covers(effect, before, after)) {
    const more = after && uncovered(effect, before ?? [], after);
    const message = more
      ? `${effect} also reaches ${listed(more)}`
      : `${effect} has no limit, and was ${listed(before ?? [])} only`;
    if (more?.length !== 0) yield { kind: "widened", message };
  }
  if (after && !covers(effect, after, before)) {
    const fewer = before && uncovered(effect, after, before);
    const message = fewer ? `${effect} no longer reaches ${listed(fewer)}` : `${effect} is limited to ${listed(after)}`;
    if (fewer?.length !== 0) yield { kind: "narrowed", message };
  }
}

function* effectChanges(effect: Effect, before: Permission, after: Permission): Generator<UnplacedChange> {
  const guess = after.guessed ? ", going by its hints or its code" : "";
  if (before.level === "none" || after.level === "none") {
    if (after.level !== "none")
      yield { kind: "widened", message: `gains ${reachInWords(effect, after.scope)}${guess}` };
    if (before.level !== "none") yield { kind: "narrowed", message: `no longer has ${effect}${guess}` };
    return;
  }
  yield* scopeChanges(effect, before.scope, after.scope);
  const [asked, asks] = [before.confirm ?? "never", after.confirm ?? "never"];
  if (asked !== asks)
    yield {
      kind: ASKS[asks] < ASKS[asked] ? "widened" : "narrowed",
      message: `confirm for ${effect} is "${asks}", and was "${asked}"`,
    };
}

/** The changes to what the skill as a whole may do. */
export function permissionChanges(before: Permissions, after: Permissions): UnplacedChange[] {
  const changes = EFFECTS.flatMap((effect) =>
    [...effectChanges(effect, before[effect], after[effect])].map((change) => ({
      ...change,
      part: `/permissions/${effect}`,
    })),
  );
  const opened = EFFECTS.filter(
    (effect) => before[effect].level === "none" && !before[effect].guessed && isUnknown(after[effect]),
  );
  return opened.length > 0
    ? [...changes, { kind: "widened", message: `no longer rules out ${listed(opened)}`, part: "/permissions" }]
    : changes;
}
