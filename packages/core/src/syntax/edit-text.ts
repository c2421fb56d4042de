// jsonc-parser's own `modify` reformats every line that it touches, and would respell a moved 25.0 as 25.
import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import type { Edit } from "./edit.js";
import { isData } from "./json.js";
import { keysOf, parentOf } from "./pointer.js";

/** A key, and the text of its value or the members of a new object. */
type Member = readonly [key: string, value: string | readonly Member[]];

const endOf = (node: Node) => node.offset + node.length;
const splice = (text: string, from: number, to: number, inserted = "") =>
  text.slice(0, from) + inserted + text.slice(to);

function nodeAt(text: string, keys: readonly string[]): Node | undefined {
  const step = (node: Node | undefined, key: string) =>
    node && findNodeAtLocation(node, [node.type === "array" ? Number(key) : key]);
  return keys.reduce(step, parseTree(text.replace(/^\uFEFF/, " "), [], { allowTrailingComma: true }));
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset + 1))?.[0] ?? "";
}

/** How the file ends its lines, indents, and spaces a key from its value. */
function layoutOf(text: string): { newline: string; unit: string; space: string } {
  const [newline = "\n", unit = ""] = /(\r?\n)([ \t]*)"/.exec(text)?.slice(1) ?? [];
  return { newline, unit, space: /":( ?)/.exec(text)?.[1] ?? " " };
}

/** Adds members to an object, laid out as it and the file are. */
function insert(text: string, object: Node, members: readonly Member[]): string {
  const { newline, unit, space } = layoutOf(text);
  const last = object.children?.at(-1);
  const isOneLine = !(last ? text.slice(object.offset, last.offset) : text.trim()).includes("\n");
  const lineAt = (indent: string) => (isOneLine ? "" : newline + indent);
  const print = (items: readonly Member[], indent: string): string =>
    items
      .map(
        ([key, value]) =>
          `${lineAt(indent)}${JSON.stringify(key)}:${space}${typeof value === "string" ? value : block(value, indent)}`,
      )
      .join(isOneLine ? `,${space}` : ",");
  const block = (items: readonly Member[], indent: string) => `{${print(items, indent + unit)}${lineAt(indent)}}`;

  if (!last) return splice(text, object.offset, endOf(object), block(members, indentAt(text, object.offset)));
  return splice(
    text,
    endOf(last),
    endOf(last),
    `,${isOneLine ? space : ""}${print(members, indentAt(text, last.offset))}`,
  );
}

function addMembers(text: string, keys: readonly string[], members: readonly Member[]): string {
  const object = nodeAt(text, keys);
  return object ? insert(text, object, members) : addMembers(text, keys.slice(0, -1), [[keys.at(-1) ?? "", members]]);
}

function setValue(text: string, pointer: string, value: string): string {
  const keys = keysOf(pointer);
  const node = nodeAt(text, keys);
  return node
    ? splice(text, node.offset, endOf(node), value)
    : addMembers(text, keys.slice(0, -1), [[keys.at(-1) ?? "", value]]);
}

/** A value that holds an object gets lines of its own, once its place shows how deep to indent them. */
function setData(text: string, pointer: string, value: unknown): string {
  const edited = setValue(text, pointer, JSON.stringify(value));
  const node = [value].flat().some(isData) ? nodeAt(edited, keysOf(pointer)) : undefined;
  if (!node) return edited;
  const { newline, unit } = layoutOf(text);
  return setValue(
    edited,
    pointer,
    JSON.stringify(value, null, unit).replaceAll("\n", newline + indentAt(edited, node.offset)),
  );
}

function removeMember(text: string, property: Node): string {
  const siblings = property.parent?.children ?? [];
  const [before, after] = [-1, 1].map((step) => siblings[siblings.indexOf(property) + step]);
  return after
    ? splice(text, property.offset, after.offset)
    : splice(text, before ? endOf(before) : property.offset, endOf(property));
}

/** The JSON text with the edit made, and every other byte as it was. */
export function editText(text: string, edit: Edit): string {
  if (edit.op === "set") return setData(text, edit.at, edit.value);
  if (edit.op === "add") {
    return addMembers(
      text,
      keysOf(edit.at),
      Object.entries(edit.entries).map(([key, value]) => [key, JSON.stringify(value)]),
    );
  }
  const property = nodeAt(text, keysOf(edit.at))?.parent;
  const [key, value] = property?.children ?? [];
  if (!property || !key || !value) return text;
  if (parentOf(edit.at) === parentOf(edit.to))
    return splice(text, key.offset, endOf(key), JSON.stringify(keysOf(edit.to).at(-1)));
  return setValue(removeMember(text, property), edit.to, text.slice(value.offset, endOf(value)));
}
