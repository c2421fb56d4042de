// Making an edit to plain data and to lists, where the editor saw only a picture of them.
import canonicalize from "canonicalize";
import { asData, type Data, equal, groupBy, isData, own, put, unique } from "../syntax/json.js";

/** One thing, three times: the edit is what lies between `written` and `shown`, and it is made to `carried`. */
export interface Views<T = unknown> {
  /** As the envelope has it. */
  readonly carried: T;
  /** As the visible document would have it unedited. */
  readonly written: T;
  /** As the visible document has it. */
  readonly shown: T;
}

/** The same text for values that differ only in the order of their keys and lists, at any depth. */
export function unordered(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(unordered).sort()}]`;
  if (!isData(value)) return canonicalize(value) ?? "";
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{${entries.map(([key, item]) => JSON.stringify(key) + unordered(item)).sort()}}`;
}

/** The carried object with `edit` made to the views of each key. */
export function editEntries({ carried, written, shown }: Views<Data>, edit: (views: Views, key: string) => unknown) {
  const result: Record<string, unknown> = {};
  for (const key of unique([...Object.keys(carried), ...Object.keys(shown)])) {
    const views = { carried: own(carried, key), written: own(written, key), shown: own(shown, key) };
    const value = equal(views.written, views.shown) ? views.carried : edit(views, key);
    if (value !== undefined) put(result, key, value);
  }
  return result;
}

/** The three views, if each is an object. */
export function asObjects({ carried, written, shown }: Views): Views<Data> | undefined {
  return isData(carried) && isData(written) && isData(shown) ? { carried, written, shown } : undefined;
}

/** The three views, if each is a list. */
export function asLists({ carried, written, shown }: Views): Views<readonly unknown[]> | undefined {
  return Array.isArray(carried) && Array.isArray(written) && Array.isArray(shown)
    ? { carried, written, shown }
    : undefined;
}

/** The carried data with the keys that were edited, at any depth. */
export function editData(views: Views): unknown {
  if (equal(views.written, views.shown)) return views.carried;
  const objects = asObjects(views);
  return objects ? editEntries(objects, editData) : views.shown;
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

/** The carried list in its own order: its items with their edits, less those that were removed, plus the added ones. */
export function editItems({ carried, written, shown }: Views<readonly unknown[]>, edit = editData): unknown[] {
  const writtenAt =
    carried.length === written.length ? new Map(carried.map((_, i) => [i, i])) : pairUp(carried, written);
  const shownAt = pairUp(written, shown);
  const kept = carried.flatMap((item, i) => {
    const was = writtenAt.get(i);
    if (was === undefined) return [item];
    const now = shownAt.get(was);
    return now === undefined ? [] : [edit({ carried: item, written: written[was], shown: shown[now] })];
  });
  const paired = new Set(shownAt.values());
  return [...kept, ...shown.filter((_, j) => !paired.has(j))];
}
