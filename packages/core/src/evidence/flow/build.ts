// What a reader makes the tree with. It files each call, assignment and store where the engine looks for it.
import { deferredBy } from "./deferred.js";
import {
  type Binding,
  type Call,
  type CallParts,
  type Expr,
  type Extent,
  homeOf,
  type Literal,
  lastName,
  literalOf,
  type Member,
  type Module,
  type Namespace,
  ownerOf,
  type Parameter,
  type Place,
  receiverOf,
  type Shape,
} from "./tree.js";

/** The stretch of code in which a statement stands. */
export interface Position {
  readonly space: Namespace;
  /** What is assigned here is certain to hold until this offset. */
  readonly until: number;
  readonly loops: readonly number[];
}

const STORES = /^(setattr|update|assign|setdefault|insert|unshift|extend|append|push|add)$/;
const COMPARES = /^([!=<>]=|[<>]|in|not in)$/;

/** Adds to the list that a map holds for a key. */
export function addTo<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const known = map.get(key);
  if (known) known.push(item);
  else map.set(key, [item]);
}

export function newSpace(
  kind: Namespace["kind"],
  { from, to, line }: Extent & { line: number },
  module: Module,
  parent?: Namespace,
): Namespace {
  const space: Namespace = {
    kind,
    from,
    to,
    line,
    module,
    parent,
    name: "",
    names: new Map(),
    bases: [],
    parameters: [],
    returns: [],
    callers: [],
    decorators: [],
    fields: [],
    keywords: undefined,
    role: undefined,
    mayFallOff: false,
    doc: undefined,
    definition: undefined,
  };
  if (kind !== "block") module.spaces.push(space);
  return space;
}

/** An empty module, by its own namespace. */
export function newModule(path: string, text: string): Namespace {
  const module: Module = {
    path,
    text,
    spaces: [],
    imports: [],
    calls: [],
    callsByName: new Map(),
    passed: new Set(),
    variables: [],
    members: [],
    comparisons: [],
    branches: [],
    stores: [],
  };
  module.exported = newSpace("module", { from: 0, to: text.length, line: 1 }, module);
  return module.exported;
}

/** Makes an expression the parent of those that are `inside` it. */
function around<Outer extends Expr>(expr: Outer, inside: readonly Expr[]): Outer {
  for (const inner of inside) inner.parent ??= expr;
  return expr;
}

/** An expression at a place. The commonest kinds are written out below, as copying their fields takes much longer. */
export function make<S extends Shape>({ from, to, line, space }: Place, shape: S): Expr & S {
  const expr: Place & Pick<Expr, "parent" | "holder"> = { from, to, line, space, parent: undefined, holder: undefined };
  return Object.assign(expr, shape) as Expr & S;
}

export function literal({ from, to, line, space }: Place, value: Literal): Expr {
  return { kind: "literal", from, to, line, space, parent: undefined, holder: undefined, literal: value };
}

export function either({ from, to, line, space }: Place, ...options: Expr[]): Expr {
  return around({ kind: "either", from, to, line, space, parent: undefined, holder: undefined, options }, options);
}

export const wrapped = (kind: "spread" | "each" | "instance", of: Expr): Expr => make(of, { kind, of });

/** The use of a variable, or with `isTarget` the place where it is set. */
export function variable({ from, to, line, space }: Place, name: string, isTarget = false): Expr {
  const expr: Expr = { kind: "name", from, to, line, space, parent: undefined, holder: undefined, name };
  if (!isTarget) space.module.variables.push(expr);
  return expr;
}

/** A function that is handed on may be called with anything. */
export function handOn(expr: Expr): void {
  if (expr.kind === "name") expr.space.module.passed.add(expr.name);
}

/** A function that has no name of its own is called by that of its variable or key. */
export function named(value: Expr, name: string): Expr {
  if (value.kind === "definition" && value.defined.kind !== "module") value.defined.name ||= name;
  return value;
}

export function template(place: Place, pieces: readonly (string | Expr)[]): Expr {
  if (pieces.every((piece) => typeof piece === "string")) return literal(place, pieces.join(""));
  const parts = pieces.filter(Boolean).map((piece) => (typeof piece === "string" ? literal(place, piece) : piece));
  return around(make(place, { kind: "template", parts }), parts);
}

export function list(place: Place, items: readonly Expr[]): Expr {
  items.forEach(handOn);
  return around(make(place, { kind: "list", items }), items);
}

export function record(place: Place, entries: { key?: Expr; value: Expr }[]): Expr {
  const values = entries.map(({ key, value }) => named(value, String(literalOf(key) ?? "")));
  values.forEach(handOn);
  return around(make(place, { kind: "record", entries }), values);
}

export function operator(place: Place, name: string, left: Expr, right = left): Expr {
  const expr = around(make(place, { kind: "operator", operator: name, left, right }), [left, right]);
  if (COMPARES.test(name)) place.space.module.comparisons.push(expr);
  return expr;
}

/** A case of a `switch` or a `match`, as the `if` that it stands for. */
export function addCase(subject: Expr, labels: readonly Expr[], body: Extent): void {
  const [first, ...rest] = labels.map((label) => operator(label, "==", subject, label));
  if (first)
    subject.space.module.branches.push({
      test: rest.reduce((left, right) => operator(left, "or", left, right), first),
      body,
    });
}

/** A member that is read, unless it `isTarget` of an assignment. */
export function member(place: Place, owner: Expr, given: Expr | string, isTarget = false): Expr {
  const { from, to, line, space } = place;
  const isComputed = typeof given !== "string";
  const key = isComputed ? given : literal(place, given);
  const expr: Member = {
    kind: "member",
    from,
    to,
    line,
    space,
    parent: undefined,
    holder: undefined,
    owner,
    key,
    isComputed,
  };
  if (!isTarget) space.module.members.push(expr);
  return around(expr, [owner]);
}

/** The items of a list from one on. */
export function sliced(place: Place, owner: Expr, start: Expr): Expr {
  const callee = member(place, owner, "slice", true);
  return call(place, { callee, positional: [start] }, { space: place.space, until: 0, loops: [] });
}

export function definition(place: Place, defined: Namespace): Expr {
  const expr = make(place, { kind: "definition", defined });
  defined.definition = expr;
  return expr;
}

/** Gives a name a value that holds throughout its namespace, as a parameter, an import or a hoisted function does. */
export function declare(space: Namespace, name: string, value: Expr): void {
  addTo(space.names, name, { value, mode: "set", at: 0, until: 0, loops: [], isRemote: false });
}

/** Adds a parameter to a function, and gives what it is worth there. */
export function parameter(place: Place, given: Parameter): Expr {
  place.space.parameters.push(given);
  return make(place, { kind: "parameter", parameter: given });
}

/** What `owner.update(other)` and `Object.assign(owner, other)` store. */
export function copyInto(owner: Expr, other: Expr): void {
  const { stores } = owner.space.module;
  for (const entry of other.kind === "record" ? other.entries : [{ value: other }]) stores.push({ owner, ...entry });
}

/** Assigns to a name of `home`, or to a member. A field of `self` or `this` is a name of its class. */
export function assign(
  target: Expr,
  value: Expr,
  position: Position,
  home?: Namespace,
  mode: Binding["mode"] = "set",
): void {
  const name = lastName(target);
  const { until, loops } = position;
  named(value, name);
  if (target.kind === "name" && home) {
    value.holder ??= name;
    const isRemote = ownerOf(home) !== ownerOf(position.space);
    addTo(home.names, name, { value, mode, at: Math.max(value.to, target.to), until, loops, isRemote });
  } else if (target.kind === "member") {
    const { owner, key } = target;
    if (owner.kind === "definition" && name)
      addTo(owner.defined.names, name, { value, mode, at: 0, until: 0, loops, isRemote: false });
    else owner.space.module.stores.push({ owner, key, value: mode === "set" ? value : undefined });
  }
}

/** What a list gains is followed in order where it is a variable of the same function, or a field of its class. */
function addToList(owner: Expr, value: Expr, mode: "append" | "extend", position: Position): void {
  const home = owner.kind === "name" ? homeOf(owner.name, owner.space) : undefined;
  const isLocal = home && ownerOf(home) === ownerOf(owner.space) && home.names.get(lastName(owner))?.[0]?.until;
  if (isLocal || (owner.kind === "member" && owner.owner.kind === "definition"))
    assign(owner, value, position, home, mode);
  else owner.space.module.stores.push({ owner, key: "end", value: mode === "append" ? value : wrapped("each", value) });
}

function noteStores(call: Call, position: Position): void {
  const { stores } = call.space.module;
  const owner = receiverOf(call);
  const method = lastName(call.callee);
  if (!STORES.test(method)) return;
  const [first, second, third] = call.positional;
  if (method === "setattr" && first) stores.push({ owner: first, key: second, value: third });
  if (!owner) return;
  if (method === "update") {
    if (first) copyInto(owner, first);
    for (const [key, value] of call.keywords)
      stores.push({ owner, key: key === "**" ? undefined : literal(value, key), value });
  } else if (method === "assign" && lastName(owner) === "Object" && first) {
    for (const other of call.positional.slice(1)) copyInto(first, other);
  } else if (method === "setdefault") stores.push({ owner, key: first, value: second });
  else if (method === "insert") stores.push({ owner, key: first, value: second }, { owner, key: "end", value: second });
  else if (method === "unshift") stores.push({ owner }, { owner, key: "end", value: first });
  else if (method === "extend" && first) addToList(owner, first, "extend", position);
  else if (method === "append" || method === "push" || method === "add")
    for (const item of call.positional)
      addToList(owner, item.kind === "spread" ? item.of : item, item.kind === "spread" ? "extend" : "append", position);
}

const NO_KEYWORDS: Call["keywords"] = new Map();

function newCall({ from, to, line, space }: Place, parts: CallParts, isInLoop: boolean): Call {
  const { callee, positional, keywords = NO_KEYWORDS, style } = parts;
  const made: Call = {
    kind: "call",
    from,
    to,
    line,
    space,
    parent: undefined,
    holder: undefined,
    callee,
    positional,
    keywords,
    style,
    isInLoop,
  };
  space.module.calls.push(made);
  if (callee.kind === "definition") callee.defined.callers.push(made);
  else addTo(space.module.callsByName, lastName(callee), made);
  return made;
}

/** A call, with all that follows from it: what it stores, and the call of a function that it is handed. */
export function call(place: Place, parts: CallParts, position: Position): Call {
  const made = newCall(place, parts, position.loops.length > 0);
  const given = made.keywords.size > 0 ? [...made.positional, ...made.keywords.values()] : made.positional;
  made.callee.parent ??= made;
  const deferred = deferredBy(around(made, given));
  if (deferred) newCall(place, deferred, made.isInLoop);
  for (const handed of given) if (handed !== deferred?.callee) handOn(handed);
  noteStores(made, position);
  return made;
}
