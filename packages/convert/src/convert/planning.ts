// What a plan is made from, and what it is made of.
import type { Finding } from "@skillshift/core";
import type { Converted, Host, Input, Values } from "@skillshift/core/internal";
import type { Format } from "@skillshift/core/kit";
import type { Found } from "../files/find.js";
import type { PlannedFile } from "../files/planned-file.js";
import type { OtherFiles } from "./other-files.js";
import type { Run } from "./run.js";

export interface PlannedOutput {
  readonly conversion: Converted;
  readonly target: Format;
  /** For a host: all the hosts of the run that read this copy. */
  readonly readers?: readonly Host[];
  readonly path?: string;
  /** The folder that no link on the way to it may leave, if that is not the plan's. */
  readonly within?: string;
  /** The format's own files, the main one first. Empty if the output goes nowhere. */
  readonly files: readonly PlannedFile[];
  /** The skill's other files. Of several outputs in one folder, the first has them. */
  readonly copies?: readonly PlannedFile[];
  /** The text of the main file as a run with no answers wrote it, which this one may replace unasked. */
  readonly draftText?: () => string | undefined;
  readonly findings: readonly Finding[];
}

/** What the outputs of one skill are planned from. */
export interface Planning {
  readonly found: Found;
  readonly input: Input;
  readonly run: Run;
  /** The folder that they go into. */
  readonly home: string;
  /** The folder that no link on the way to an output may leave. */
  readonly within: string;
  readonly others?: OtherFiles;
  /** By target, the values that are set for it. */
  readonly values: Readonly<Record<string, Values>>;
  /** The text of each file that is planned so far, by its path. */
  readonly planned: Map<string, string>;
}
