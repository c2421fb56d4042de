// The three-way merge of a whole document. The base and the edited side are the writer's output before and after the
// edits. Only their difference is done to the user's own document, so all that the writer knows nothing of stays:
//
//   original  { "version": "1.0.0", "x-team": "a" }
//   base      { "version": "1.0.0" }      edited  { "version": "1.1.0" }
//   result    { "version": "1.1.0", "x-team": "a" }
import { type ArrayRule, arrayRuleAt, type Format } from "../formats/kit/format.js";
import { asData, asList, type Data, equal, isData, own, put, unique, unlessEmpty } from "../syntax/json.js";
import { below } from "../syntax/pointer.js";
import { asLists, mergeItems, type Sides } from "./three-way.js";

type KeyedRule = Exclude<ArrayRule, "set">;

function mergeKeyed(format: Format, at: string, rule: KeyedRule, lists: Sides<readonly unknown[]>): unknown[] {
  const { original, base, edited } = lists;
  // One item in each list is the same item, even under a new key.
  if (!rule.mergeKey && [original, base, edited].every((list) => list.length === 1))
    return [mergeValue(format, below(at, 0), { original: original[0], base: base[0], edited: edited[0] })];

  const keyOf = rule.mergeKey ?? ((item: unknown) => own(item, rule.key));
  const baseByKey = new Map(base.map((item) => [keyOf(item), item]));
  const editedByKey = new Map(edited.map((item) => [keyOf(item), item]));
  const kept = original.flatMap((item, i) => {
    const key = keyOf(item);
    if (!baseByKey.has(key)) return [item];
    if (!editedByKey.has(key)) return [];
    return [
      mergeValue(format, below(at, i), { original: item, base: baseByKey.get(key), edited: editedByKey.get(key) }),
    ];
  });
  return [...kept, ...edited.filter((item) => !baseByKey.has(keyOf(item)))];
}

function mergeObject(format: Format, at: string, original: Data, { base, edited }: Sides): Data | undefined {
  const result: Record<string, unknown> = {};
  for (const key of unique([...Object.keys(original), ...Object.keys(asData(edited) ?? {})])) {
    const sides = { original: own(original, key), base: own(base, key), edited: own(edited, key) };
    const value = mergeValue(format, below(at, key), sides);
    if (value !== undefined) put(result, key, value);
  }
  // An object that the writer leaves out once it is empty may hold more in the original.
  return edited === undefined ? unlessEmpty(result) : result;
}

function mergeValue(format: Format, at: string, sides: Sides): unknown {
  const { original, base, edited } = sides;
  if (equal(base, edited)) return original;
  const rule = arrayRuleAt(format, at);
  if (typeof rule === "object" && Array.isArray(original) && Array.isArray(edited))
    return mergeKeyed(format, at, rule, { original, base: asList(base), edited });
  // Items without a key, such as examples, may hold more than the writer knows of too.
  const lists = asLists(sides);
  if (lists?.original.every(isData) && !equal(original, base)) return mergeItems(lists);
  const areObjects = [base, edited].every((value) => value === undefined || isData(value));
  return isData(original) && areObjects ? mergeObject(format, at, original, sides) : edited;
}

/** The original with the changes between two documents that a writer made from it. */
export function merge(format: Format, sides: Sides<Data>): Data {
  return mergeValue(format, "", sides) as Data;
}
