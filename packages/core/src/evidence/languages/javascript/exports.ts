// The statements that import and export.
import type * as t from "@babel/types";
import * as build from "../../flow/build.js";
import type { Expr } from "../../flow/tree.js";
import { exportsOf, type Lower, nameOf, namesIn, type Position, placeOf } from "./patterns.js";

/** Takes down that a module is loaded, and gives a function for its members. */
function loaded(source: t.StringLiteral, at: Position): (member?: string) => Expr {
  const importOf = (member?: string) =>
    build.make(placeOf(source, at), { kind: "import", specifier: source.value, member });
  at.space.module.imports.push(importOf());
  return importOf;
}

/** False for any other statement. */
export function readImport(node: t.Node, at: Position): boolean {
  if (node.type === "TSImportEqualsDeclaration" && node.moduleReference.type === "TSExternalModuleReference")
    build.declare(at.space, node.id.name, loaded(node.moduleReference.expression, at)());
  if (node.type !== "ImportDeclaration") return false;
  if (node.importKind === "type") return true;
  const memberOf = loaded(node.source, at);
  for (const part of node.specifiers) {
    const unnamed = part.type === "ImportDefaultSpecifier" ? "default" : undefined;
    build.declare(
      at.space,
      part.local.name,
      memberOf(part.type === "ImportSpecifier" ? nameOf(part.imported) : unnamed),
    );
  }
  return true;
}

/** False for any other statement. */
export function readExport(node: t.Node, at: Position, lower: Lower): boolean {
  const exported = exportsOf(at);
  // What is exported is what a name holds at the end of the file.
  const own = (name: string) => build.make({ ...placeOf(node, at), from: at.space.to }, { kind: "name", name });
  if ("exportKind" in node && node.exportKind === "type") return true;
  if (node.type === "ExportAllDeclaration") exported.bases.push(loaded(node.source, at)());
  else if (node.type === "ExportDefaultDeclaration") build.declare(exported, "default", lower(node.declaration, at));
  else if (node.type === "ExportNamedDeclaration") {
    const memberOf = node.source ? loaded(node.source, at) : (name = "") => own(name);
    lower(node.declaration, at);
    for (const name of namesIn(node)) build.declare(exported, name, own(name));
    for (const part of node.specifiers)
      build.declare(exported, nameOf(part.exported), memberOf("local" in part ? nameOf(part.local) : undefined));
  } else return false;
  return true;
}
