// Python's statements, read into the common tree.
import { changed } from "../../changed.js";
import * as build from "../../flow/build.js";
import { type Call, type Expr, lastName, type Module, type Namespace } from "../../flow/tree.js";
import {
  argumentsIn,
  assign,
  enterFunction,
  expressionOf,
  itemOf,
  type Position,
  placeOf,
  unpack,
} from "./expressions.js";
import { childOf, docstringOf, type Item, type Node, parse, split } from "./syntax.js";

const textOf = (nodes: Item) => nodes.map(({ text }) => text).join("");
const assignAll = (target: Item, value: Expr, at: Position) =>
  unpack(target, value, (node, part) => assign(node, part, at));

function readImport(node: Node, at: Position): void {
  const { space } = at;
  const keyword = node.children.findIndex(({ type }) => type === "import");
  const origin = textOf(node.children.slice(1, keyword));
  const importOf = (specifier: string, member?: string) =>
    build.make(placeOf(node, at), { kind: "import", specifier, member });
  for (const item of split(node.children.slice(keyword + 1))) {
    const [name = "", alias] = split(item, "as").map(textOf);
    const whole = keyword > 0 ? importOf(origin, name === "*" ? undefined : name) : importOf(name);
    const local = alias ?? name.replace(/\..*/, "");
    space.module.imports.push(whole);
    if (name === "*") space.bases.push(whole);
    else build.declare(at.homes.get(local) ?? space, local, keyword > 0 || alias ? whole : importOf(local));
  }
}

function readAssignment(node: Node, at: Position): void {
  const untyped = node.children.filter(({ type }) => type !== "TypeDef");
  const sides = split(untyped, "AssignOp");
  const value = sides.length > 1 ? itemOf(sides.pop() as Item, at) : undefined;
  const type = childOf(node, "TypeDef")?.children.at(-1);
  const annotation = type && expressionOf(type, at);
  if (annotation && at.space.kind === "class")
    at.space.fields.push({ name: textOf(sides[0] ?? []), annotation, value });
  const given = value ?? (annotation && build.wrapped("instance", annotation));
  if (given) for (const target of sides) assignAll(target, given, at);
}

/** `a += b` and its like. */
function readUpdate({ children: [target, operator, ...rest] }: Node, at: Position): void {
  if (!target || rest.length === 0) return;
  const [current, value] = [expressionOf(target, at), itemOf(rest, at)];
  if (operator?.text === "+=") assign(target, value, at, "extend");
  else if (operator?.text === "|=") build.copyInto(current, value);
  else assign(target, build.operator(value, operator?.text.slice(0, -1) ?? "", current, value), at);
}

function decoratorOf(node: Node, at: Position): Call {
  const place = placeOf(node, at);
  const [first, ...rest] = node.children.filter(({ type }) => type === "VariableName");
  const callee = rest.reduce((owner, { text }) => build.member(place, owner, text), expressionOf(first ?? node, at));
  return build.call(place, { callee, ...argumentsIn(node, at) }, at);
}

/** True if every way through it ends in a `return`, an error or an exit. */
function leaves(node: Node | undefined): boolean {
  if (node?.type === "Body" || node?.type === "WithStatement") return leaves(node.children.at(-1));
  const hasAllWays = node?.type === "TryStatement" || (node?.type === "IfStatement" && childOf(node, "else"));
  if (hasAllWays) return node.children.filter(({ type }) => type === "Body").every(leaves);
  return /^(return|raise|sys\.exit)\b/.test(node?.text ?? "");
}

function readDefinition(node: Node, outer: Position, decorators: readonly Call[] = []): void {
  const has = (pattern: RegExp) => decorators.some(({ callee }) => pattern.test(lastName(callee)));
  let at: Position;
  if (node.type === "ClassDefinition") {
    const { positional, keywords } = argumentsIn(node, outer);
    at = changed(outer, { homes: new Map(), space: build.newSpace("class", node, outer.space.module, outer.space) });
    // `Base[str]` is `Base`.
    at.space.bases.push(...positional.map((base) => (base.kind === "member" && base.isComputed ? base.owner : base)));
    at.space.keywords = keywords;
    positional.forEach(build.handOn);
  } else at = enterFunction(node, outer, outer.space.kind === "class" && !has(/^staticmethod$/));
  const { space } = at;
  const body = childOf(node, "Body");
  space.name = childOf(node, "VariableName")?.text ?? "";
  space.role = space.name === "__init__" ? "constructor" : has(/property$/) ? "getter" : undefined;
  space.doc = docstringOf(body);
  space.mayFallOff = !leaves(body);
  if (has(/^(option|argument)$/)) space.module.passed.add(space.name);
  space.decorators.push(...decorators);
  build.declare(outer.space, space.name, build.definition(placeOf(node, outer), space));
  if (body) readStatement(body, at);
}

function readOuterNames({ children }: Node, { space, homes }: Position): void {
  const isGlobal = children[0]?.type === "global";
  for (const { text } of children) {
    let owner: Namespace | undefined = space.parent;
    while (owner?.parent && (isGlobal || (!owner.names.has(text) && owner.parent.kind === "function")))
      owner = owner.parent;
    if (owner) homes.set(text, owner);
  }
}

function readMatch(node: Node, at: Position): void {
  const subject = itemOf(node.children.slice(1, -1), at);
  function labelsIn(pattern: Node): Expr[] {
    if (pattern.type === "String") return [expressionOf(pattern, at)];
    return /^(Or|Literal)Pattern$/.test(pattern.type) ? pattern.children.flatMap(labelsIn) : [];
  }
  for (const clause of childOf(node, "MatchBody")?.children ?? []) {
    build.addCase(subject, clause.children.flatMap(labelsIn), clause);
    readParts(clause.children, changed(at, { until: clause.to }));
  }
}

/** The parts of an `if`, a `while`, a `with` or a `try`, and of whatever has no reader of its own. */
function readParts(children: Item, at: Position): void {
  let last: Expr | undefined;
  for (let index = 0; index < children.length; index++) {
    const child = children[index] as Node;
    const before = index > 0 ? children[index - 1]?.type : undefined;
    if (child.type === "Body" && last && /^(el)?if$/.test(children[index - 2]?.type ?? ""))
      at.space.module.branches.push({ test: last, body: { from: child.from, to: child.to } });
    if (before === "as" && last) assignAll([child], last, at);
    else if (/(Statement|Definition|Body|Group|Pattern)$/.test(child.type)) readStatement(child, at);
    else if (child.children.length > 0 || child.type === "VariableName") last = expressionOf(child, at);
  }
}

const inLoop = ({ from, to }: Node, at: Position) => changed(at, { until: to, loops: [...at.loops, from] });

function readFor(node: Node, at: Position): void {
  const { children } = node;
  const bodyAt = children.findIndex(({ type }) => type === "Body");
  const [targets, source] = split(children.slice(children[0]?.type === "async" ? 2 : 1, bodyAt), "in");
  if (targets && source) assignAll(targets, build.wrapped("each", itemOf(source, at)), inLoop(node, at));
  readParts(children.slice(bodyAt), inLoop(node, at));
}

function readReturn({ children }: Node, at: Position): void {
  const given = children.slice(children[1]?.type === "from" ? 2 : 1);
  if (given.length > 0) at.space.returns.push(itemOf(given, at));
}

function readDecorated({ children }: Node, at: Position): void {
  const decorators = children.slice(0, -1).map((decorator) => decoratorOf(decorator, at));
  readDefinition(children.at(-1) as Node, at, decorators);
}

const READERS: Readonly<Record<string, (node: Node, at: Position) => void>> = {
  Body: ({ children, to }, at) => readParts(children, changed(at, { until: to })),
  AssignStatement: readAssignment,
  UpdateStatement: readUpdate,
  ImportStatement: readImport,
  ScopeStatement: readOuterNames,
  FunctionDefinition: readDefinition,
  ClassDefinition: readDefinition,
  DecoratedStatement: readDecorated,
  MatchStatement: readMatch,
  WhileStatement: (node, at) => readParts(node.children, inLoop(node, at)),
  ForStatement: readFor,
  ReturnStatement: readReturn,
  YieldStatement: readReturn,
  DeleteStatement: () => undefined,
  CapturePattern: (node, at) => assignAll(node.children, build.either(placeOf(node, at)), at),
};

function readStatement(node: Node, at: Position): void {
  const read = READERS[node.type];
  if (read) read(node, at);
  else readParts(node.children, at);
}

/** Modules set up their imports and logging too, which is not doing something. */
function acts({ type, text, children }: Node): boolean {
  if (type === "StatementGroup") return children.some(acts);
  if (type !== "ExpressionStatement") return /^(For|While|With|Print)Statement$/.test(type);
  return (
    children[0]?.type === "CallExpression" &&
    !/^(sys\.path|logging|logger|warnings|load_dotenv|matplotlib|os\.environ)\b/.test(text)
  );
}

export function readModule(path: string, written: string): Module {
  const { root, text, errorLine } = parse(written);
  const space = build.newModule(path, text);
  readParts(root.children, { space, until: Number.POSITIVE_INFINITY, loops: [], homes: new Map(), self: undefined });
  space.doc = docstringOf(root);
  return Object.assign(space.module, { errorLine, acts: root.children.some(acts) });
}
