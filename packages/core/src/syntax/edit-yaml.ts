// Changes one value in YAML text, and leaves every other line as it is.
import { isMap, isNode, isScalar, type Node, parseDocument, type YAMLMap } from "yaml";
import { printYaml } from "./print-yaml.js";

const lineStart = (text: string, offset: number) => text.lastIndexOf("\n", offset - 1) + 1;

/** The offset after the line on which a node's value ends. A block ends with its line break. */
function endOfLine(text: string, node: Node): number {
  const end = text.indexOf("\n", Math.max((node.range?.[1] ?? 0) - 1, node.range?.[0] ?? 0));
  return end < 0 ? text.length : end + 1;
}

const nested = (keys: readonly string[], value: unknown) => keys.reduceRight((inner, key) => ({ [key]: inner }), value);

/** The lines of `a: b: value`, for the keys `a` and `b`. */
function entryLines(keys: readonly string[], value: unknown, indent: number): string {
  return printYaml(nested(keys, value)).replace(/^(?=.)/gm, " ".repeat(indent));
}

function editMap(text: string, map: YAMLMap, keys: readonly string[], value: unknown): string | undefined {
  const start = map.range?.[0] ?? 0;
  const lines = value === undefined ? "" : entryLines(keys, value, start - lineStart(text, start));
  const { key, value: old } = map.items.find((item) => isScalar(item.key) && item.key.source === keys[0]) ?? {};
  if (!isNode(key) || !isNode(old)) {
    const head = text.slice(0, endOfLine(text, map));
    return `${head}${head.endsWith("\n") ? "" : "\n"}${lines}${text.slice(head.length)}`;
  }
  if (keys.length > 1 && isMap(old)) return old.flow ? undefined : editMap(text, old, keys.slice(1), value);
  const [from = 0, to = 0] = old.range ?? [];
  const scalar = printYaml(value ?? null).trimEnd();
  // A scalar in place of a scalar keeps the comment behind it.
  const isSwap = keys.length === 1 && typeof (value ?? {}) !== "object" && isScalar(old) && from < to;
  if (isSwap && !`${scalar}${text.slice(from, to)}`.includes("\n"))
    return text.slice(0, from) + scalar + text.slice(to);
  const end = endOfLine(text, from < to ? old : key);
  const comment = /#.*/.exec(text.slice(to, end))?.[0];
  const commented = comment ? lines.replace("\n", () => ` ${comment}\n`) : lines;
  return text.slice(0, lineStart(text, key.range?.[0] ?? 0)) + commented + text.slice(end);
}

/** The text with `value` at these keys. An undefined value removes the entry. A map in braces is printed anew. */
export function editYaml(text: string, keys: readonly string[], value: unknown): string {
  const document = parseDocument(text, { uniqueKeys: false });
  const { contents } = document;
  if (!isMap(contents)) {
    const [from = 0, to = 0] = contents?.range ?? [];
    const comments = text.slice(0, from) + text.slice(to);
    return `${comments.replace(/[^\n]$/, "$&\n")}${entryLines(keys, value, 0)}`;
  }
  const edited = contents.flow ? undefined : editMap(text, contents, keys, value);
  if (edited !== undefined) return edited;
  if (value === undefined) document.deleteIn(keys);
  else {
    // The first key on the way that holds no map gets the rest as its value.
    const last = keys.findIndex((_, i) => i === keys.length - 1 || !isMap(document.getIn(keys.slice(0, i + 1))));
    document.setIn(keys.slice(0, last + 1), document.createNode(nested(keys.slice(last + 1), value)));
  }
  return document.toString({ lineWidth: 0 });
}
