// What a reader gives back.
import type { Invocation } from "../../model/invocation.js";
import type { Skill } from "../../model/skill.js";

/** A part of the model (`/name`, `partOf(capability, "inputs")`), and the pointers of the source that it came from. */
export type Origin = readonly [part: string, ...pointers: string[]];

/** What to say if the audit finds a difference at or below `at`. A note alone never makes a loss. */
export interface Note {
  readonly kind: "widened" | "undeclared" | "changed" | "dropped";
  /** From a reader, a pointer into the source; from a writer, a part of the model. */
  readonly at: string;
  readonly message: string;
  readonly hint?: string;
  /** Where the value came back as another, showing the two says more than the message. */
  readonly onlyIfGone?: boolean;
}

export interface Reading {
  readonly skill: Skill;
  readonly origins: () => readonly Origin[];
  readonly notes?: readonly Note[];
  /** Undefined for a format that has no place for it. */
  readonly invocation?: Invocation;
  /** The names of the tests and examples that the document holds as prose, which the model cannot take back. */
  readonly promises?: readonly string[];
}
