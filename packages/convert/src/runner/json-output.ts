// Looking into the JSON that a command printed.

import { printJson } from "@skillshift/core/internal";
import { isData, own, quote } from "@skillshift/core/kit";
import { diffLines } from "../text/diff.js";

const MAX_DIFF_LINES = 60;
const MAX_UNCLOSED = 200;

function parsed(text: string): { value: unknown } | undefined {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return undefined;
  }
}

/** Where the bracket at `start` is closed, if it is. */
function endOfBrackets(text: string, start: number): number | undefined {
  let [depth, isInString] = [0, false];
  for (let i = start; i < text.length; i++) {
    const character = text[i];
    if (isInString && character === "\\") i++;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === "{" || character === "[") depth++;
    else if ((character === "}" || character === "]") && --depth === 0) return i + 1;
  }
  return undefined;
}

/** The last object or array that has its lines to itself, so not the `[1]` of a log line such as `[1] done`. */
function lastJsonIn(stdout: string): { value: unknown } | undefined {
  let found: { value: unknown } | undefined;
  let [readUpTo, unclosed] = [0, 0];
  for (const { index } of stdout.matchAll(/^[[{]/gm)) {
    if (index < readUpTo) continue;
    const end = endOfBrackets(stdout, index);
    if (end === undefined) {
      if (++unclosed > MAX_UNCLOSED) return undefined;
      continue;
    }
    const lineEnd = stdout.indexOf("\n", end);
    readUpTo = lineEnd === -1 ? stdout.length : lineEnd;
    found = parsed(stdout.slice(index, readUpTo)) ?? found;
  }
  return found ?? parsed(stdout.trimEnd().split("\n").at(-1) ?? "");
}

/** All of the output as one JSON value, or with `lastOnly` the last value among its log lines. */
export function jsonIn(stdout: string, lastOnly = false): { value: unknown } | undefined {
  return parsed(stdout) ?? (lastOnly ? lastJsonIn(stdout) : undefined);
}

/** The keys of a path such as `$.a.b[0]` or `a.b.0`. */
export function keysOfPath(path: string): string[] {
  const steps = path.replace(/^\$(?=$|[.[])/, "").matchAll(/\[["'](.*?)["']\]|[^.[\]]+/g);
  return [...steps].map(([step, quoted]) => quoted ?? step);
}

/** True for a path such as `$.a[*]`, `$..a` or `$.a[?(…)]`, which would mean many values in JSONPath. */
export function hasWildcard(path: string): boolean {
  return /\*|\.\.|\[\?/.test(path.replace(/\[["'].*?["']\]/g, ""));
}

/** The value at a path. A negative index counts from the end. */
export function valueAtPath(value: unknown, path: string): unknown {
  return keysOfPath(path).reduce(
    (holder, key) => (Array.isArray(holder) && /^-\d+$/.test(key) ? holder.at(Number(key)) : own(holder, key)),
    value,
  );
}

/** A copy without what a path names, in which `*` stands for every key or index. */
export function withoutPath(value: unknown, [key, ...rest]: readonly string[]): unknown {
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).flatMap(([name, item]) => {
    if (key !== "*" && key !== name) return [[name, item]];
    return rest.length > 0 ? [[name, withoutPath(item, rest)]] : [];
  });
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** What was expected against what came: in a sentence for scalars, else as a diff. */
export function mismatch(expected: unknown, actual: unknown): string {
  if ([expected, actual].every((value) => typeof value !== "object" || value === null)) {
    return `expected ${quote(expected, 200)}, got ${quote(actual, 200)}`;
  }
  const sortKeys = (_: string, value: unknown) =>
    isData(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  const [before = "", after = ""] = [expected, actual].map(
    (value) => `${printJson(JSON.parse(JSON.stringify(value ?? null, sortKeys)))}\n`,
  );
  const lines = diffLines(before, after)
    .map((line) => (line.startsWith("@@") ? "…" : line.slice(0, 200)))
    .slice(1, MAX_DIFF_LINES);
  return ["differs (- expected, + got)", ...lines].join("\n");
}
