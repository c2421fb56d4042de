// Names, blocks and the patterns that take a value apart.
import type * as t from "@babel/types";
import { changed } from "../../changed.js";
import * as build from "../../flow/build.js";
import { type Expr, type Namespace, ownerOf, type Place } from "../../flow/tree.js";

export interface Position extends build.Position {
  /** The class that `this` stands for. */
  readonly self?: Namespace;
}

export type Lower = (node: t.Node | null | undefined, at: Position) => Expr;

/** What importing the file gives. */
export const exportsOf = ({ space }: Position): Namespace => space.module.exported ?? space;

export function placeOf(node: t.Node | null | undefined, { space }: Position): Place {
  return { from: node?.start ?? 0, to: node?.end ?? 0, line: node?.loc?.start.line ?? 1, space };
}

/** The name that is written out in a variable or a key. */
export function nameOf(node: t.Node | null | undefined): string {
  if (node?.type === "Identifier") return node.name;
  if (node?.type === "PrivateName") return `#${node.id.name}`;
  return node?.type === "StringLiteral" || node?.type === "NumericLiteral" ? String(node.value) : "";
}

/** The variables that a declaration or a pattern brings. */
export function namesIn(node: t.Node | null | undefined): string[] {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "VariableDeclaration":
      return node.declarations.flatMap(namesIn);
    case "VariableDeclarator":
    case "FunctionDeclaration":
    case "ClassDeclaration":
    case "TSEnumDeclaration":
      return namesIn(node.id);
    case "ExportNamedDeclaration":
      return namesIn(node.declaration);
    case "ObjectPattern":
      return node.properties.flatMap((part) => namesIn(part.type === "RestElement" ? part : part.value));
    case "ArrayPattern":
      return node.elements.flatMap(namesIn);
    case "AssignmentPattern":
      return namesIn(node.left);
    case "RestElement":
      return namesIn(node.argument);
    default:
      return [];
  }
}

/** The position within a block. Its names are entered first, as a function above one may assign to it. */
export function enterBlock(node: t.Node, statements: readonly t.Node[], outer: Position): Position {
  let { space } = outer;
  for (const statement of statements.filter(({ type }) => type.endsWith("Declaration"))) {
    const isHoisted = node.type === "Program" || (statement.type === "VariableDeclaration" && statement.kind === "var");
    if (!isHoisted && space === outer.space) space = build.newSpace("block", placeOf(node, outer), space.module, space);
    const { names } = isHoisted ? ownerOf(space) : space;
    for (const name of namesIn(statement)) names.set(name, names.get(name) ?? []);
  }
  return changed(outer, { space, until: node.type === "Program" ? outer.until : (node.end ?? 0) });
}

/** Takes a value apart as a pattern does, and hands each part to `set`. */
export function unpack(
  pattern: t.Node,
  value: Expr,
  at: Position,
  lower: Lower,
  set: (target: t.Node, value: Expr) => void,
): void {
  const placed = (node: t.Node) => changed(placeOf(node, at), { to: value.to });
  const into = (inner: t.Node, part: Expr) => unpack(inner, part, at, lower, set);
  if (pattern.type === "AssignmentPattern")
    into(pattern.left, build.operator(placed(pattern), "or", value, lower(pattern.right, at)));
  else if (pattern.type === "ObjectPattern") {
    for (const part of pattern.properties) {
      if (part.type === "RestElement") into(part.argument, value);
      else into(part.value, build.member(placed(part), value, part.computed ? lower(part.key, at) : nameOf(part.key)));
    }
  } else if (pattern.type === "ArrayPattern") {
    for (const [index, item] of pattern.elements.entries()) {
      if (item?.type === "RestElement")
        into(item.argument, build.sliced(placed(item), value, build.literal(value, index)));
      else if (item) into(item, build.member(placed(item), value, build.literal(value, index)));
    }
  } else set(pattern, value);
}
