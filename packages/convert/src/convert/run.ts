import { resolve } from "node:path";
import type { Loss } from "@skillshift/core";
import { formatNamed, LOSS_KINDS } from "@skillshift/core/internal";
import { type Format, unique } from "@skillshift/core/kit";
import { engineOf } from "../batch.js";
import { type Found, findSkills } from "../files/find.js";
import { allChosen } from "../usage.js";
import { type Destination, isFolderName } from "./destination.js";
import { withoutEarlierParts } from "./earlier-parts.js";
import { type ConvertFilesOptions, checkUsage } from "./options.js";

/** One call of `convertFiles`: what it was asked, what it found, and what it has done so far. */
export interface Run {
  readonly options: ConvertFilesOptions;
  readonly formats: readonly Format[];
  readonly targets: readonly Format[];
  readonly failOn: readonly Loss["kind"][];
  readonly found: readonly Found[];
  readonly destination: Destination;
  /** The absolute path of each folder or file that was found. */
  readonly inputs: ReadonlySet<string>;
  /** For each absolute path that the run has an output for, the source of that output. */
  readonly claimedPaths: Map<string, string>;
  /** The same for each target and name of a skill. */
  readonly claimedNames: Map<string, { readonly source: string; readonly isMadeUp: boolean }>;
}

/** Finds the skills, and settles where their outputs go. */
export async function startRun(inputs: readonly string[], options: ConvertFilesOptions): Promise<Run> {
  const { formats } = engineOf(options);
  checkUsage(options, inputs);
  const { out, write, check, split, withFiles } = options;
  const names = formats.map(({ name }) => name);
  const targets = unique(allChosen("format", [options.to].flat(), names)).map((name) => formatNamed(name, formats));
  const kinds = allChosen("kind of loss", options.failOn ?? [], [...LOSS_KINDS, "any"]);

  const isBeside = out === undefined && (write || check);
  const wantsFolder = out !== undefined && (isFolderName(out) || targets.length > 1 || split || withFiles);
  const search = await findSkills(inputs, { formats, skip: out, shallow: !isBeside && !wantsFolder });
  const found = split ? withoutEarlierParts(search.found, formats, isBeside ? targets : []) : search.found;
  const isBatch = found.length > 1;
  let destination: Destination = { kind: isBeside ? "beside" : "nowhere" };
  if (out !== undefined)
    destination =
      wantsFolder || isBatch ? { kind: "folder", path: out, root: search.root, isBatch } : { kind: "file", path: out };

  return {
    options,
    formats,
    targets,
    failOn: kinds.flatMap((kind) => (kind === "any" ? LOSS_KINDS : kind)),
    found,
    destination,
    inputs: new Set(found.map(({ path }) => resolve(path))),
    claimedPaths: new Map(),
    claimedNames: new Map(),
  };
}
