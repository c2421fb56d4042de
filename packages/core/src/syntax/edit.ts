import { findingsOf, refuse } from "../messages/finding.js";
import { quote } from "../messages/wording.js";
import {
  append,
  type Container,
  type Layout,
  laidOut,
  layoutOf,
  type Member,
  opened,
  printed,
  spanOf,
  type TextNode,
} from "./edit-text.js";
import { type Data, equal, isData, own, unique } from "./json.js";
import { checkedCopy } from "./limits.js";
import { below, isWithin, keysOf, parentOf } from "./pointer.js";

/**
 * One change to a document, as data, so that it can be made to the text as well. Missing objects are made on the way,
 * and an array grows at the index after its last, or at `-`. A move takes its value out before it looks for `to`.
 */
export type Edit =
  | { readonly op: "set"; readonly at: string; readonly value: unknown }
  | { readonly op: "add"; readonly at: string; readonly entries: Data }
  | { readonly op: "move"; readonly at: string; readonly to: string }
  | { readonly op: "remove"; readonly at: string };

/** A document while it is edited. */
interface Draft {
  readonly root: { value: TextNode };
  readonly layout: Layout;
}

const INDEX = /^(0|[1-9]\d*)$/;

function cannot(edit: Edit, cause: string): never {
  const target = edit.op === "move" ? ` to ${quote(edit.to, 200)}` : "";
  const pointer = isPointer(edit.at) ? edit.at : undefined;
  return refuse("BAD_EDIT", `cannot ${edit.op} ${quote(edit.at, 200)}${target}: ${cause}`, { pointer });
}

function isPointer(value: unknown): boolean {
  return typeof value === "string" && (value === "" || value.startsWith("/"));
}

function memberOf({ present }: Container, key: string): Member | undefined {
  if (!Array.isArray(present)) return present.get(key);
  return INDEX.test(key) ? present[Number(key)] : undefined;
}

function newMember({ layout }: Draft, holder: Container, key: string, edit: Edit): Member {
  const { present } = holder;
  if (Array.isArray(present) && key !== "-" && key !== String(present.length))
    cannot(edit, `an array has no place ${quote(key)}; its next item is ${present.length}`);
  return append(holder, key, layout);
}

/** The object or array at a pointer. `missing` makes what is not there, or refuses. */
function containerAt(draft: Draft, pointer: string, edit: Edit, missing = newMember): Container {
  function enter(place: { value: TextNode }, at: string): Container {
    const container = opened(place.value, draft.layout) ?? cannot(edit, `${quote(at, 200)} is no object or array`);
    place.value = container;
    return container;
  }
  let at = "";
  let container = enter(draft.root, at);
  for (const key of keysOf(pointer)) {
    at = below(at, key);
    container = enter(memberOf(container, key) ?? missing(draft, container, key, edit), at);
  }
  return container;
}

function lastKeyOf(pointer: string, edit: Edit): string {
  return keysOf(pointer).at(-1) ?? cannot(edit, "that is the whole document");
}

/** Takes the member at `edit.at` out of what its holder has, and leaves its text for the caller to settle. */
function take(draft: Draft, edit: Edit): { holder: Container; member: Member } {
  const absent = () => cannot(edit, "nothing is there");
  const key = lastKeyOf(edit.at, edit);
  const holder = containerAt(draft, parentOf(edit.at), edit, absent);
  const member = memberOf(holder, key) ?? absent();
  if (Array.isArray(holder.present)) holder.present.splice(Number(key), 1);
  else holder.present.delete(key);
  return { holder, member };
}

function move(draft: Draft, edit: Edit & { op: "move" }): void {
  const key = lastKeyOf(edit.to, edit);
  const { holder, member } = take(draft, edit);
  if (Array.isArray(holder.present) && isWithin(edit.to, edit.at)) cannot(edit, "an item cannot move into itself");
  const target = containerAt(draft, parentOf(edit.to), edit);
  if (memberOf(target, key)) cannot(edit, "something is there already");
  if (target === holder && !Array.isArray(holder.present)) {
    member.name = JSON.stringify(key);
    holder.present.set(key, member);
  } else {
    member.isRemoved = true;
    newMember(draft, target, key, edit).value = member.value;
  }
}

function checked(value: unknown, edit: Edit): unknown {
  try {
    return checkedCopy(value, edit.at, keysOf(edit.at).length + 1);
  } catch (thrown) {
    return cannot(edit, findingsOf(thrown)[0]?.message ?? "this value is not JSON data");
  }
}

function apply(draft: Draft, edit: Edit): void {
  if (!isPointer(edit.at) || (edit.op === "move" && !isPointer(edit.to)))
    cannot(edit, 'a place is a JSON Pointer, such as "/skill/name"');
  const memberFor = (holder: Container, key: string) => memberOf(holder, key) ?? newMember(draft, holder, key, edit);
  switch (edit.op) {
    case "set": {
      const member = memberFor(containerAt(draft, parentOf(edit.at), edit), lastKeyOf(edit.at, edit));
      member.value = laidOut(checked(edit.value, edit), member.indent, draft.layout);
      break;
    }
    case "add": {
      const [holder, entries] = [containerAt(draft, edit.at, edit), checked(edit.entries, edit)];
      if (Array.isArray(holder.present) || !isData(entries)) cannot(edit, "this adds an object's keys to an object");
      for (const [key, value] of Object.entries(entries)) memberFor(holder, key).value = spanOf(JSON.stringify(value));
      break;
    }
    case "move":
      move(draft, edit);
      break;
    case "remove":
      take(draft, edit).member.isRemoved = true;
      break;
    default:
      cannot(edit satisfies never, "an edit is a set, an add, a move or a remove");
  }
}

/** The JSON text with the edits made in turn, and every other byte as it was. Refuses one that cannot apply. */
export function editText(text: string, edits: readonly Edit[]): string {
  if (edits.length === 0) return text;
  const whole = spanOf(text);
  const draft: Draft = { root: { value: whole }, layout: layoutOf(text) };
  for (const edit of edits) apply(draft, edit);
  const { offset, length } = whole.node;
  return text.slice(0, offset) + printed(draft.root.value) + text.slice(offset + length);
}

/** The edits that turn one value into another, each as deep as it can be. */
export function editsBetween(before: unknown, after: unknown, at = ""): Edit[] {
  if (equal(before, after)) return [];
  if (after === undefined) return [{ op: "remove", at }];
  const areLists = Array.isArray(before) && Array.isArray(after) && before.length === after.length;
  if (!areLists && !(isData(before) && isData(after))) return [{ op: "set", at, value: after }];
  const keys = unique([...Object.keys(before), ...Object.keys(after)]);
  return keys.flatMap((key) => editsBetween(own(before, key), own(after, key), below(at, key)));
}

/** As `editText`, for data. A key that moves within its object keeps its position. */
export function applyEdits(data: Data, edits: readonly Edit[]): Data {
  return edits.length === 0 ? data : JSON.parse(editText(JSON.stringify(data), edits));
}
