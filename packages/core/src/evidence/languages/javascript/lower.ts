// JavaScript's and TypeScript's syntax, read into the common tree. Functions are expressions, so this is one recursion.
import type * as t from "@babel/types";
import { changed } from "../../changed.js";
import * as build from "../../flow/build.js";
import { type Expr, homeOf, type Namespace, ownerOf } from "../../flow/tree.js";
import { readExport, readImport } from "./exports.js";
import { enterBlock, exportsOf, nameOf, type Position, placeOf, unpack } from "./patterns.js";

const OPERATORS: Readonly<Record<string, string>> = {
  "||": "or",
  "??": "or",
  "&&": "and",
  "!": "not",
  "===": "==",
  "!==": "!=",
  "%": "remainder",
  "/": "quotient",
};
const ROLES: Readonly<Record<string, Namespace["role"]>> = { constructor: "constructor" as const, get: "getter" };
const operatorOf = (written: string) => OPERATORS[written] ?? written;

function keyOf(node: t.Node, isComputed: boolean | null | undefined, at: Position): Expr {
  return isComputed ? lower(node, at) : build.literal(placeOf(node, at), nameOf(node));
}

function memberOf(node: t.MemberExpression | t.OptionalMemberExpression, at: Position, isTarget = false): Expr {
  const { object, property, computed } = node;
  if (nameOf(object) === "module" && nameOf(property) === "exports" && !homeOf("module", at.space))
    return build.make(placeOf(node, at), { kind: "definition", defined: exportsOf(at) });
  const owner = lower(object, at);
  return build.member(placeOf(node, at), owner, computed ? lower(property, at) : nameOf(property), isTarget);
}

function targetOf(node: t.Node, at: Position): Expr {
  if (node.type === "MemberExpression") return memberOf(node, at, true);
  const isVariable = node.type === "Identifier" && homeOf(node.name, at.space);
  return isVariable ? build.variable(placeOf(node, at), node.name, true) : lower(node, at);
}

/** A name that nothing declares becomes a global one. */
function assign(pattern: t.Node, value: Expr, at: Position, mode?: "extend"): void {
  unpack(pattern, value, at, lower, (node, part) => {
    const target = targetOf(node, at);
    if (target.kind === "definition") {
      target.defined.bases.push(part);
      build.declare(target.defined, "default", part);
    } else build.assign(target, part, at, homeOf(nameOf(node), at.space) ?? at.space.module.spaces[0], mode);
  });
}

function assignmentOf({ operator, left, right }: t.AssignmentExpression, at: Position): Expr {
  const value = lower(right, at);
  if (operator === "=" || operator === "+=") assign(left, value, at, operator === "=" ? undefined : "extend");
  else assign(left, build.operator(value, operatorOf(operator.slice(0, -1)), lower(left, at), value), at);
  return value;
}

function functionOf(node: t.Function, outer: Position, self?: Namespace): Expr {
  const space = build.newSpace("function", placeOf(node, outer), outer.space.module, self ?? outer.space);
  const at = changed(outer, {
    space,
    until: space.to,
    loops: [],
    self: node.type === "ArrowFunctionExpression" ? outer.self : self,
  });
  for (const written of node.params) {
    const inner = written.type === "TSParameterProperty" ? written.parameter : written;
    const pattern =
      inner.type === "AssignmentPattern" ? inner.left : inner.type === "RestElement" ? inner.argument : inner;
    const given = {
      name: "",
      takesRest: inner.type === "RestElement" ? ("positional" as const) : undefined,
      default: inner.type === "AssignmentPattern" ? lower(inner.right, at) : undefined,
    };
    unpack(pattern, build.parameter(placeOf(inner, at), given), at, lower, (name, value) => {
      build.declare(space, nameOf(name), value);
      if (self && inner !== written) build.declare(self, nameOf(name), value);
    });
  }
  space.name = nameOf("key" in node ? node.key : "id" in node ? node.id : undefined);
  space.role = "kind" in node ? ROLES[node.kind] : undefined;
  const result = lower(node.body, at);
  if (node.body.type !== "BlockStatement") space.returns.push(result);
  return build.definition(placeOf(node, outer), space);
}

function classOf(node: t.Class, at: Position): Expr {
  const space = build.newSpace("class", placeOf(node, at), at.space.module, at.space);
  space.name = nameOf(node.id);
  if (node.superClass) space.bases.push(lower(node.superClass, at));
  space.bases.forEach(build.handOn);
  for (const part of node.body.body) {
    const inside = changed(at, { self: space });
    if (part.type === "ClassMethod" || part.type === "ClassPrivateMethod")
      build.declare(space, nameOf(part.key), functionOf(part, inside, space));
    else if ("value" in part && part.value)
      build.declare(space, nameOf(part.key), build.named(lower(part.value, inside), nameOf(part.key)));
    else if (part.type === "StaticBlock") lower(part, inside);
  }
  return build.definition(placeOf(node, at), space);
}

function callOf(node: t.Node, called: t.Node, given: readonly t.Node[], at: Position): Expr {
  const callee = lower(called, at);
  const style = node.type === "NewExpression" ? "new" : node.type === "TaggedTemplateExpression" ? "tag" : undefined;
  return build.call(placeOf(node, at), { callee, positional: given.map((one) => lower(one, at)), style }, at);
}

function readSwitch({ discriminant, cases }: t.SwitchStatement, outer: Position): void {
  const subject = lower(discriminant, outer);
  let labels: Expr[] = [];
  for (const one of cases) {
    if (one.test) labels.push(lower(one.test, outer));
    if (one.consequent.length === 0) continue;
    build.addCase(subject, labels, { from: one.consequent[0]?.start ?? 0, to: one.end ?? 0 });
    labels = [];
    readBlock(one, one.consequent, outer);
  }
}

function readLoop(node: t.Loop, outer: Position): void {
  const head = "left" in node ? node.left : "init" in node ? node.init : undefined;
  const before = enterBlock(node, head ? [head] : [], outer);
  const at = changed(before, { loops: [...outer.loops, node.start ?? 0] });
  if ("left" in node) {
    const target = node.left.type === "VariableDeclaration" ? node.left.declarations[0]?.id : undefined;
    assign(target ?? node.left, build.wrapped("each", lower(node.right, outer)), at);
  } else {
    lower(head, before);
    for (const part of [node.test, "update" in node ? node.update : undefined]) lower(part, at);
  }
  lower(node.body, at);
}

export function readBlock(node: t.Node, statements: readonly t.Node[], outer: Position): void {
  const at = enterBlock(node, statements, outer);
  for (const statement of statements) lower(statement, at);
}

const within = (node: t.Node | null | undefined, at: Position): Position =>
  changed(at, { until: node?.end ?? at.until });

/** False for a node that is no statement of its own kind. */
function readStatement(node: t.Node, at: Position): boolean {
  switch (node.type) {
    case "ExpressionStatement":
      if (node.expression.type === "AssignmentExpression") assignmentOf(node.expression, at);
      else lower(node.expression, at);
      return true;
    case "BlockStatement":
      readBlock(node, node.body, at);
      return true;
    case "VariableDeclaration":
      for (const { id, init } of node.declarations) if (init) assign(id, lower(init, at), at);
      return true;
    case "TSEnumDeclaration": {
      const entries = node.members.map(({ id, initializer }) => ({
        key: keyOf(id, false, at),
        value: lower(initializer, at),
      }));
      build.declare(at.space, node.id.name, build.record(placeOf(node, at), entries));
      return true;
    }
    case "ReturnStatement":
      if (node.argument) ownerOf(at.space).returns.push(lower(node.argument, at));
      return true;
    case "IfStatement":
      at.space.module.branches.push({ test: lower(node.test, at), body: placeOf(node.consequent, at) });
      for (const branch of [node.consequent, node.alternate]) lower(branch, within(branch, at));
      return true;
    case "SwitchStatement":
      readSwitch(node, at);
      return true;
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      readLoop(node, at);
      return true;
    default:
      return readImport(node, at) || readExport(node, at, lower);
  }
}

function readChildren(node: t.Node, at: Position): void {
  for (const field of Object.values(node))
    for (const child of Array.isArray(field) ? field : [field]) if (typeof child?.type === "string") lower(child, at);
}

/** Reads a node. What is no expression, or none that values pass through, is unknown. */
export function lower(node: t.Node | null | undefined, at: Position): Expr {
  const place = placeOf(node, at);
  const of = (inner: t.Node | null | undefined) => lower(inner, at);
  switch (node?.type) {
    case "Identifier":
      if (node.name === "exports" && !homeOf("exports", at.space))
        return build.make(place, { kind: "definition", defined: exportsOf(at) });
      return node.name === "undefined" ? build.literal(place, null) : build.variable(place, node.name);
    case "Import":
    case "MetaProperty":
      return build.make(place, { kind: "name", name: node.type === "Import" ? "import" : "import.meta" });
    case "ThisExpression":
      return at.self ? build.make(place, { kind: "definition", defined: at.self }) : build.either(place);
    case "Super":
      return at.self?.bases[0] ?? build.either(place);
    case "StringLiteral":
    case "NumericLiteral":
    case "BooleanLiteral":
    case "NullLiteral":
      return build.literal(place, "value" in node ? node.value : null);
    case "TemplateLiteral": {
      const parts = node.quasis.flatMap(({ value }, index) => [
        value.cooked ?? value.raw,
        ...node.expressions.slice(index, index + 1).map(of),
      ]);
      return build.template(place, parts);
    }
    case "ArrayExpression":
      return build.list(place, node.elements.map(of));
    case "ObjectExpression":
      return build.record(
        place,
        node.properties.map((part) =>
          part.type === "SpreadElement"
            ? { value: of(part.argument) }
            : { key: keyOf(part.key, part.computed, at), value: of("value" in part ? part.value : part) },
        ),
      );
    case "SpreadElement":
      return build.wrapped("spread", of(node.argument));
    case "MemberExpression":
    case "OptionalMemberExpression":
      return memberOf(node, at);
    case "CallExpression":
    case "OptionalCallExpression":
    case "NewExpression":
      return callOf(node, node.callee, node.arguments, at);
    case "TaggedTemplateExpression":
      return callOf(node, node.tag, [node.quasi], at);
    case "BinaryExpression":
    case "LogicalExpression":
      return build.operator(place, operatorOf(node.operator), of(node.left), of(node.right));
    case "UnaryExpression":
      if (node.operator === "-" && node.argument.type === "NumericLiteral")
        return build.literal(place, -node.argument.value);
      return node.operator === "delete"
        ? build.either(place)
        : build.operator(place, node.operator === "!" ? "not" : "unary", of(node.argument));
    case "ConditionalExpression":
      of(node.test);
      return build.either(place, of(node.consequent), of(node.alternate));
    case "AssignmentExpression":
      return assignmentOf(node, within(node, at));
    case "SequenceExpression":
      return node.expressions.map(of).at(-1) ?? build.either(place);
    case "AwaitExpression":
      if (ownerOf(at.space).kind === "module") at.space.module.acts = true;
      return of(node.argument);
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
    case "TSTypeAssertion":
      return of(node.expression);
    case "FunctionExpression":
    case "ArrowFunctionExpression":
    case "ObjectMethod":
      return functionOf(node, at);
    case "ClassExpression":
      return classOf(node, at);
    case "FunctionDeclaration":
    case "ClassDeclaration": {
      const value = node.type === "ClassDeclaration" ? classOf(node, at) : functionOf(node, at);
      build.declare(at.space, nameOf(node.id), value);
      return value;
    }
    default:
      if (node && !readStatement(node, at) && !/^TS(Type|Interface|Declare)/.test(node.type)) readChildren(node, at);
      return build.either(place);
  }
}
