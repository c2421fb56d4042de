// Python's syntax as a plain tree, and the parts of it that every other file needs.
import type { TreeCursor } from "@lezer/common";
import { pythonParser } from "../../../../parsers.cjs";

export interface Node {
  /** As the grammar calls it. A keyword or a bracket is its own type. */
  readonly type: string;
  readonly text: string;
  readonly from: number;
  readonly to: number;
  readonly line: number;
  readonly children: readonly Node[];
}

/** One item between commas: an argument, a parameter or an element. */
export type Item = readonly Node[];

const LEAF: readonly Node[] = [];

function parseOnce(text: string): { root: Node; errors: number[] } {
  const errors: number[] = [];
  let line = 1;
  let lineEnd = text.indexOf("\n");
  function build(cursor: TreeCursor): Node {
    const { name, from, to } = cursor;
    for (; lineEnd !== -1 && lineEnd < from; line++) lineEnd = text.indexOf("\n", lineEnd + 1);
    if (cursor.type.isError) errors.push(line);
    const node = { type: name, text: text.slice(from, to), from, to, line, children: LEAF };
    if (!cursor.firstChild()) return node;
    const children: Node[] = [];
    do if (cursor.name !== "Comment") children.push(build(cursor));
    while (cursor.nextSibling());
    cursor.parent();
    node.children = children;
    return node;
  }
  return { root: build(pythonParser().parser.parse(text).cursor()), errors };
}

/** Says in other words what is valid Python, but not to the grammar. */
function reworded(line: string, hasError: boolean): string {
  if (line.length > 500) return line;
  const plain = line
    .replace(/^(\s*(?:\w+ = )?yield)\s*(#.*)?$/, "$1 None")
    .replace(/^(\s*(?:async )?with .* as )[([][\w, ]*[)\]]/, "$1_")
    .replaceAll("(yield)", "(yield None)")
    .replace(/^\s*case (?:(?! if ).)*(?=:\s*$| if )/, (pattern) => pattern.replace(/\(\)|\[\]|\{\}/g, "(_)"))
    .replace(/^(\s*match )(\w.*,.*):\s*$/, "$1($2):")
    .replace(/^(\s*for [\w, ]+ in )(\*.*):\s*$/, "$1[$2]:");
  return hasError ? plain.replace(/(?<![\w.])(\d+\.)(?![\w.])/g, "$10") : plain;
}

/** The tree, the text that it is of, and the first line that could not be parsed. */
export function parse(text: string): { root: Node; text: string; errorLine?: number } {
  const first = parseOnce(text);
  if (first.errors.length === 0) return { root: first.root, text };
  const faulty = new Set(first.errors);
  const lines = text.split("\n").map((line, index) => reworded(line, faulty.has(index + 1) || faulty.has(index + 2)));
  // The grammar takes any bracket after `with` for a list of items.
  const mended = lines
    .join("\n")
    .replace(/^([ \t]*(?:async )?with )(?=\((?:(?! as )[^:]){0,500}\) as )/gm, "$1None or ");
  const { root, errors } = mended === text ? first : parseOnce(mended);
  return { root, text: mended, errorLine: errors[0] };
}

/** The first child of that type. */
export function childOf(node: Node | undefined, type: string): Node | undefined {
  return node?.children.find((child) => child.type === type);
}

/** The runs of nodes between those of one type, without brackets. */
export function split(nodes: readonly Node[], separator = ","): Item[] {
  const items: Item[] = [];
  let item: Node[] = [];
  for (const node of nodes) {
    if (node.type === separator) item = [];
    else if (node.type.length > 1 || !"()[]{}".includes(node.type)) {
      if (item.length === 0) items.push(item);
      item.push(node);
    }
  }
  return items;
}

const ESCAPES: Readonly<Record<string, string>> = {
  n: "\n",
  t: "\t",
  r: "\r",
  "\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
};

function decoded(text: string): string {
  return text.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|.)/gis, (all, code: string) =>
    code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? all),
  );
}

/** The text of a string, between the replacements that an f-string has. */
export function partsOfString(node: Node): (string | Node)[] {
  const [opening = "", prefix = "", quote = ""] = /^(\w*)("""|'''|"|')/.exec(node.text) ?? [];
  function literal(from: number, to: number): string {
    const raw = node.text.slice(from, to);
    const text = /r/i.test(prefix) || !raw.includes("\\") ? raw : decoded(raw);
    return node.type === "FormatString" ? text.replace(/([{}])\1/g, "$1") : text;
  }
  const parts: (string | Node)[] = [];
  let at = opening.length;
  for (const child of node.children.filter(({ type }) => type === "FormatReplacement")) {
    parts.push(literal(at, child.from - node.from), child.children[1] ?? child);
    at = child.to - node.from;
  }
  return [...parts, literal(at, node.text.length - quote.length)];
}

/** Of a module, or of the body of a function. */
export function docstringOf(body: Node | undefined): string | undefined {
  const first = body?.children.find(({ type }) => type !== ":");
  const string = first?.type === "ExpressionStatement" ? childOf(first, "String") : undefined;
  return string && partsOfString(string).join("");
}
