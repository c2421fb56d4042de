import type { ArrayRule, Format } from "../formats/kit/format.js";
import { asData, asList, type Data, equal, isData, own, put, unique } from "../syntax/json.js";
import { below, patternOf } from "../syntax/pointer.js";

/** The original with the changes between two documents that a writer made from it: before the edits, and after. */
export function merge(format: Format, original: Data, before: Data, after: Data): Data {
  function mergeKeyed(
    mine: readonly unknown[],
    was: readonly unknown[],
    now: readonly unknown[],
    at: string,
    keyOf: (item: unknown) => unknown,
  ) {
    const [wasAt, nowAt] = [was, now].map((items) => new Map(items.map((item) => [keyOf(item), item])));
    const kept = mine.flatMap((item, i) => {
      const [from, to] = [wasAt?.get(keyOf(item)), nowAt?.get(keyOf(item))];
      return from === undefined ? [item] : to === undefined ? [] : [mergeValue(item, from, to, below(at, i))];
    });
    return [...kept, ...now.filter((item) => !wasAt?.has(keyOf(item)))];
  }

  function mergeValue(mine: unknown, was: unknown, now: unknown, at: string): unknown {
    if (equal(was, now)) return mine;
    const rule = own(format.arrays, patternOf(at)) as ArrayRule | undefined;
    if (typeof rule === "object" && Array.isArray(mine) && Array.isArray(now)) {
      const keyOf = rule.mergeKey ?? ((item: unknown) => own(item, rule.key));
      const [[onlyWas, ...moreWas], [onlyNow, ...moreNow]] = [asList(was), now];
      const isRenamed =
        !rule.mergeKey && mine.length === 1 && onlyWas && onlyNow && moreWas.length + moreNow.length === 0;
      return isRenamed
        ? [mergeValue(mine[0], onlyWas, onlyNow, below(at, 0))]
        : mergeKeyed(mine, asList(was), now, at, keyOf);
    }
    // An object that the writer leaves out once it is empty may hold more in the original.
    if (!isData(mine) || ![was, now].every((value) => value === undefined || isData(value))) return now;
    const result: Record<string, unknown> = {};
    for (const key of unique([...Object.keys(mine), ...Object.keys(asData(now) ?? {})])) {
      const value = mergeValue(own(mine, key), own(was, key), own(now, key), below(at, key));
      if (value !== undefined) put(result, key, value);
    }
    return now === undefined && Object.keys(result).length === 0 ? undefined : result;
  }

  return mergeValue(original, before, after, "") as Data;
}
