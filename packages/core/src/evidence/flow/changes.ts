// Which lists, records, classes and modules a file changes, under which keys.
import { HOLE } from "../script.js";
import type { Value } from "../values.js";
import { addTo, literal } from "./build.js";
import { type Changes, END, evaluate, evaluateAny, namesOfKey, type Reading } from "./reading.js";
import {
  type Binding,
  type Call,
  type Expr,
  lastName,
  type Module,
  type Namespace,
  type Store,
  sourceOf,
} from "./tree.js";

const MAX_CLASSES = 20;
const MAX_FIELDS = 100;

/** A class and the skill's own classes that it inherits from, nearest first. */
export function lineageOf(start: Namespace, reading: Reading): Namespace[] {
  const classes = new Set([start]);
  for (const { bases } of classes) {
    for (const base of classes.size > MAX_CLASSES ? [] : evaluateAny(bases, reading))
      if (base.kind === "definition") classes.add(base.space);
  }
  return [...classes];
}

/** An instance is its class here, and what it is given is seen by the methods that it inherits. */
function originsOf(value: Value, reading: Reading): readonly (Expr | Namespace)[] {
  if (value.kind === "definition")
    return value.space.kind === "class" ? lineageOf(value.space, reading) : [value.space];
  return (value.kind === "record" || value.kind === "list") && value.origin ? [value.origin] : [];
}

const mayConstruct = ({ callee }: Call) => callee.kind === "definition" || /^(_*[A-Z]|cls$)/.test(lastName(callee));

/** A class with fields and no constructor, such as a dataclass, keeps its arguments as its fields. */
function storesByConstructor({ callee: owner, positional, keywords }: Call, reading: Reading): Store[] {
  return evaluate(owner, reading).flatMap((type) => {
    const lineage = type.kind === "definition" && type.space.kind === "class" ? lineageOf(type.space, reading) : [];
    const fields = lineage.toReversed().flatMap((space) => space.fields.slice(0, MAX_FIELDS));
    if (fields.length === 0 || lineage.some(({ names }) => names.has("__init__"))) return [];
    const names = [
      ...new Set(fields.filter(({ annotation }) => !sourceOf(annotation).includes("ClassVar")).map(({ name }) => name)),
    ];
    const store = (value: Expr, name: string | undefined) => ({
      owner,
      key: name && name !== "**" ? literal(value, name) : undefined,
      value,
    });
    return [
      ...positional.map((value, index) => store(value, value.kind === "spread" ? undefined : names[index])),
      ...[...keywords].map(([name, value]) => store(value, name)),
    ];
  });
}

const overrides = ({ value, mode }: Binding) =>
  mode === "set" && !(value.kind === "definition" && value.defined.role === "constructor");

/** What a file changes. The `reading` must be one that leaves changes out, or each would wait for the others. */
export function changesIn(module: Module, reading: Reading): Map<Expr | Namespace, Changes> {
  const byOrigin = new Map<Expr | Namespace, Map<string, (Expr | undefined)[]>>();
  function note(origins: readonly (Expr | Namespace)[], key: string, value: Expr | undefined): void {
    for (const origin of origins) {
      const changes = byOrigin.get(origin) ?? new Map();
      byOrigin.set(origin, changes);
      addTo(changes, key, value);
    }
  }
  const constructed = module.calls.filter(mayConstruct).flatMap((call) => storesByConstructor(call, reading));
  for (const { owner, key, value } of module.stores.concat(constructed)) {
    const origins = evaluate(owner, reading).flatMap((one) => originsOf(one, reading));
    if (origins.length === 0) continue;
    const names = key === "end" ? [END] : namesOfKey(key, reading).map((name) => (name.includes(HOLE) ? HOLE : name));
    for (const name of names) note(origins, name, value);
  }
  // What a subclass or its mixin sets anew is what the methods of the bases after it find in `self`.
  for (const subclass of module.spaces.filter(({ kind, bases }) => kind === "class" && bases.length > 0)) {
    const lineage = lineageOf(subclass, reading);
    for (const [index, { names }] of lineage.slice(0, subclass.bases.length > 1 ? -1 : 1).entries())
      for (const [name, bindings] of names)
        for (const { value } of bindings.filter(overrides)) note(lineage.slice(index + 1), name, value);
  }
  return byOrigin;
}
