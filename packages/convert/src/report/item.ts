// What the reporters know of a finding or a loss.
import type { Finding, Loss } from "@skillshift/core";

export type Item = Finding | Loss;

/** What a command has to say of one skill. */
export interface SkillReport {
  readonly source: string;
  readonly ok: boolean;
  /** An item's `file` is absolute, or relative to the current folder. Without one, the item is about `source`. */
  readonly items: readonly Item[];
  /** Further lines for the page, taken as they are: pass users' text through markdown-text.ts. */
  readonly markdown?: readonly string[];
}

/** Of losses, only those that need a decision are warnings. */
export function levelOf(item: Item): "error" | "warning" | "note" {
  if ("level" in item) return item.level === "error" ? "error" : "warning";
  return item.accepted || item.kind === "changed" || item.kind === "dropped" ? "note" : "warning";
}

/** A finding's code, or a loss's kind. */
export const ruleOf = (item: Item): string => ("level" in item ? item.code : item.kind);

/** The part that a loss is about. A finding's message names its own. */
export const subjectOf = (item: Item): string | undefined =>
  "level" in item ? undefined : (item.pointer ?? item.target);

/** An item in one line, with its hint. */
export function sentenceOf(item: Item): string {
  const subject = subjectOf(item);
  return `${subject ? `${subject}: ` : ""}${item.message}${item.hint ? ` (${item.hint})` : ""}`;
}
