// Which dicts, lists, classes and modules a file changes, under which keys.
import { HOLE } from "../script.js";
import type { Reading } from "./evaluate.js";
import { add, type Call, callOf, type Module, type Origin, type Scope } from "./module.js";
import { type Store, storesByKeyword } from "./stores.js";
import { childOf, lastName } from "./syntax.js";
import { textsOf, type Value } from "./values.js";

type Change = Pick<Store, "value" | "scope">;

/** What is stored in one object, by key. `HOLE` stands for any key. */
export type Changes = ReadonlyMap<string, readonly Change[]>;

export interface FileChanges {
  /** By the node that makes the object. */
  readonly byNode: ReadonlyMap<Origin["node"], Changes>;
  /** Whether one of the objects belongs to another file. */
  readonly reachesOut: boolean;
}

const MAX_CLASSES = 20;
const MAX_FIELDS = 100;

/** The class and the skill's own classes that it inherits from, nearest first. */
function lineageOf(start: Scope, reading: Reading): Scope[] {
  const classes = new Set([start]);
  for (const { node, parent } of classes) {
    if (!parent || classes.size > MAX_CLASSES) break;
    for (const base of callOf(node, parent).positional.flatMap((given) => reading.evaluate(given, parent)))
      if (base.kind === "definition") classes.add(base.scope);
  }
  return [...classes];
}

/** An instance is its class here, and what it is given is seen by the methods that it inherits. */
function originsOf(value: Value, reading: Reading): readonly Origin[] {
  if (value.kind === "definition") return value.scope.kind === "class" ? lineageOf(value.scope, reading) : [];
  if (value.kind === "module") return value.module.scopes.slice(0, 1);
  return (value.kind === "dict" || value.kind === "list") && value.origin ? [value.origin] : [];
}

/** The names that a dataclass takes by position. */
function fieldsOf(lineage: readonly Scope[]): string[] {
  const statements = lineage
    .toReversed()
    .flatMap(({ node }) => childOf(node, "Body")?.children.slice(0, MAX_FIELDS) ?? []);
  const annotations = statements.filter((statement) => {
    const annotation = statement.type === "AssignStatement" ? childOf(statement, "TypeDef") : undefined;
    return annotation && !annotation.text.includes("ClassVar");
  });
  return [...new Set(annotations.map(({ children }) => lastName(children[0])))];
}

/** A class with no `__init__`, such as a dataclass, keeps its arguments as its fields. */
function storesByConstructor(call: Call, reading: Reading): Store[] {
  const { callee: owner, positional, scope } = call;
  if (!/^(_*[A-Z]|cls$)/.test(lastName(owner))) return [];
  return reading.evaluate(owner, scope).flatMap((type) => {
    if (type.kind !== "definition" || type.scope.kind !== "class") return [];
    const lineage = lineageOf(type.scope, reading);
    if (lineage.some(({ names }) => names.has("__init__"))) return [];
    const fields = positional.length > 0 ? fieldsOf(lineage) : [];
    const placed = positional.map((value, index) => {
      const key = value.type === "Spread" ? HOLE : (fields[index] ?? HOLE);
      return { owner, key, value, scope };
    });
    return [...placed, ...storesByKeyword(call, owner)];
  });
}

/** What a file changes. The `reading` must be one that leaves changes out, or each would wait for the others. */
export function changesIn(module: Module, reading: Reading): FileChanges {
  const byNode = new Map<Origin["node"], Map<string, Change[]>>();
  let reachesOut = false;
  function note(origins: readonly Origin[], key: string, change: Change): void {
    for (const origin of origins) {
      reachesOut ||= origin.module !== module;
      const changes = byNode.get(origin.node) ?? new Map<string, Change[]>();
      byNode.set(origin.node, changes);
      add(changes, key, change);
    }
  }
  for (const store of [...module.stores, ...module.calls.flatMap((call) => storesByConstructor(call, reading))]) {
    const { owner, key, scope } = store;
    const origins = reading.evaluate(owner, scope).flatMap((value) => originsOf(value, reading));
    if (origins.length === 0) continue;
    if (typeof key === "string") note(origins, key, store);
    else
      for (const name of textsOf(reading.evaluate(key, scope))) note(origins, name.includes(HOLE) ? HOLE : name, store);
  }
  // What a subclass sets anew is what the methods of its bases find in `self`.
  for (const subclass of module.scopes.filter(({ kind }) => kind === "class")) {
    const bases = lineageOf(subclass, reading).slice(1);
    for (const [name, bindings] of subclass.names)
      for (const binding of bindings.filter((one) => one.kind === "value"))
        note(bases, name, { value: binding.steps.length === 0 ? binding.node : undefined, scope: binding.scope });
  }
  return { byNode, reachesOut };
}
