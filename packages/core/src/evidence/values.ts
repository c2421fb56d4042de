// What an expression may be. Each has a short list of alternatives, and every size is capped.
import type { Call, Expr, Namespace } from "./flow/tree.js";
import { HOLE } from "./script.js";
import { ofVariable, resolved, trace, untraced } from "./traces.js";

export type Value =
  | Text
  | { readonly kind: "literal"; readonly literal: number | boolean | null }
  /** One word of the command line, where 0 is the first, or with `isCut` a part of one. It was held under `names`. */
  | { readonly kind: "argument"; readonly at?: number; readonly isCut?: boolean; readonly names: readonly string[] }
  /** The words of the command line from one on. */
  | { readonly kind: "arguments"; readonly from: number }
  /** A variable of the environment. */
  | { readonly kind: "variable"; readonly name: string }
  | { readonly kind: "list"; readonly items: readonly Values[]; readonly origin?: Expr }
  | Entries
  /** A function, a class or a module of the skill. */
  | { readonly kind: "definition"; readonly space: Namespace }
  | External;

export interface Text {
  readonly kind: "text";
  /** With a `HOLE` for each part that is not known. */
  readonly text: string;
  /** The same, with the origin of each hole that has one. */
  readonly traced: string;
  readonly isPath: boolean;
  /** The literal that it comes from. */
  readonly origin?: Expr;
  /** The data of which it is the JSON. */
  readonly json?: Values;
}

/** A dict or an object. Its entries are worked out when they are asked for. */
export interface Entries {
  readonly kind: "record";
  readonly origin: Expr;
  /** With a `HOLE` if it may have more. */
  keys(): readonly string[];
  /** Empty where it plainly lacks the key. */
  get(key: string): Values;
  /** Something may be stored under the key after it is made. */
  isChanged(key: string): boolean;
}

/** Something of a library. `httpx.Client(...).get` has the name `httpx.Client.get`, and one call that led to it. */
export interface External {
  readonly kind: "external";
  readonly name: string;
  readonly calls: readonly Call[];
  /** Undefined for the runtime's own. */
  readonly package?: string;
  /** For `import.meta`: the file that it is of. */
  readonly file?: string;
}

/** Empty for what is not given. */
export type Values = readonly Value[];

const MAX_ALTERNATIVES = 64;
const MAX_TEXT = 4000;
export const MAX_ITEMS = 200;

/** A text, with a hole for what is past the limit. */
export function text(content: string, isPath = false, origin?: Expr, json?: Values): Text {
  const traced = content.length > MAX_TEXT ? content.slice(0, MAX_TEXT) + HOLE : content;
  return { kind: "text", text: untraced(traced), traced, isPath, origin, json };
}

const ANYTHING: Value = text(HOLE);
export const UNKNOWN: Values = [ANYTHING];

export function list(items: readonly Values[], origin?: Expr): Value {
  return { kind: "list", items: items.length > MAX_ITEMS ? items.slice(0, MAX_ITEMS) : items, origin };
}

export const argument = (at?: number, isCut?: boolean, names: readonly string[] = []): Value => ({
  kind: "argument",
  at,
  isCut,
  names,
});

export const isNone = (value: Value) => value.kind === "literal" && value.literal === null;
/** `None`, `null` or `false`, with which an option is turned off. */
export const isOff = (value: Value) => value.kind === "literal" && (value.literal === null || value.literal === false);
export const isPath = (value: Value) => value.kind === "text" && value.isPath;
export const isArgument = (value: Value) => value.kind === "argument";
export const isList = (value: Value) => value.kind === "list";
/** Those that are given. */
export const withoutNone = (values: Values): Values => values.filter((value) => !isNone(value));
export const isNamed = (values: Values, name: string) =>
  values.some((value) => value.kind === "external" && value.name === name);

function isSame(one: Value, other: Value): boolean {
  if (one === other) return true;
  switch (one.kind) {
    case "text":
      return (
        other.kind === "text" && one.traced === other.traced && one.isPath === other.isPath && one.json === other.json
      );
    case "literal":
      return other.kind === "literal" && one.literal === other.literal;
    case "external":
      return other.kind === "external" && one.name === other.name && one.calls.length + other.calls.length === 0;
    case "definition":
      return other.kind === "definition" && one.space === other.space;
    default:
      return false;
  }
}

/** Without repeats. Alternatives past the limit become one that is unknown. */
export function capped(values: Values): Values {
  if (values.length < 2) return values;
  const distinct: Value[] = [];
  for (const value of values) {
    if (distinct.some((other) => isSame(value, other))) continue;
    if (distinct.length === MAX_ALTERNATIVES) return distinct.with(-1, ANYTHING);
    distinct.push(value);
  }
  return distinct;
}

/** The alternatives of both. */
export function both(first: Values, second: Values): Values {
  return first.length === 0 ? second : second.length === 0 ? first : first.concat(second);
}

/** What `step` gives for each alternative. It does what `flatMap` does, which takes several times as long. */
export function across<T>(alternatives: readonly T[], step: (alternative: T) => Values): Values {
  if (alternatives.length === 1) return step(alternatives[0] as T);
  const all: Value[] = [];
  for (const alternative of alternatives) for (const value of step(alternative)) all.push(value);
  return all;
}

/** As it would be printed. */
export function textOf(value: Value): string {
  if (value.kind === "literal" && typeof value.literal === "number") return String(value.literal);
  return value.kind === "text" ? value.text : HOLE;
}

/** The same, with the origins of its holes. */
export function tracedOf(value: Value): string {
  if (value.kind === "variable") return ofVariable(value.name);
  if (value.kind !== "argument") return value.kind === "text" ? value.traced : textOf(value);
  return trace("given", [...value.names, ...(Number.isInteger(value.at) ? [`${value.at}`] : [])]);
}

/** Each once. `None` and `null` are left out, as they stand for "not given". */
export function textsIfAny(values: Values, spell = textOf): string[] {
  const texts: string[] = [];
  for (const value of values) {
    const spelt = spell(value);
    if (!isNone(value) && !texts.includes(spelt)) texts.push(spelt);
  }
  return texts;
}

/** The same, and a hole where there is none. */
export function textsOf(values: Values, spell = textOf): string[] {
  const texts = textsIfAny(values, spell);
  return texts.length > 0 ? texts : [HOLE];
}

const originOf = (value: Value | undefined) => (value?.kind === "text" ? value.origin : undefined);

function combine(parts: readonly Values[], join: (start: string, end: string) => string[], asPath?: boolean): Values {
  let results: Values | undefined;
  for (const part of parts) {
    const given = withoutNone(part);
    // Where there are too many, the start is kept, as it holds the host or the program.
    const ends = given.length === 0 || (results?.length ?? 1) * given.length > MAX_ALTERNATIVES ? UNKNOWN : given;
    const longer: Value[] = [];
    for (const start of results ?? [undefined])
      for (const end of ends) {
        const origin = originOf(end) ?? originOf(start);
        for (const all of start ? join(tracedOf(start), tracedOf(end)) : [tracedOf(end)])
          longer.push(text(all, asPath, origin));
      }
    results = capped(longer);
  }
  return results ?? [text("", asPath)];
}

/** Beside other values, an empty text stands for a path that is not given yet. */
export function withoutEmpty(values: Values): Values {
  const given = values.filter((value) => value.kind !== "text" || value.text !== "");
  return given.length > 0 ? given : values;
}

/** Every way to write the parts one after another, with a separator between them. */
export function joined(parts: readonly Values[], separator = "", asPath?: boolean): Values {
  const [first = [], second = []] = parts;
  const isJsonLine = first.every((value) => value.kind === "text" && value.json) && textsOf(second).join() === "\n";
  if (isJsonLine && parts.length === 2) return first;
  return combine(parts, (start, end) => [start + separator + end], asPath);
}

/** The same for the parts of a path, where one that is absolute takes the place of those before it. */
export const resolvedPath = (parts: readonly Values[], asPath?: boolean): Values => combine(parts, resolved, asPath);

/** What a loop over it goes through. */
export function itemsOf(value: Value): readonly Values[] {
  if (value.kind === "record") return value.keys().map((key) => [text(key)]);
  if (value.kind === "arguments") return [[argument()]];
  if (value.kind === "list") return value.items;
  // A list of paths is taken for any one of them.
  const isPartlyKnown = value.kind === "text" && value.traced !== HOLE && value.text.includes(HOLE);
  return [value.kind === "external" || isPartlyKnown || isPath(value) ? [value] : UNKNOWN];
}

/** Any item of any of these. */
export const eachOf = (values: Values): Values =>
  capped(across(values, (value) => (isNone(value) ? [] : across(itemsOf(value), (item) => item))));

/** The items of whichever list it is, place by place. */
export function spread(values: Values): Values[] {
  const lists = withoutNone(values).map(itemsOf);
  const longest = lists.reduce((most, items) => (items.length > most.length ? items : most), []);
  return longest.map((_, index) => capped(across(lists, (items) => items[index] ?? [])));
}

/** `left + right`. */
export function sum(left: Values, right: Values): Values {
  if (!left.some(isList) && !right.some(isList)) return joined([left, right]);
  const rest = spread(right);
  return withoutNone(left).map((value) => list([...itemsOf(value), ...rest]));
}

/** As JSON would hold it, if it is wholly known. A record counts as the list of its keys. */
export function constantOf(values: Values, depth = 0): unknown {
  const [value] = values;
  if (!value || values.length > 1) return undefined;
  if (value.kind === "literal") return value.literal ?? undefined;
  if (value.kind === "text") return value.text.includes(HOLE) ? undefined : value.text;
  if (depth > 0 || (value.kind !== "list" && value.kind !== "record")) return undefined;
  const items = itemsOf(value).map((item) => constantOf(item, 1));
  return items.includes(undefined) ? undefined : items;
}
