// One pass over a file, which notes where each name gets a value and where something is called.
import type { Script } from "../script.js";
import { deferredBy } from "./deferred.js";
import { type Store, storesAt, storesBy, storesFrom } from "./stores.js";
import { childOf, type Item, joined, lastName, type Node, parse, split } from "./syntax.js";

export interface Scope {
  readonly kind: "module" | "class" | "function";
  readonly name: string;
  readonly node: Node;
  readonly parent?: Scope;
  readonly module: Module;
  readonly names: Map<string, Binding[]>;
  /** The scope that owns each name of a `global` or `nonlocal` statement. */
  readonly outerNames: Map<string, Scope>;
  /** Where the loops start that are open at this point of the pass. */
  loops: readonly number[];
  readonly parameters: Parameter[];
  readonly decorators: readonly Call[];
  readonly returns: Place[];
  readonly calls: Call[];
}

/** An expression, with the scope that gives its names their meaning. */
export interface Place {
  readonly node: Node;
  readonly scope: Scope;
}

/** Where a dict, a list, a class or a module is written. It tells one from another. */
export type Origin = Pick<Scope, "node" | "module">;

export interface Call extends Place {
  readonly callee: Node;
  readonly positional: readonly Node[];
  readonly keywords: ReadonlyMap<string, Node>;
}

export interface Parameter {
  readonly name: string;
  readonly star?: string;
  readonly annotation?: Node;
  readonly default?: Node;
}

export interface Import {
  /** With the leading dots of a relative one. */
  readonly module: string;
  readonly member?: string;
  readonly line: number;
}

/** A `value` is reached from its expression by `steps`: an index of a tuple, or `each` element of a loop. */
export type Source =
  | ({ readonly kind: "value"; readonly steps: readonly (number | "each")[] } & Place)
  | ({ readonly kind: "append" | "extend" | "annotation" } & Place)
  | { readonly kind: "import"; readonly from: Import; readonly module: Module }
  | { readonly kind: "definition"; readonly scope: Scope }
  | { readonly kind: "parameter"; readonly scope: Scope; readonly parameter: Parameter };

/** It holds from the offset `at`, and is certain to until `until`. */
export type Binding = Source & {
  readonly at: number;
  readonly until: number;
  /** Where the loops around it start. Their next turn brings it to the lines above. */
  readonly loops?: readonly number[];
  /** Another function makes it, which may be called at any time. */
  readonly isRemote?: boolean;
};

export interface Module {
  readonly path: string;
  readonly errorLine?: number;
  /** The first is the module's own. */
  readonly scopes: Scope[];
  readonly imports: Import[];
  readonly calls: Call[];
  readonly callsByName: Map<string, Call[]>;
  /** Each `a[b]` that is read, and each comparison. */
  readonly subscripts: Place[];
  readonly comparisons: Place[];
  readonly conditions: Place[];
  readonly stores: Store[];
}

/** Adds to the list that a map holds for a key. */
export function add<T>(map: Map<string, T[]>, key: string, value: T): void {
  const known = map.get(key);
  if (known) known.push(value);
  else map.set(key, [value]);
}

/** A call or a decorator, with its arguments sorted. */
export function callOf(node: Node, scope: Scope): Call {
  const positional: Node[] = [];
  const keywords = new Map<string, Node>();
  for (const [first, second, third] of split(childOf(node, "ArgList")?.children ?? [])) {
    if (first && third && second?.type === "AssignOp") keywords.set(first.text, third);
    else if (second && first?.text === "**") keywords.set("**", second);
    else if (first) positional.push(second && first.text === "*" ? joined("Spread", [second]) : first);
  }
  const path = node.type === "Decorator" ? node.children.filter(({ type }) => type === "VariableName") : [];
  const dotted = path.slice(1).reduce((left, name) => joined("MemberExpression", [left, name]), path[0] ?? node);
  return { node, scope, callee: path.length > 0 ? dotted : (node.children[0] ?? node), positional, keywords };
}

function parameterOf(item: Item): Parameter[] {
  const name = item.find(({ type }) => type === "VariableName")?.text;
  const annotation = item.find(({ type }) => type === "TypeDef")?.children.at(-1);
  const star = item[0]?.text.startsWith("*") ? item[0].text : undefined;
  return name ? [{ name, star, annotation, default: item.at(-2)?.type === "AssignOp" ? item.at(-1) : undefined }] : [];
}

const endOf = (node: Node) => node.from + node.text.length;
const whole = (item: Item) => (item.length === 1 && item[0]) || joined("TupleExpression", item);

function bind(target: Node, source: Source, scope: Scope, at: number, until: number): void {
  const owner = scope.outerNames.get(target.text);
  if (owner) add(owner.names, target.text, { ...source, at: 0, until: 0, isRemote: true });
  else if (target.type === "VariableName") add(scope.names, target.text, { ...source, at, until, loops: scope.loops });
  else if (target.type === "MemberExpression" && /^(self|cls)\.\w+$/.test(target.text)) {
    if (scope.parent?.kind === "class") add(scope.parent.names, lastName(target), { ...source, at: 0, until: 0 });
  } else if (/^(Tuple|Array)Expression$/.test(target.type) && source.kind === "value") {
    for (const [index, item] of split(target.children).entries())
      bind(whole(item), { ...source, steps: [...source.steps, index] }, scope, at, until);
  }
}

function noteImports(node: Node, scope: Scope): void {
  const { module } = scope;
  const keyword = node.children.findIndex(({ type }) => type === "import");
  const origin = joined("", node.children.slice(1, keyword)).text;
  for (const item of split(node.children.slice(keyword + 1))) {
    const [name = "", alias] = split(item, "as").map((part) => joined("", part).text);
    const from = keyword > 0 ? { module: origin, member: name, line: node.line } : { module: name, line: node.line };
    module.imports.push(from);
    const local = alias ?? name.replace(/\..*/, "");
    const bound = keyword > 0 || alias ? from : { ...from, module: local };
    add(scope.names, local, { kind: "import", from: bound, module, at: node.from, until: 0 });
  }
}

function noteStores(stores: readonly Store[]): void {
  for (const store of stores) store.scope.module.stores.push(store);
}

/** `a += b` and its like. */
function noteUpdate(node: Node, scope: Scope, until: number): void {
  const [target, operator, value] = node.children;
  if (!target || !value) return;
  if (operator?.text === "+=") bind(target, { kind: "extend", node: value, scope }, scope, endOf(node), until);
  noteStores(operator?.text === "|=" ? storesFrom(value, target, scope) : storesAt(target, undefined, scope));
}

function noteAssignment(node: Node, scope: Scope, until: number): void {
  const sides = split(
    node.children.filter(({ type }) => type !== "TypeDef"),
    "AssignOp",
  ).map(whole);
  const value = sides.length > 1 ? sides.pop() : undefined;
  const annotation = childOf(node, "TypeDef")?.children.at(-1);
  for (const target of sides) {
    if (value) noteStores(storesAt(target, value, scope));
    if (value) bind(target, { kind: "value", node: value, scope, steps: [] }, scope, endOf(node), until);
    else if (annotation) bind(target, { kind: "annotation", node: annotation, scope }, scope, endOf(node), until);
  }
}

/** `for a in b` in a statement or a comprehension, and `with a as b`. */
function noteClauses(node: Node, scope: Scope): void {
  const { children } = node;
  let start = -1;
  for (const [index, { type }] of children.entries()) {
    const [before, after] = [children[index - 1], children[index + 1]];
    if (type === "for") start = index + 1;
    else if (type === "as" && before && after)
      bind(after, { kind: "value", node: before, scope, steps: [] }, scope, after.from, endOf(node));
    else if (type === "in" && after && start > 0) {
      const source = { kind: "value", node: after, scope, steps: ["each"] } as const;
      bind(whole(children.slice(start, index)), source, scope, node.from, endOf(node));
    }
  }
}

function noteCall(call: Call, until: number): void {
  const { node, scope } = call;
  const name = lastName(call.callee);
  scope.calls.push(call);
  scope.module.calls.push(call);
  add(scope.module.callsByName, name, call);
  noteStores(storesBy(call));
  const [list, value] = [call.callee.children[0], call.positional[0]];
  if ((name === "append" || name === "extend") && list && value)
    bind(list, { kind: name, node: value, scope }, scope, endOf(node), until);
  const deferred = deferredBy(call);
  if (deferred) noteCall(deferred, until);
}

function newScope(kind: Scope["kind"], node: Node, module: Module, parent?: Scope, decorators: Call[] = []): Scope {
  const name = childOf(node, "VariableName")?.text ?? "";
  const parameters = split(childOf(node, "ParamList")?.children ?? []).flatMap(parameterOf);
  const names = new Map<string, Binding[]>();
  const scope: Scope = {
    kind,
    name,
    node,
    module,
    parent,
    names,
    outerNames: new Map(),
    loops: [],
    parameters,
    decorators,
    returns: [],
    calls: [],
  };
  for (const parameter of parameters)
    add(names, parameter.name, { kind: "parameter", scope, parameter, at: 0, until: 0 });
  if (parent) add(parent.names, name, { kind: "definition", scope, at: node.from, until: 0 });
  module.scopes.push(scope);
  return scope;
}

function noteOuterNames({ children }: Node, scope: Scope): void {
  const isGlobal = children[0]?.type === "global";
  for (const { text } of children) {
    let owner = scope.parent;
    while (owner?.parent && (isGlobal || (!owner.names.has(text) && owner.parent.kind === "function")))
      owner = owner.parent;
    if (owner) scope.outerNames.set(text, owner);
  }
}

function visit(node: Node, outer: Scope, blockEnd: number, parent?: Node): void {
  const { type, children } = node;
  if (children.length === 0) return;
  const { module } = outer;
  const until = type === "Body" ? endOf(node) : blockEnd;
  const [, second] = children;
  let scope = outer;
  if (type === "CallExpression") noteCall(callOf(node, scope), until);
  else if (type === "MemberExpression") {
    const isWritten =
      parent?.type === "DeleteStatement" || (parent?.type === "AssignStatement" && parent.from === node.from);
    if (second?.type === "Subscript" && !isWritten) module.subscripts.push({ node, scope });
  } else if (type === "AssignStatement" || type === "NamedExpression") noteAssignment(node, scope, until);
  else if (type === "BinaryExpression") {
    if (second?.type === "CompareOp" || childOf(node, "in")) module.comparisons.push({ node, scope });
  } else if (type === "UpdateStatement") noteUpdate(node, scope, until);
  else if (type === "FunctionDefinition" || type === "ClassDefinition") {
    const decorators = parent?.type === "DecoratedStatement" ? parent.children.slice(0, -1) : [];
    const calls = decorators.map((decorator) => callOf(decorator, outer));
    scope = newScope(type === "ClassDefinition" ? "class" : "function", node, module, outer, calls);
  } else if (type === "ImportStatement") noteImports(node, scope);
  else if (type === "ScopeStatement") noteOuterNames(node, scope);
  else if (type === "IfStatement") module.conditions.push({ node, scope });
  else if (type === "ReturnStatement" || type === "YieldStatement") {
    if (second) scope.returns.push({ node: whole(children.slice(1)), scope });
  } else if (/^(For|With|Try)Statement|Comprehension|^ArgList/.test(type)) noteClauses(node, scope);
  const { loops } = scope;
  if (type === "ForStatement" || type === "WhileStatement") scope.loops = [...loops, node.from];
  for (const child of children) visit(child, scope, until, node);
  scope.loops = loops;
}

/** A file of the skill, which is parsed once however many import it. */
export function moduleAt(path: string, script: Script): Module | undefined {
  const key = `python ${path}`;
  if (script.cache.has(key)) return script.cache.get(key) as Module | undefined;
  // A file that overflows the stack is not tried again for each of its names.
  if (path !== script.path) script.cache.set(key, undefined);
  const text = path === script.path ? script.text : script.textOf(path);
  if (text === undefined) return undefined;
  const { root, errorLine } = parse(text);
  const lists = { scopes: [], imports: [], calls: [], subscripts: [], comparisons: [], conditions: [], stores: [] };
  const module: Module = { path, errorLine, callsByName: new Map(), ...lists };
  visit(root, newScope("module", root, module), Number.POSITIVE_INFINITY);
  script.cache.set(key, module);
  return module;
}
