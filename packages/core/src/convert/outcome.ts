import type { CarriedOriginal, Loss } from "@skillshift/schemas";
import type { FormatName } from "../formats/index.js";
import type { Finding } from "../messages/finding.js";
import { type Opened, openData } from "../read/opened.js";
import { equal } from "../syntax/json.js";
import type { CompanionFate } from "./companion.js";
import { type Values, withValues } from "./set.js";

export interface ConvertOptions<To extends FormatName = FormatName> {
  readonly to: To;
  /** Detected from the content unless given. */
  readonly from?: FormatName;
  /** Values of the output, by dotted path. They are not reported as assumed. */
  readonly set?: Values;
  /** Converts this capability alone, with only its effects. */
  readonly capability?: string;
  /** Accepts guessed permissions, so that a contract is no draft. */
  readonly confirm?: boolean;
  /** Carries the source in the output, so that converting back restores it. */
  readonly lossless?: boolean;
  /** The text of the SKILL.md beside a contract. The two are one source. */
  readonly skillMd?: string;
}

/** What the `skill` command knows beyond a library's caller. */
export interface SourceOptions extends Omit<ConvertOptions, "from" | "skillMd"> {
  /** A name of its own for the one capability. */
  readonly name?: string;
  readonly companion?: CompanionFate;
}

/** An output, before its envelope is put in. */
export interface Outcome {
  readonly output: Opened;
  readonly originals: readonly CarriedOriginal[];
  readonly losses: readonly Loss[];
  readonly findings: readonly Finding[];
}

/** The output with the values that the user gave. */
export function withGivenValues(output: Opened, { set = {} }: SourceOptions): Opened {
  const data = withValues(output.format, output.data, set);
  return equal(data, output.data) ? output : openData(output.format, data, output.companion);
}

/** The losses, marked as held by the envelope. */
export const carried = (losses: readonly Loss[]): Loss[] => losses.map((loss) => ({ ...loss, carried: true }));
