// Python's expressions, read into the common tree.
import { changed } from "../../changed.js";
import * as build from "../../flow/build.js";
import { type CallParts, type Expr, lastName, type Namespace, type Parameter, type Place } from "../../flow/tree.js";
import { childOf, type Item, type Node, partsOfString, split } from "./syntax.js";

export interface Position extends build.Position {
  /** Within a method: the name of its first parameter, and the class that this stands for. */
  readonly self?: { readonly name: string; readonly space: Namespace };
  /** The namespace that owns each name of a `global` or `nonlocal` statement. */
  readonly homes: Map<string, Namespace>;
}

const OPERATORS: Readonly<Record<string, string>> = { is: "==", "is not": "!=" };

export const placeOf = ({ from, to, line }: Node, { space }: Position): Place => ({ from, to, line, space });

const placeOfAll = (nodes: Item, at: Position) => changed(placeOf(nodes[0] as Node, at), { to: nodes.at(-1)?.to ?? 0 });
const itemsOf = (nodes: Item, at: Position) => split(nodes).map((item) => itemOf(item, at));

/** One node, `*node`, or several that make a tuple without brackets. */
export function itemOf(item: Item, at: Position): Expr {
  const first = item[0] as Node;
  const second = item[1];
  if (!second) return expressionOf(first, at);
  if (item.some(({ type }) => type === ",")) return build.list(placeOfAll(item, at), itemsOf(item, at));
  if (item.some(({ type }) => type === "for")) return comprehension(item, at);
  return first.text === "*" ? build.wrapped("spread", expressionOf(second, at)) : expressionOf(first, at);
}

/** Takes a value apart as the target of an assignment does, and hands each part to `set`. */
export function unpack(target: Item, value: Expr, set: (target: Node, value: Expr) => void): void {
  const first = target[0] as Node;
  const isTuple = target.length === 1 && /^(Tuple|Array|Parenthesized)Expression$/.test(first.type);
  if (target.length === 1 && !isTuple) {
    set(first, value);
    return;
  }
  for (const [index, item] of split(isTuple ? first.children : target).entries()) {
    const key = build.literal(value, index);
    if (item[0]?.text === "*") unpack(item.slice(1), build.sliced(value, value, key), set);
    else unpack(item, build.member(value, value, key), set);
  }
}

function comprehension(nodes: Item, outer: Position): Expr {
  const place = placeOf(nodes[0] as Node, outer);
  const block = build.newSpace("block", placeOfAll(nodes, outer), outer.space.module, outer.space);
  const at = changed(outer, { space: block });
  const words = nodes.filter(({ type }) => type !== "async");
  const [element = [], ...clauses] = split(words, "for");
  for (const [targets = [], rest = []] of clauses.map((clause) => split(clause, "in"))) {
    const [source = build.either(place)] = rest.map((node) => expressionOf(node, at));
    unpack(targets, build.wrapped("each", source), ({ text }, value) => build.declare(at.space, text, value));
    // `[a for a in all if …]` only filters.
    if (element.length === 1 && targets.length === 1 && element[0]?.text === targets[0]?.text && clauses.length === 1)
      return source;
  }
  const [key, value] = split(element, ":").map((part) => itemOf(part, at));
  return value ? build.record(place, [{ key, value }]) : build.list(place, key ? [key, key] : [build.either(place)]);
}

/** The arguments between the brackets of a call, a decorator or a class. */
export function argumentsIn(node: Node | undefined, at: Position): Pick<CallParts, "positional" | "keywords"> {
  const inner = childOf(node, "ArgList")?.children.slice(1, -1) ?? [];
  if (childOf(childOf(node, "ArgList"), "for")) return { positional: [comprehension(inner, at)], keywords: undefined };
  const positional: Expr[] = [];
  let keywords: Map<string, Expr> | undefined;
  for (const item of split(inner)) {
    const name = item[0]?.text ?? "";
    const value = item[1]?.type === "AssignOp" ? item[2] : name === "**" ? item[1] : undefined;
    if (value) keywords = (keywords ?? new Map()).set(name, expressionOf(value, at));
    else positional.push(itemOf(item, at));
  }
  return { positional, keywords };
}

function callOf(node: Node, at: Position): Expr {
  const place = placeOf(node, at);
  const callee = expressionOf(node.children[0] as Node, at);
  const { positional, keywords } = argumentsIn(node, at);
  const name = callee.kind === "name" ? callee.name : "";
  if (name === "vars" && positional[0]) return positional[0];
  if (name !== "dict" || !keywords) return build.call(place, { callee, positional, keywords }, at);
  const entries = [...keywords].map(([key, value]) => ({
    key: key === "**" ? undefined : build.literal(value, key),
    value,
  }));
  return build.record(place, [...positional.map((value) => ({ value })), ...entries]);
}

/** `a.b`, `a[b]` or `a[b:]`. */
export function memberOf(node: Node, at: Position, isTarget = false): Expr {
  const place = placeOf(node, at);
  const owner = expressionOf(node.children[0] as Node, at);
  const last = node.children.at(-1) as Node;
  if (last.type !== "Subscript")
    return last.text === "__dict__" ? owner : build.member(place, owner, last.text, isTarget);
  const inside = last.children.slice(1, -1);
  const slice = inside[0]?.type === "Slice" ? inside[0].children : [];
  const start = slice[0];
  if (start && slice.length === 2 && start.type !== ":" && !isTarget)
    return build.sliced(place, owner, expressionOf(start, at));
  return build.member(place, owner, inside.length > 0 ? itemOf(inside, at) : build.either(place), isTarget);
}

/** Without `Optional[…]`, `Annotated[…]` and `| None`. */
function typeIn(annotation: Expr | undefined): Expr | undefined {
  if (annotation?.kind === "operator") {
    const { left, right } = annotation;
    return typeIn(left.kind === "literal" && left.literal === null ? right : left);
  }
  if (annotation?.kind !== "member" || !/^(Optional|Annotated)$/.test(lastName(annotation.owner))) return annotation;
  return typeIn(annotation.key.kind === "list" ? annotation.key.items[0] : annotation.key);
}

/** Opens a function, and gives the position of its body. A method's first parameter stands for its class. */
export function enterFunction(node: Node, outer: Position, isMethod = false): Position {
  const space = build.newSpace("function", node, outer.space.module, outer.space);
  const items = split(childOf(node, "ParamList")?.children ?? []);
  const own = isMethod ? items.shift()?.[0]?.text : undefined;
  const at = {
    space,
    until: node.to,
    loops: [],
    homes: new Map(),
    self: own ? { name: own, space: outer.space } : outer.self,
  };
  for (const item of items) {
    const name = item.find(({ type }) => type === "VariableName");
    if (!name) continue;
    const of = (part: Node | undefined) => part && expressionOf(part, outer);
    const annotation = of(item.find(({ type }) => type === "TypeDef")?.children.at(-1));
    const takesRest = item[0]?.text === "*" ? "positional" : item[0]?.text === "**" ? "keywords" : undefined;
    const given: Parameter = {
      name: name.text,
      takesRest,
      annotation,
      type: typeIn(annotation),
      default: item.at(-2)?.type === "AssignOp" ? of(item.at(-1)) : undefined,
    };
    build.declare(space, name.text, build.parameter(placeOf(name, at), given));
  }
  return at;
}

/** Assigns to a name, an attribute or an item. */
export function assign(target: Node, value: Expr, at: Position, mode?: "extend"): void {
  const isMember = target.type === "MemberExpression";
  const expr = isMember ? memberOf(target, at, true) : build.variable(placeOf(target, at), target.text, true);
  build.assign(expr, value, at, isMember ? undefined : (at.homes.get(target.text) ?? at.space), mode);
}

export function expressionOf(node: Node, at: Position): Expr {
  const { children, text } = node;
  const place = placeOf(node, at);
  const of = (child: Node | undefined) => (child ? expressionOf(child, at) : build.either(place));
  switch (node.type) {
    case "VariableName":
      return text === at.self?.name
        ? build.make(place, { kind: "definition", defined: at.self.space })
        : build.variable(place, text);
    case "String":
      return build.literal(place, partsOfString(node).join(""));
    case "FormatString":
    case "ContinuedString": {
      const pieces = node.type === "FormatString" ? partsOfString(node) : children;
      return build.template(
        place,
        pieces.map((part) => (typeof part === "string" ? part : of(part))),
      );
    }
    case "Number":
    case "UnaryExpression": {
      const number = Number(text.replaceAll("_", ""));
      return Number.isFinite(number)
        ? build.literal(place, number)
        : build.operator(place, children[0]?.text ?? "", of(children[1]));
    }
    case "Boolean":
    case "None":
      return build.literal(place, text === "None" ? null : text === "True");
    case "ParenthesizedExpression":
    case "AwaitExpression":
      return of(children[1]);
    case "NamedExpression": {
      const value = of(children[2]);
      assign(children[0] as Node, value, at);
      return value;
    }
    case "ConditionalExpression":
      of(children[2]);
      return build.either(place, of(children[0]), of(children[4]));
    case "BinaryExpression": {
      const name = children
        .slice(1, -1)
        .map((word) => word.text)
        .join(" ");
      return build.operator(place, OPERATORS[name] ?? name, of(children[0]), of(children.at(-1)));
    }
    case "ArrayExpression":
    case "TupleExpression":
    case "SetExpression":
      return build.list(place, itemsOf(children, at));
    case "DictionaryExpression":
      return build.record(
        place,
        split(children).map((item) => ({
          key: item[0]?.text === "**" ? undefined : of(item[0]),
          value: of(item.at(-1)),
        })),
      );
    case "MemberExpression":
      return memberOf(node, at);
    case "CallExpression":
      return callOf(node, at);
    case "LambdaExpression": {
      const inner = enterFunction(node, at);
      inner.space.returns.push(expressionOf(children.at(-1) as Node, inner));
      return build.definition(place, inner.space);
    }
    default:
      if (node.type.endsWith("ComprehensionExpression") && children.length > 2)
        return comprehension(children.slice(1, -1), at);
      children.forEach(of);
      return build.either(place);
  }
}
