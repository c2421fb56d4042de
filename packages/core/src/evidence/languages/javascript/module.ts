// Parsing one file, and what its top level says of it.
import type { ParserPlugin } from "@babel/parser";
import type * as t from "@babel/types";
import { javaScriptParser } from "../../../../parsers.cjs";
import { newModule, newSpace } from "../../flow/build.js";
import type { Module } from "../../flow/tree.js";
import { summaryOf } from "../../usage/summary.js";
import { readBlock } from "./lower.js";

const startOf = (node: t.Node, text: string) =>
  text.slice(node.start ?? 0, Math.min(node.end ?? 0, (node.start ?? 0) + 200));

/** The text of the comments at the top, or right after the imports. */
function headerOf(file: t.File, source: string): string {
  const start = file.program.body.find(
    (node) => node.type !== "ImportDeclaration" && !/\brequire\(/.test(startOf(node, source)),
  );
  const first = file.program.body[0]?.start ?? Number.POSITIVE_INFINITY;
  const leading = (file.comments ?? []).filter(
    ({ end = 0, loc }) =>
      end <= first || (start && end <= (start.start ?? 0) && (loc?.end.line ?? 0) < (start.loc?.start.line ?? 0) - 1),
  );
  const lines = leading.map(({ value, loc }, index) => {
    const isApart = (loc?.start.line ?? 0) > (leading[index - 1]?.loc?.end.line ?? 0) + 1;
    return isApart ? `\n${value}` : value;
  });
  return lines.join("\n").replace(/^[ \t]*[*!]+/gm, "");
}

/** What the parser recovers from, such as a `return` outside a function, leaves the tree whole. */
function parse(path: string, text: string): t.File | { errorLine: number } {
  const plugins: ParserPlugin[] = ["decorators-legacy", "deprecatedImportAssert"];
  if (!/\.([cm]?js|jsx)$/.test(path)) plugins.push("typescript");
  if (!/\.[cm]?ts$/.test(path)) plugins.push("jsx");
  try {
    return javaScriptParser().parse(text, {
      sourceType: "unambiguous",
      errorRecovery: true,
      allowAwaitOutsideFunction: true,
      attachComment: false,
      plugins,
    }) as t.File;
  } catch (thrown) {
    if (thrown instanceof SyntaxError) return { errorLine: (thrown as { loc?: { line: number } }).loc?.line ?? 1 };
    throw thrown;
  }
}

export function readModule(path: string, text: string): Module {
  const file = parse(path, text);
  const space = newModule(path, text);
  const { module } = space;
  if ("errorLine" in file) return Object.assign(module, file, { acts: true, exported: undefined });
  const acts = (node: t.Node) =>
    /^(Expression|If|Try|For\w*|While|Switch)Statement$/.test(node.type) &&
    !/^(module\.|exports\.|Object\.define)/.test(startOf(node, text));
  module.acts = file.program.body.some(acts);
  module.exported = newSpace("module", space, module);
  space.doc = summaryOf(headerOf(file, text));
  readBlock(file.program, file.program.body, { space, until: Number.POSITIVE_INFINITY, loops: [], self: undefined });
  return module;
}
