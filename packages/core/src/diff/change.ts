import type { Change } from "@skillshift/schemas";

export type ChangeKind = Change["kind"];

/** A change, before it has its place in a file. */
export interface UnplacedChange extends Change {
  /** The part of the model that it is about. */
  readonly part?: string;
}

/** What needs a decision comes first. */
export const CHANGE_KINDS: readonly ChangeKind[] = ["widened", "breaking", "unproved", "added", "narrowed", "reworded"];

/** The items of `list` that `other` lacks. */
export function notIn<T>(list: readonly T[], other: readonly T[]): T[] {
  const known = new Set(other);
  return list.filter((item) => !known.has(item));
}
