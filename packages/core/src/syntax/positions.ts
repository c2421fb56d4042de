import type { Finding } from "../messages/finding.js";
import { compact, own } from "./json.js";
import { keysOf } from "./pointer.js";

export interface Position {
  readonly line: number;
  readonly column: number;
}

/** For each parsed object or array, where in the text each of its keys or items starts. */
export type Offsets = Map<unknown, Map<string, number>>;

/** Data with the way back to its place in the text. */
export interface Parsed {
  readonly data: unknown;
  readonly syntax: "json" | "yaml" | "markdown" | "custom";
  /** Where a pointer, or else its nearest ancestor, stands. Data that never was text has no places. */
  readonly locate: (pointer: string) => Position | undefined;
  /** What was read although the syntax forbids it, or may not be what the author meant. */
  readonly findings: readonly Finding[];
}

/** Turns offsets in `text` into lines and columns, both from 1. */
export function positionsIn(text: string): (offset: number) => Position {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= lineStarts(text);
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}

/** The offset at which each line starts. */
export function lineStarts(text: string): number[] {
  const starts = [0];
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) starts.push(end + 1);
  return starts;
}

/** The `locate` of a parsed document. */
export function locator(text: string, data: unknown, offsets: Offsets): Parsed["locate"] {
  const positionOf = positionsIn(text);
  return (pointer) => {
    let [value, offset] = [data, 0];
    for (const key of keysOf(pointer)) {
      offset = offsets.get(value)?.get(key) ?? offset;
      value = own(value, key);
    }
    return positionOf(offset);
  };
}

/** Gives findings or losses their file, line and column. One that names a file already is left alone. */
export function placed<T extends { pointer?: string; file?: string }>(
  items: readonly T[],
  { locate, file }: { readonly locate: Parsed["locate"]; readonly file?: string },
): T[] {
  return items.map((item) => {
    if (item.file !== undefined) return item;
    const position = item.pointer === undefined || "line" in item ? undefined : locate(item.pointer);
    const copy: T & { line?: number; column?: number } = compact(item);
    if (file !== undefined) copy.file = file;
    if (position) [copy.line, copy.column] = [position.line, position.column];
    return copy;
  });
}
