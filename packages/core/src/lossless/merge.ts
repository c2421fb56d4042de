// A three-way merge. The writer's output before and after the edits shows what changed, and only that is done to the
// user's own document, so all that the writer knows nothing of stays:
//
//   original  { "version": "1.0.0", "x-team": "a" }
//   before    { "version": "1.0.0" }      after  { "version": "1.1.0" }
//   result    { "version": "1.1.0", "x-team": "a" }
import { type ArrayRule, arrayRuleAt, type Format } from "../formats/kit/format.js";
import { asData, asList, type Data, equal, isData, own, put, unique, unlessEmpty } from "../syntax/json.js";
import { below } from "../syntax/pointer.js";
import { asLists, editItems } from "./views.js";

interface Versions<T = unknown> {
  readonly original: T;
  readonly before: T;
  readonly after: T;
}

type KeyedRule = Exclude<ArrayRule, "set">;

function mergeKeyed(format: Format, at: string, rule: KeyedRule, lists: Versions<readonly unknown[]>): unknown[] {
  const { original, before, after } = lists;
  // One item in each list is the same item, even under a new key.
  if (!rule.mergeKey && [original, before, after].every((list) => list.length === 1))
    return [mergeValue(format, below(at, 0), { original: original[0], before: before[0], after: after[0] })];

  const keyOf = rule.mergeKey ?? ((item: unknown) => own(item, rule.key));
  const beforeByKey = new Map(before.map((item) => [keyOf(item), item]));
  const afterByKey = new Map(after.map((item) => [keyOf(item), item]));
  const kept = original.flatMap((item, i) => {
    const key = keyOf(item);
    if (!beforeByKey.has(key)) return [item];
    if (!afterByKey.has(key)) return [];
    return [
      mergeValue(format, below(at, i), { original: item, before: beforeByKey.get(key), after: afterByKey.get(key) }),
    ];
  });
  return [...kept, ...after.filter((item) => !beforeByKey.has(keyOf(item)))];
}

function mergeObject(format: Format, at: string, original: Data, { before, after }: Versions): Data | undefined {
  const result: Record<string, unknown> = {};
  for (const key of unique([...Object.keys(original), ...Object.keys(asData(after) ?? {})])) {
    const versions = { original: own(original, key), before: own(before, key), after: own(after, key) };
    const value = mergeValue(format, below(at, key), versions);
    if (value !== undefined) put(result, key, value);
  }
  // An object that the writer leaves out once it is empty may hold more in the original.
  return after === undefined ? unlessEmpty(result) : result;
}

function mergeValue(format: Format, at: string, versions: Versions): unknown {
  const { original, before, after } = versions;
  if (equal(before, after)) return original;
  const rule = arrayRuleAt(format, at);
  if (typeof rule === "object" && Array.isArray(original) && Array.isArray(after))
    return mergeKeyed(format, at, rule, { original, before: asList(before), after });
  // Items without a key, such as examples, may hold more than the writer knows of too.
  const lists = asLists({ carried: original, written: before, shown: after });
  if (lists?.carried.every(isData) && !equal(original, before)) return editItems(lists);
  const areObjects = [before, after].every((value) => value === undefined || isData(value));
  return isData(original) && areObjects ? mergeObject(format, at, original, versions) : after;
}

/** The original with the changes between two documents that a writer made from it. */
export function merge(format: Format, versions: Versions<Data>): Data {
  return mergeValue(format, "", versions) as Data;
}
