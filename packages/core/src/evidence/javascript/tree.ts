// Small questions about a syntax tree.
import type * as t from "@babel/types";

export type Node = t.Node;
export type Call = t.CallExpression | t.OptionalCallExpression | t.NewExpression | t.TaggedTemplateExpression;
export type Member = t.MemberExpression | t.OptionalMemberExpression;
/** Indexing adds these to the parser's nodes, since maps beside the tree cost more than the parse. */
export type Linked = Node & { parent?: Node; names?: Map<string, Node[]> };

const CALLS = new Set(["CallExpression", "OptionalCallExpression", "NewExpression", "TaggedTemplateExpression"]);
const FUNCTIONS = new Set([
  "FunctionDeclaration",
  "FunctionExpression",
  "ArrowFunctionExpression",
  "ObjectMethod",
  "ClassMethod",
  "ClassPrivateMethod",
]);

export const parentOf = (node: Node | undefined) => (node as Linked | undefined)?.parent;
export const lineOf = (node: Node) => node.loc?.start.line ?? 1;
export const isCall = (node: Node | undefined): node is Call => CALLS.has(node?.type ?? "");
export const isFunction = (node: Node | undefined): node is t.Function => FUNCTIONS.has(node?.type ?? "");
export const isMember = (node: Node | undefined): node is Member =>
  node?.type === "MemberExpression" || node?.type === "OptionalMemberExpression";
export const calleeOf = (call: Call): Node => (call.type === "TaggedTemplateExpression" ? call.tag : call.callee);
export const argumentsOf = (call: Call): readonly Node[] =>
  call.type === "TaggedTemplateExpression" ? [call.quasi] : call.arguments;

/** The nearest node around this one that passes the test. */
export function around(node: Node, test: (outer: Node) => boolean): Node | undefined {
  let outer = parentOf(node);
  while (outer && !test(outer)) outer = parentOf(outer);
  return outer;
}

/** The name that is written out in a variable, a key or the last part of `a.b`. */
export function nameOf(node: Node | null | undefined): string | undefined {
  if (!node) return undefined;
  if (node.type === "Identifier") return node.name;
  if (node.type === "PrivateName") return `#${node.id.name}`;
  if (node.type === "StringLiteral" || node.type === "NumericLiteral") return String(node.value);
  if (isMember(node))
    return node.computed && !node.property.type.endsWith("Literal") ? undefined : nameOf(node.property);
  if ("key" in node) return "computed" in node && node.computed ? undefined : nameOf(node.key);
  return undefined;
}

/** The data of a literal, or of a list of them. */
export function literalOf(node: Node | null | undefined): unknown {
  if (node?.type === "ArrayExpression") return node.elements.map(literalOf);
  if (node?.type === "TSAsExpression") return literalOf(node.expression);
  if (node?.type === "UnaryExpression" && node.operator === "-" && node.argument.type === "NumericLiteral")
    return -node.argument.value;
  return node?.type === "StringLiteral" || node?.type === "NumericLiteral" || node?.type === "BooleanLiteral"
    ? node.value
    : undefined;
}

/** The places that give a variable its value. Undefined for a global. */
export function bindingOf(name: string, from: Node): Node[] | undefined {
  for (let scope: Linked | undefined = from; scope; scope = scope.parent) {
    const targets = scope.names?.get(name);
    if (targets) return targets;
  }
  return undefined;
}

/** The `x` of `node || x` or `node ?? x`. */
export function fallbackOf(node: Node): Node | undefined {
  const parent = parentOf(node);
  if (parent?.type !== "LogicalExpression" || parent.operator === "&&") return undefined;
  return parent.left === node ? parent.right : fallbackOf(parent);
}
