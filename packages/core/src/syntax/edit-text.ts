// JSON text as a tree that keeps every byte between its values, so that a change touches nothing else.
// jsonc-parser's own `modify` reformats every line that it touches, and would respell a moved 25.0 as 25.
import { type Node, type ParseError, parseTree } from "jsonc-parser";
import { refuse } from "../messages/finding.js";
import { isData } from "./json.js";
import { positionsIn } from "./positions.js";

/** A value that no edit has reached into, where it stands in its text. */
interface Span {
  readonly node: Node;
  readonly text: string;
  readonly lineStartOf: (offset: number) => number;
}

/** An item or a property, which reads `lead name beforeColon : afterColon value trail ,`. */
export interface Member {
  lead: string;
  /** The key as it is spelled. An item has none. */
  name: string;
  readonly beforeColon: string;
  readonly afterColon: string;
  value: TextNode;
  trail: string;
  /** Of the line that it starts on. */
  readonly indent: string;
  isRemoved?: boolean;
}

/** An object or an array. */
export interface Container {
  /** As they are printed. A removed member stays, for its comments. */
  readonly members: Member[];
  /** The members that are left, by index or by key. */
  readonly present: Member[] | Map<string, Member>;
  readonly indent: string;
  readonly isOneLine: boolean;
  readonly hasTrailingComma: boolean;
  /** What stands before the closing bracket. */
  tail: string;
}

export type TextNode = Span | Container;

/** How a file ends its lines, indents, and spaces a key from its value. */
export interface Layout {
  readonly newline: string;
  readonly unit: string;
  readonly space: string;
  readonly isOneLine: boolean;
}

const endOf = (node: Node) => node.offset + node.length;
const hasComment = (gap: string) => gap.includes("/");
const sizeOf = ({ present }: Container) => (Array.isArray(present) ? present.length : present.size);

/** The layout that additions to this text follow. */
export function layoutOf(text: string): Layout {
  const [newline = "\n", unit = ""] = /(\r?\n)([ \t]*)"/.exec(text)?.slice(1) ?? [];
  return { newline, unit, space: /":( ?)/.exec(text)?.[1] ?? " ", isOneLine: !text.trim().includes("\n") };
}

/** The value that a JSON text holds. */
export function spanOf(text: string): Span {
  const errors: ParseError[] = [];
  const node = parseTree(text.replace(/^\uFEFF/, " "), errors, { allowTrailingComma: true });
  const positionOf = positionsIn(text);
  if (!node || errors[0]) refuse("SYNTAX", "only valid JSON can be edited", positionOf(errors[0]?.offset ?? 0));
  return { node, text, lineStartOf: (offset) => offset - positionOf(offset).column + 1 };
}

/** Data as a value for a line of this indent. One that holds an object gets lines of its own. */
export function laidOut(data: unknown, indent: string, { newline, unit }: Layout): TextNode {
  const text = JSON.stringify(data, null, [data].flat().some(isData) ? unit : "");
  return spanOf(indent + text.replaceAll("\n", newline + indent));
}

/** A gap between two tokens, as what stands before its comma or colon and what stands after. */
function divided(gap: string): [before: string, after?: string] {
  for (const { 0: found, index } of gap.matchAll(/\/\/[^\r\n]*|\/\*.*?\*\/|[,:]/gs))
    if (found.length === 1) return [gap.slice(0, index), gap.slice(index + 1)];
  return [gap];
}

function indentAt({ text, lineStartOf }: Span, offset: number): string {
  const spaces = /[ \t]*/y;
  spaces.lastIndex = lineStartOf(offset);
  return spaces.exec(text)?.[0] ?? "";
}

/** A value as a container to change, or undefined for a scalar. */
export function opened(value: TextNode, layout: Layout): Container | undefined {
  if ("members" in value) return value;
  const { node, text, lineStartOf } = value;
  if (!node.children) return undefined;
  const members: Member[] = [];
  const byKey = new Map<string, Member>();
  let end = node.offset + 1;
  for (const child of node.children) {
    const [key, inner = child] = child.type === "property" ? (child.children ?? []) : [];
    const [before, after] = divided(text.slice(end, child.offset));
    const [beforeColon, afterColon = ""] = divided(key ? text.slice(endOf(key), inner.offset) : "");
    const previous = members.at(-1);
    if (previous) previous.trail = before;
    const member = {
      lead: after ?? before,
      name: key ? text.slice(key.offset, endOf(key)) : "",
      beforeColon,
      afterColon,
      value: { ...value, node: inner },
      trail: "",
      indent: indentAt(value, child.offset),
    };
    members.push(member);
    if (key) byKey.set(key.value, member);
    end = endOf(child);
  }
  const [before, after] = divided(text.slice(end, endOf(node) - 1));
  const last = members.at(-1);
  const lastStart = node.children.at(-1)?.offset;
  if (last && after !== undefined) last.trail = before;
  return {
    members,
    present: node.type === "array" ? [...members] : byKey,
    indent: indentAt(value, node.offset),
    isOneLine: lastStart === undefined ? layout.isOneLine : lineStartOf(node.offset) === lineStartOf(lastStart),
    hasTrailingComma: after !== undefined,
    tail: after ?? before,
  };
}

/** Adds a member at the end, laid out as its neighbours or else the file are. Its value is a new, empty object. */
export function append(container: Container, key: string, layout: Layout): Member {
  const { members, present } = container;
  const isFirst = sizeOf(container) === 0;
  const { isOneLine } = container;
  const lineAt = (indent: string) => (isOneLine ? "" : layout.newline + indent);
  const indent = isFirst ? container.indent + (isOneLine ? "" : layout.unit) : (members.at(-1)?.indent ?? "");

  // A comment at the end is about what was there, so it stays above the new member.
  const comments = isOneLine ? "" : container.tail.trimEnd();
  container.tail = container.tail.slice(comments.length);
  if (isFirst && !hasComment(container.tail)) container.tail = lineAt(container.indent);

  const value = { members: [], present: new Map(), indent, isOneLine, hasTrailingComma: false, tail: "" };
  const member = {
    lead: comments + (isOneLine && !isFirst ? layout.space : lineAt(indent)),
    name: Array.isArray(present) ? "" : JSON.stringify(key),
    beforeColon: "",
    afterColon: layout.space,
    value,
    trail: "",
    indent,
  };
  members.push(member);
  if (Array.isArray(present)) present.push(member);
  else present.set(key, member);
  return member;
}

/** One gap for those around removed members: `plain`, unless that would lose a comment. */
function merged(gaps: readonly string[], plain: string): string {
  if (!gaps.some(hasComment)) return plain;
  const kept = gaps.filter((gap, i) => hasComment(gap) || i === gaps.length - 1);
  return kept.map((gap, i) => (/^[ \t]*[\r\n]/.test(kept[i + 1] ?? "") ? gap.trimEnd() : gap)).join("");
}

/** The text of a value. */
export function printed(value: TextNode): string {
  if ("node" in value) return value.text.slice(value.node.offset, endOf(value.node));
  const parts: string[] = [];
  let gaps: string[] = [];
  for (const { lead, name, beforeColon, afterColon, value: inner, trail, isRemoved } of value.members) {
    gaps.push(lead);
    if (isRemoved) {
      gaps.push(beforeColon, afterColon, trail);
      continue;
    }
    const key = name && `${name}${beforeColon}:${afterColon}`;
    parts.push(merged(gaps, gaps[0] ?? "") + key + printed(inner) + trail);
    gaps = [];
  }
  const comma = value.hasTrailingComma && parts.length > 0 ? "," : "";
  const tail = merged([...gaps, value.tail], parts.length > 0 ? value.tail : (gaps[0] ?? "") + value.tail);
  const inside = parts.join(",") + comma + tail;
  return Array.isArray(value.present) ? `[${inside}]` : `{${inside}}`;
}
