// What dicts, lists and objects hold, with what is stored in them later. The order of those stores is not followed.
import { HOLE } from "../script.js";
import type { Reading } from "./evaluate.js";
import type { Origin, Scope } from "./module.js";
import { MAX_SOURCES } from "./reaching.js";
import { END } from "./stores.js";
import { type Node, split } from "./syntax.js";
import { elementOf, MAX_ITEMS, spread, textOf, textsOf, UNKNOWN, type Value, type Values } from "./values.js";

/** What may be stored under a name. Empty if nothing is. */
export function storedIn(origin: Origin, name: string, reading: Reading): Values {
  return reading.changesTo(origin).flatMap((changes) => {
    const stores = (name !== HOLE && changes.get(name)) || [];
    const valuesOf = () =>
      stores.slice(0, MAX_SOURCES).flatMap(({ value, scope }) => (value ? reading.evaluate(value, scope) : UNKNOWN));
    const named = stores.length > 0 ? reading.once(stores, valuesOf) : [];
    return changes.has(HOLE) || stores.length > MAX_SOURCES ? [...named, ...UNKNOWN] : named;
  });
}

/** `owner[key]`. */
export function entryOf(owner: Value, keys: Values, reading: Reading): Values {
  const written = elementOf(owner, keys);
  if (owner.kind !== "dict") return written;
  return [...written, ...textsOf(keys).flatMap((name) => storedIn(owner.origin, name, reading))];
}

/** `{a: b, **c}`. One that is changed has an entry that is unknown, for whatever goes through all of them. */
export function dictAt(node: Node, scope: Scope, reading: Reading): Values {
  const of = (part: Node | undefined) => (part ? reading.evaluate(part, scope) : UNKNOWN);
  const items = split(node.children);
  const pairs = items.slice(0, MAX_ITEMS).map(([key, , value]) => [of(key).map(textOf)[0] ?? HOLE, of(value)] as const);
  // An unknown key may take the place of any before it.
  const lastUnknown = pairs.findLastIndex(([key]) => key === HOLE);
  const entries = new Map(pairs.map(([key, values], at) => [key, at < lastUnknown ? [...values, ...UNKNOWN] : values]));
  const origin = { node, module: scope.module };
  if (reading.changesTo(origin).length > 0) entries.set(HOLE, UNKNOWN);
  return [{ kind: "dict", entries, origin }, ...(items.length > MAX_ITEMS ? UNKNOWN : [])];
}

/** `[a, *b]`, a tuple or a set. A place that is changed may be anything as well. */
export function listAt(node: Node, scope: Scope, reading: Reading): Values {
  const of = (part: Node | undefined) => (part ? reading.evaluate(part, scope) : UNKNOWN);
  const parts = split(node.children).slice(0, MAX_ITEMS);
  const written = parts
    .flatMap(([first, starred]) => (starred ? spread(of(starred)) : [of(first)]))
    .slice(0, MAX_ITEMS);
  const origin = { node, module: scope.module };
  const changes = node.type === "TupleExpression" ? [] : reading.changesTo(origin);
  const isChanged = (...keys: (string | number)[]) => changes.some((one) => keys.some((key) => one.has(`${key}`)));
  const items = written.map((item, at) => (isChanged(HOLE, at, at - written.length) ? [...item, ...UNKNOWN] : item));
  const longer: Values = isChanged(END, items.length) ? [{ kind: "list", items: [...items, UNKNOWN], origin }] : [];
  return [{ kind: "list", items, origin }, ...longer, ...(parts.length === MAX_ITEMS ? UNKNOWN : [])];
}
