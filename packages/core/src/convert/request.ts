// What a conversion is asked for, and what it gives.
import type { Documents, FormatName } from "../formats/index.js";
import type { Finding, Loss } from "../messages/finding.js";
import type { GivenPermissions } from "../model/given-permissions.js";
import type { ReadOptions } from "../read/read.js";
import type { SetValues } from "./set.js";

export interface ConvertOptions<To extends string = FormatName, From extends string = FormatName>
  extends ReadOptions<From> {
  readonly to: To;
  /** Values of the output, by dotted path. They are not reported as assumed. */
  readonly set?: SetValues;
  /** For each effect, `"any"`, `"none"` or what it may reach. It takes the place of a guess, for every target. */
  readonly permissions?: GivenPermissions;
  /** What the skill does and when to use it. It takes the place of the source's or a made-up one, for every target. */
  readonly description?: string;
  /** Converts this capability alone, with only its effects. */
  readonly capability?: string;
  /** Accepts guessed permissions, so that the output is no draft. */
  readonly confirm?: boolean;
  /** Carries the source in the output, so that converting back restores it. */
  readonly lossless?: boolean;
  /** The text of the SKILL.md beside a contract that is not given as a folder. The two are one source. */
  readonly skillMd?: string;
}

/** The folder that an output is written into. */
export interface OutputFolder {
  /** The text of an included file that lies there already, and stays. */
  kept(path: string): string | undefined;
  /** True for a file of the source's folder that will lie in this one too. */
  has(path: string): boolean;
}

/** The options, with what only a caller that writes files knows. */
export interface Request extends Omit<ConvertOptions<string>, keyof ReadOptions | "skillMd"> {
  /** A name of its own for the one capability. */
  readonly name?: string;
  /** By format, the values that are set for the run's other targets. */
  readonly setElsewhere?: Readonly<Record<string, SetValues>>;
  readonly into?: OutputFolder;
  /** What was changed in the source before the conversion, so that it works in that folder. */
  readonly changes?: readonly Loss[];
  /** Nobody gets more of the output than its main file. */
  readonly documentOnly?: boolean;
}

export interface Conversion<
  To extends string = FormatName,
  Shape = Documents[To & FormatName],
  From extends string = To extends FormatName ? FormatName : string,
> {
  readonly from: From;
  readonly to: To;
  readonly document: Shape;
  /** The format's further files, by name: the SKILL.md of a contract. */
  readonly companions?: Readonly<Record<string, string>>;
  readonly losses: readonly Loss[];
  readonly findings: readonly Finding[];
}

/** What needs a decision comes first. */
export const LOSS_KINDS: readonly Loss["kind"][] = ["widened", "undeclared", "assumed", "changed", "dropped"];
