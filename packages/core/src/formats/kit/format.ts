import type { Finding } from "../../messages/finding.js";
import type { Effect } from "../../model/permissions.js";
import type { Skill } from "../../model/skill.js";
import type { Data } from "../../syntax/json.js";

/** What is known of the folder that a document lies in. */
export interface Folder {
  readonly name: string;
  /** Its files, as relative paths with forward slashes. */
  readonly files?: () => readonly string[];
  readonly hasFile?: (path: string) => boolean;
  /** The version that its other files give the skill. */
  readonly version?: () => string | undefined;
}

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

/** A value of the output that did not come from the source. */
export interface Assumption {
  readonly target: string;
  /** Left out for a value that needs no decision, such as a composed body. */
  readonly message?: string;
  readonly hint?: string;
  /** The pointer at which a value from the user settles it, if that is deeper than `target`. */
  readonly answer?: string;
}

export interface Reading {
  readonly skill: Skill;
  readonly origins: () => readonly Origin[];
  readonly notes?: readonly Note[];
  /** The names of the tests and examples that the document holds as prose, which the model cannot take back. */
  readonly promises?: readonly string[];
}

/** What a writer is told, and where it records what it had to do. */
export interface Draft {
  readonly notes: Note[];
  /** Notes on a change of shape that a round trip undoes. They are reported whatever the audit finds. */
  readonly remarks: Note[];
  readonly assumptions: Assumption[];
  /** The effects whose permission is a guess that nobody has confirmed. */
  readonly unconfirmed: readonly Effect[];
  /** The document is only compared with the source, less all that was assumed. So it needs no filler, and no repair. */
  readonly isForAudit?: boolean;
}

/** A set has no order. A keyed array matches its elements by that property. Any other array matches by index. */
export type ArrayRule = "set" | { readonly key: string; readonly mergeKey?: (element: unknown) => unknown };

/** How a format takes part in `--lossless`. */
export interface CarryRules {
  /** Where the envelope goes. */
  readonly at: string;
  /** The place holds text only. */
  readonly asText?: boolean;
  /** After a permission edit, holds the grants that the model does not know entry by entry to the edited skill. */
  readonly regrant?: (restored: Data, original: Data, skill: Skill) => Data;
  /** The pointers of values that make a host run something. */
  readonly commands?: (data: Data) => readonly string[];
  /** Removes from a restored document, which differs from its original, what no longer holds. */
  readonly settle?: (data: Data) => { data: Data; removed: readonly string[] };
}

export interface Format<Name extends string = string, Document = unknown> {
  readonly name: Name;
  /** Its name in a sentence. */
  readonly label: string;
  readonly fileName: string;
  /** The format of a file that goes with it: the two are one source. */
  readonly companion?: string;
  /** What a document leaves out, the skill may not do. */
  readonly deniesByDefault: boolean;
  /** Where a document states a permission; `answer` as in an assumption. */
  readonly permissionAt: (effect: Effect) => { target: string; answer?: string };
  /** By pointer, with `*` for an index. */
  readonly arrays: Readonly<Record<string, ArrayRule>>;
  /** Pointers that say nothing about the skill, and are never a loss. */
  readonly exempt: readonly string[];
  readonly carry: CarryRules;
  detect(data: Data, syntax: string): boolean;
  check(data: Data, folder?: Folder): Finding[];
  /** Refuses what it cannot understand. */
  read(data: Data, folder?: Folder): Reading;
  write(skill: Skill, draft: Draft): Data;
  /** The document as a caller gets it: data, or text for a format that is not JSON. */
  present(data: Data): Document;
}

/** A draft with nothing recorded yet. */
export function newDraft(unconfirmed: readonly Effect[] = []): Draft {
  return { notes: [], remarks: [], assumptions: [], unconfirmed };
}
