// What only one format states, compared between two documents of that format.
import type { Term } from "../formats/kit/term.js";
import { partOf } from "../model/skill.js";
import type { Source } from "../read/source.js";
import { unique } from "../syntax/json.js";
import { capabilityName } from "./capabilities.js";
import type { ChangeKind, UnplacedChange } from "./change.js";

type Wording = {
  readonly verb: string;
  readonly gained: ChangeKind;
  readonly lost: ChangeKind;
  readonly part?: string;
};

const placeIn = ({ main }: Source, pointer: string) => ({ pointer, file: main.file, line: main.locate(pointer)?.line });

const ROLES: Readonly<Record<Term["role"], Wording>> = {
  grant: { verb: "has", gained: "widened", lost: "narrowed", part: "/permissions" },
  demand: { verb: "needs", gained: "breaking", lost: "narrowed", part: "/requirements" },
  option: { verb: "makes use of", gained: "added", lost: "narrowed" },
  offer: { verb: "supports", gained: "added", lost: "breaking" },
};

function termsOf({ format, main, skill }: Source) {
  return (format.terms?.(main.data) ?? []).map((term) => {
    const owner = term.capability === undefined ? undefined : skill.capabilities[term.capability];
    return { ...term, owner };
  });
}

/** The terms of one side that the other lacks. Those of a whole effect or capability that it lacks are told with that. */
function onlyIn(side: Source, other: Source, way: "gained" | "lost"): UnplacedChange[] {
  const keyOf = (...parts: unknown[]) => JSON.stringify(parts);
  const stated = new Set(termsOf(other).map(({ role, owner, text }) => keyOf(role, owner?.id, text)));
  const ids = new Set(other.skill.capabilities.map(({ id }) => id));
  return termsOf(side).flatMap(({ role, text, within = text, effect, owner, pointer }) => {
    const isStated = [text, within].some((wording) => stated.has(keyOf(role, owner?.id, wording)));
    // An option that became a demand, or that was one, is told as that demand.
    const isDemand = role === "option" && stated.has(keyOf("demand", owner?.id, text));
    const isTold = (effect && other.skill.permissions[effect].level === "none") || (owner && !ids.has(owner.id));
    if (isStated || isDemand || isTold) return [];
    const { verb, part, [way]: kind } = ROLES[role];
    const message = `${way === "lost" ? "no longer " : ""}${verb} ${text}`;
    const change = { kind, message, capability: owner && capabilityName(owner, side.skill) };
    if (pointer === undefined) return { ...change, part: owner ? partOf(owner) : part };
    return way === "gained" ? { ...change, ...placeIn(side, pointer) } : change;
  });
}

function sharedWith(terms: readonly Term[], others: readonly Term[]): Term[] {
  const texts = new Set(others.map(({ text }) => text));
  return terms.filter(({ text }) => texts.has(text));
}

/** The sequences whose steps run in another order. A step that comes or goes moves no other. */
function reordered(before: Source, after: Source): UnplacedChange[] {
  const [old, next] = [termsOf(before), termsOf(after)];
  return unique(next.flatMap(({ stepOf = [] }) => stepOf)).flatMap((sequence): UnplacedChange[] => {
    const stepsIn = (terms: readonly Term[]) => terms.filter(({ stepOf }) => stepOf?.includes(sequence));
    const [was, now] = [sharedWith(stepsIn(old), stepsIn(next)), sharedWith(stepsIn(next), stepsIn(old))];
    const moved = now.find(({ text }, i) => text !== was[i]?.text);
    if (!moved) return [];
    const { pointer } = moved;
    const place = pointer === undefined ? {} : placeIn(after, pointer);
    return [{ kind: "breaking", message: `runs ${sequence} in another order`, ...place }];
  });
}

export function termChanges(before: Source, after: Source): UnplacedChange[] {
  return [...onlyIn(after, before, "gained"), ...onlyIn(before, after, "lost"), ...reordered(before, after)];
}
