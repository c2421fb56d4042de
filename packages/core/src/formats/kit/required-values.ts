// Values that a reader cannot do without: each function gives the value with its type, or refuses the document.

import { refuse } from "../../messages/finding.js";
import { quote } from "../../messages/wording.js";
import { type Data, isData } from "../../syntax/json.js";
import { below } from "../../syntax/pointer.js";

/** Refuses a value that a conversion cannot do without, or could only misread. */
export function unreadable(value: unknown, pointer: string, expected: string, hint?: string): never {
  const found = value === undefined ? "is missing" : `is ${quote(value, 40)}`;
  return refuse("UNREADABLE", `${pointer} ${found}; it must be ${expected}`, { pointer, hint });
}

export function needText(value: unknown, pointer: string): string {
  return typeof value === "string" ? value : unreadable(value, pointer, "text");
}

export function needData(value: unknown, pointer: string): Data {
  return isData(value) ? value : unreadable(value, pointer, "an object");
}

export function needList(value: unknown, pointer: string): readonly unknown[] {
  return Array.isArray(value) ? value : unreadable(value, pointer, "a list");
}

export function needTexts(value: unknown, pointer: string): string[] {
  return needList(value, pointer).map((item, i) => needText(item, below(pointer, i)));
}

export function needOneOf<T extends string>(value: unknown, pointer: string, allowed: readonly T[]): T {
  return allowed.includes(value as T) ? (value as T) : unreadable(value, pointer, `one of ${allowed.join(", ")}`);
}

/** Applies one of the above to a value that may be absent. */
export function ifGiven<T>(value: unknown, pointer: string, need: (value: unknown, at: string) => T): T | undefined {
  return value === undefined ? undefined : need(value, pointer);
}
