// What an expression may be worth. Each has a few alternatives, and every size is capped.
import { HOLE } from "../script.js";
import type { Call, Module, Origin, Scope } from "./module.js";

export type Value =
  | { readonly kind: "text"; readonly text: string; readonly isPath?: boolean }
  | { readonly kind: "literal"; readonly literal: number | boolean | null }
  | { readonly kind: "list"; readonly items: readonly Values[]; readonly origin?: Origin }
  | { readonly kind: "dict"; readonly entries: ReadonlyMap<string, Values>; readonly origin: Origin }
  | { readonly kind: "definition"; readonly scope: Scope }
  | { readonly kind: "module"; readonly module: Module }
  | External;

/** Something of a library. `httpx.Client(...).get` has the name `httpx.Client.get`, and one call that led to it. */
export interface External {
  readonly kind: "external";
  readonly name: string;
  readonly calls: readonly Call[];
}

export type Values = readonly Value[];

const MAX_ALTERNATIVES = 32;
const MAX_TEXT = 4000;
export const MAX_ITEMS = 200;

const ANYTHING: Value = { kind: "text", text: HOLE };
export const UNKNOWN: Values = [ANYTHING];

/** A text, with a hole for what is past the limit. */
export function text(content: string, isPath?: boolean): Value {
  return { kind: "text", text: content.length > MAX_TEXT ? content.slice(0, MAX_TEXT) + HOLE : content, isPath };
}

/** A name from outside the skill. */
export function external(name: string, calls: readonly Call[] = []): Value {
  return name.length > 200 ? ANYTHING : { kind: "external", name, calls };
}

/** Without repeats. Alternatives past the limit become one that is unknown. */
export function capped(values: Values): Values {
  if (values.length < 2) return values;
  const keyOf = (value: Value) => (value.kind === "text" ? `${value.isPath}${value.text}` : value);
  const distinct = [...new Map(values.map((value) => [keyOf(value), value])).values()];
  return distinct.length > MAX_ALTERNATIVES ? [...distinct.slice(0, MAX_ALTERNATIVES - 1), ANYTHING] : distinct;
}

export const isNone = (value: Value) => value.kind === "literal" && value.literal === null;
export const isPath = (value: Value) => value.kind === "text" && value.isPath === true;

/** As `str()` gives it. */
export function textOf(value: Value): string {
  if (value.kind === "literal" && typeof value.literal === "number") return String(value.literal);
  return value.kind === "text" ? value.text : HOLE;
}

/** At least one. `None` is left out beside others, as it stands for "not given". */
export function textsOf(values: Values): string[] {
  const texts = values.filter((value) => !isNone(value)).map(textOf);
  return texts.length > 0 ? [...new Set(texts)] : [HOLE];
}

/** Every way to write the parts one after another. */
export function concatenated(parts: readonly Values[], asPath?: boolean): Values {
  let results: Values = [text("")];
  for (const part of parts) {
    const ends = textsOf(part);
    // Where there are too many, the start is kept, as it holds the host or the program.
    const kept = results.length * ends.length > MAX_ALTERNATIVES ? [HOLE] : ends;
    results = results.flatMap((start) => kept.map((end) => text(textOf(start) + end, asPath)));
  }
  return results;
}

/** The parts with a separator between them. */
export function joinedBy(separator: string, parts: readonly Values[], asPath?: boolean): Values {
  return concatenated(parts.flatMap((part) => [[text(separator)], part]).slice(1), asPath);
}

/** What a loop over it goes through. */
export function itemsOf(value: Value): readonly Values[] {
  if (value.kind === "dict") return [...value.entries.keys()].map((key) => [text(key)]);
  if (value.kind === "text" && value.isPath) return [[text(HOLE, true)]];
  return value.kind === "list" ? value.items : [value.kind === "external" ? [value] : UNKNOWN];
}

export const list = (items: readonly Values[]): Value => ({ kind: "list", items: items.slice(0, MAX_ITEMS) });

/** The items of whichever list it is, place by place. */
export function spread(values: Values): Values[] {
  const lists = values.filter((value) => !isNone(value)).map(itemsOf);
  const length = Math.max(0, ...lists.map((items) => items.length));
  return Array.from({ length }, (_, index) => capped(lists.flatMap((items) => items[index] ?? [])));
}

/** `left + right`. */
export function sum(left: Values, right: Values): Values {
  if (![...left, ...right].some(({ kind }) => kind === "list")) return concatenated([left, right]);
  const rest = spread(right);
  return left.filter((value) => !isNone(value)).map((value) => list([...itemsOf(value), ...rest]));
}

/** `value[key]`. A key that is not known may be any of them. */
export function elementOf(value: Value, keys: Values): Values {
  const names = textsOf(keys);
  const isKnown = !names.some((name) => name.includes(HOLE));
  if (value.kind === "dict")
    return isKnown ? names.flatMap((name) => value.entries.get(name) ?? UNKNOWN) : [...value.entries.values()].flat();
  if (value.kind === "list")
    return isKnown ? names.flatMap((name) => value.items.at(Number(name)) ?? UNKNOWN) : value.items.flat();
  return itemsOf(value).flat();
}

/** As JSON would hold it, if it is wholly known. */
export function constantOf(values: Values, depth = 0): unknown {
  const [value] = values;
  if (!value || values.length > 1) return undefined;
  if (value.kind === "literal") return value.literal ?? undefined;
  if (value.kind === "text") return value.text.includes(HOLE) ? undefined : value.text;
  if (depth > 0 || (value.kind !== "list" && value.kind !== "dict")) return undefined;
  const items = itemsOf(value).map((item) => constantOf(item, 1));
  return items.includes(undefined) ? undefined : items;
}
