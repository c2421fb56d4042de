// A restore is a three-way merge. This file has its three sides, and merges plain data and lists:
//
//   original  { "tags": ["a"], "x-team": "b" }   what the envelope carries
//   base      { "tags": ["a"] }                  what was written from that, in a format that holds less
//   edited    { "tags": ["a", "c"] }             what the user has made of the base
//   result    { "tags": ["a", "c"], "x-team": "b" }
import canonicalize from "canonicalize";
import { asData, type Data, equal, groupBy, isData, own, put, unique } from "../syntax/json.js";

/** The sides of a merge. What differs between `base` and `edited` is done to `original`. */
export interface Sides<T = unknown> {
  /** As the envelope has it. */
  readonly original: T;
  /** As the visible document would have it unedited. */
  readonly base: T;
  /** As the visible document has it. */
  readonly edited: T;
}

/** The same text for values that differ only in the order of their keys and lists, at any depth. */
export function unordered(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(unordered).sort()}]`;
  if (!isData(value)) return canonicalize(value) ?? "";
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{${entries.map(([key, item]) => JSON.stringify(key) + unordered(item)).sort()}}`;
}

/** The original object, with `merge` applied to each key that was edited. */
export function mergeEntries({ original, base, edited }: Sides<Data>, merge: (sides: Sides, key: string) => unknown) {
  const result: Record<string, unknown> = {};
  for (const key of unique([...Object.keys(original), ...Object.keys(edited)])) {
    const sides = { original: own(original, key), base: own(base, key), edited: own(edited, key) };
    const value = equal(sides.base, sides.edited) ? sides.original : merge(sides, key);
    if (value !== undefined) put(result, key, value);
  }
  return result;
}

/** The three sides, if each is an object. */
export function asObjects({ original, base, edited }: Sides): Sides<Data> | undefined {
  return isData(original) && isData(base) && isData(edited) ? { original, base, edited } : undefined;
}

/** The three sides, if each is a list. */
export function asLists({ original, base, edited }: Sides): Sides<readonly unknown[]> | undefined {
  return Array.isArray(original) && Array.isArray(base) && Array.isArray(edited)
    ? { original, base, edited }
    : undefined;
}

/** The original data with the keys that were edited, at any depth. */
export function mergeData(sides: Sides): unknown {
  if (equal(sides.base, sides.edited)) return sides.original;
  const objects = asObjects(sides);
  return objects ? mergeEntries(objects, mergeData) : sides.edited;
}

function sharedEntries(a: unknown, b: unknown): number {
  return Object.entries(asData(a) ?? {}).filter(([key, item]) => equal(item, own(b, key))).length;
}

/** By index in `from`, the index of its item in `to`: an equal one, else the most similar, else the one in its stead. */
function pairUp(from: readonly unknown[], to: readonly unknown[]): Map<number, number> {
  const pairs = new Map<number, number>();
  const free = new Set(to.keys());
  const unpaired = () => [...from.keys()].filter((i) => !pairs.has(i));
  function pair(i: number, j: number | undefined): void {
    if (j !== undefined && free.delete(j)) pairs.set(i, j);
  }
  const byText = groupBy([...to.keys()], (j) => unordered(to[j]));
  for (const i of unpaired()) pair(i, byText.get(unordered(from[i]))?.shift());
  const candidates = unpaired()
    .filter((i) => isData(from[i]))
    .flatMap((i) => [...free].map((j) => ({ i, j, shared: sharedEntries(from[i], to[j]) })));
  for (const { i, j, shared } of candidates.sort((a, b) => b.shared - a.shared))
    if (shared > 0 && !pairs.has(i)) pair(i, j);
  const rest = [...free];
  if (rest.length === from.length - pairs.size) for (const i of unpaired()) pair(i, rest.shift());
  return pairs;
}

/** The original list in its own order: its items with their edits, less those that were removed, plus the added ones. */
export function mergeItems({ original, base, edited }: Sides<readonly unknown[]>, merge = mergeData): unknown[] {
  const baseAt = original.length === base.length ? new Map(original.map((_, i) => [i, i])) : pairUp(original, base);
  const editedAt = pairUp(base, edited);
  const kept = original.flatMap((item, i) => {
    const was = baseAt.get(i);
    if (was === undefined) return [item];
    const now = editedAt.get(was);
    return now === undefined ? [] : [merge({ original: item, base: base[was], edited: edited[now] })];
  });
  const paired = new Set(editedAt.values());
  return [...kept, ...edited.filter((_, j) => !paired.has(j))];
}
