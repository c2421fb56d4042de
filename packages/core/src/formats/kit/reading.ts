// What a reader gives back.
import type { Loss } from "../../messages/finding.js";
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

/** A limit that a host's own file sets, beside the document. `path` is that file's, within the skill's folder. */
export type SidecarLimit = Pick<Loss, "message" | "hint" | "pointer" | "line" | "column"> & { readonly path: string };

/** A rule on who may start a skill, or on what a host then does unasked. `text` follows "now" or "no longer". */
export interface InvocationRule {
  readonly rule: "limit" | "grant";
  readonly text: string;
  /** For a limit: all that it still allows. */
  readonly within?: readonly string[];
  readonly pointer?: string;
  /** For a rule in another file than the document. */
  readonly file?: string;
}

export interface Reading {
  readonly skill: Skill;
  readonly origins: () => readonly Origin[];
  readonly notes?: readonly Note[];
  readonly invocation?: () => readonly InvocationRule[];
  readonly sidecarLimits?: readonly SidecarLimit[];
  /** The names of the tests and examples that the document holds as prose, which the model cannot take back. */
  readonly promises?: readonly string[];
}
