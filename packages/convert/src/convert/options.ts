import type { ConvertOptions, Loss } from "@skillshift/core";
import { scopeProblem, type Values } from "@skillshift/core/internal";
import type { ConvertOutput } from "@skillshift/schemas";
import type { AnyFormatName, BatchOptions } from "../batch.js";
import { STDIN } from "../files/read.js";
import { UsageError } from "../usage.js";

export interface ConvertFilesOptions extends BatchOptions<ConvertOutput[]> {
  readonly to: AnyFormatName | readonly AnyFormatName[];
  readonly from?: AnyFormatName;
  /** A file, or a folder that mirrors the inputs. */
  readonly out?: string;
  /** Writes beside each source. With neither this nor `out`, nothing is written. */
  readonly write?: boolean;
  /** The output's folder gets the skill's other files too. */
  readonly withFiles?: boolean;
  /** Replaces a file that has other content. */
  readonly force?: boolean;
  /** Writes nothing, and fails where a file is not what would be written. */
  readonly check?: boolean;
  /** Fails, and writes nothing, for a skill with a loss of these kinds. */
  readonly failOn?: readonly (Loss["kind"] | "any")[];
  readonly set?: Values;
  /** For each effect, `"any"`, `"none"` or what it may reach. */
  readonly permissions?: ConvertOptions["permissions"];
  /** The description of the output, for every target. */
  readonly description?: string;
  readonly capability?: string;
  /** One output for each capability. */
  readonly split?: boolean;
  readonly confirm?: boolean;
  readonly lossless?: boolean;
  /** The caller has no use for `companions`, so what only those hold is reported as dropped unless they are written. */
  readonly documentOnly?: boolean;
}

/** Refuses options that cannot work together, whatever the files hold. */
export function checkUsage(options: ConvertFilesOptions, inputs: readonly string[]): void {
  const { out, write, check, split, capability, lossless, withFiles } = options;
  const [problem] = Object.entries(options.permissions ?? {}).flatMap(
    ([effect, scope]) => scopeProblem(effect, scope) ?? [],
  );
  if (problem) throw new UsageError(problem);
  if (out !== undefined && write) throw new UsageError("choose one of --out and --write");
  if (write && inputs.includes(STDIN)) throw new UsageError("standard input has no folder to --write in; use --out");
  if (split && capability !== undefined) throw new UsageError("choose one of --split and --capability");
  if (split && options.description !== undefined)
    throw new UsageError("--description describes one skill, so it cannot go with --split");
  if (lossless && (split || capability !== undefined))
    throw new UsageError("--lossless carries the whole skill, so it cannot go with --split or --capability");
  if (withFiles && out === undefined && !write && !check) throw new UsageError("--with-files needs --out <folder>");
}
