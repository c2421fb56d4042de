import { resolve } from "node:path";
import type { Finding, FormatName, Loss } from "@skillshift/core";
import {
  compact,
  counted,
  error,
  FORMAT_NAMES,
  hasErrors,
  LOSS_KINDS,
  listed,
  unique,
  type Values,
} from "@skillshift/core/internal";
import type { ConvertOutput } from "@skillshift/schemas";
import { failureOf } from "../files/failure.js";
import { type Found, findSkills } from "../files/find.js";
import { load } from "../files/load.js";
import { STDIN } from "../files/read.js";
import { writeFiles } from "../files/write.js";
import { allChosen, UsageError } from "../usage.js";
import { type Destination, isFolderName } from "./destination.js";
import { type GuardOptions, guard } from "./guards.js";
import { planOutputs } from "./plan.js";

export interface ConvertFilesOptions {
  readonly to: FormatName | readonly FormatName[];
  readonly from?: FormatName;
  /** A file, or a folder that mirrors the inputs. */
  readonly out?: string;
  /** Writes beside each source. With neither this nor `out`, nothing is written. */
  readonly write?: boolean;
  /** Replaces a file that has other content. */
  readonly force?: boolean;
  /** Writes nothing, and fails where a file is not what would be written. */
  readonly check?: boolean;
  /** Fails, and writes nothing, for a skill with a loss of these kinds. */
  readonly failOn?: readonly (Loss["kind"] | "any")[];
  readonly set?: Values;
  readonly capability?: string;
  /** One output for each capability. */
  readonly split?: boolean;
  readonly confirm?: boolean;
  readonly lossless?: boolean;
}

/** What the reader of the results will never see. */
export interface Audience {
  /** A companion that is not written. */
  readonly missesCompanions?: boolean;
  /** In a batch, the line of each loss, which takes a second pass over the text to find. */
  readonly missesLines?: boolean;
}

/** The skills of one run, and the way to convert each. */
export interface ConvertRun {
  readonly found: readonly Found[];
  readonly destination: Destination;
  readonly convert: (found: Found) => Promise<ConvertOutput[]>;
}

/** The host does not enforce a carried permission, so carrying excuses only the other kinds. */
function checkFailOn(losses: readonly Loss[], failOn: readonly Loss["kind"][]): Finding[] {
  const met = losses.filter(
    ({ kind, carried }) => failOn.includes(kind) && !(carried && (kind === "dropped" || kind === "changed")),
  );
  if (met.length === 0) return [];
  return [
    error(
      "FAIL_ON",
      `--fail-on is met by ${counted(met.length, "loss", "losses")} (${listed(unique(met.map(({ kind }) => kind)))}), so nothing is written`,
    ),
  ];
}

function checkUsage({ out, write, split, capability, lossless }: ConvertFilesOptions, inputs: readonly string[]): void {
  if (out !== undefined && write) throw new UsageError("choose one of --out and --write");
  if (write && inputs.includes(STDIN)) throw new UsageError("standard input has no folder to --write in; use --out");
  if (split && capability !== undefined) throw new UsageError("choose one of --split and --capability");
  if (lossless && (split || capability !== undefined)) {
    throw new UsageError("--lossless carries the whole skill, so it cannot go with --split or --capability");
  }
}

/** Finds the skills and settles where their outputs go. */
export async function prepareConversion(
  inputs: readonly string[],
  options: ConvertFilesOptions,
  audience: Audience = {},
): Promise<ConvertRun> {
  checkUsage(options, inputs);
  const { out, write, check, split, from } = options;
  const to = unique(allChosen("format", [options.to].flat(), FORMAT_NAMES));
  const failOn = allChosen("kind of loss", options.failOn ?? [], [...LOSS_KINDS, "any"]).flatMap((kind) =>
    kind === "any" ? LOSS_KINDS : kind,
  );
  const isBeside = out === undefined && (write || check);
  const wantsFolder = out !== undefined && (isFolderName(out) || to.length > 1 || split);
  const { found, root } = await findSkills(inputs, { skip: out, shallow: !isBeside && !wantsFolder });
  const isBatch = found.length > 1;
  const destination: Destination =
    out === undefined
      ? { kind: isBeside ? "beside" : "nowhere" }
      : wantsFolder || isBatch
        ? { kind: "folder", path: out, root, isBatch }
        : { kind: "file", path: out };
  const sources = new Set(found.flatMap(({ path, manifests }) => (manifests ? [] : resolve(path))));
  const planning = { ...options, to, documentOnly: audience.missesCompanions };
  const guarding: GuardOptions = { ...options, sources, claimed: new Map() };

  async function convertOrThrow(skill: Found): Promise<ConvertOutput[]> {
    const read = await load(skill, from);
    const loaded =
      isBatch && audience.missesLines ? { ...read, source: { ...read.source, locate: () => undefined } } : read;
    const planned = planOutputs(skill, loaded, destination, planning).map((output) => {
      const { writes, findings } = guard(output, skill, loaded, guarding);
      return { ...output, writes, findings: [...findings, ...checkFailOn(output.conversion.losses, failOn)] };
    });
    let ok = !planned.some(({ findings }) => hasErrors(findings));
    let failure: readonly Finding[] = [];
    try {
      if (ok) writeFiles(planned.flatMap(({ writes }) => writes));
    } catch (thrown) {
      [ok, failure] = [false, failureOf(thrown)];
    }
    return planned.map(({ conversion, path, findings }) => {
      const { from, to, document, companions, losses } = conversion;
      const all = [...conversion.findings, ...[...loaded.findings, ...findings, ...failure].map(compact)];
      return compact({
        source: loaded.file,
        from,
        to,
        ok,
        document,
        path,
        companions,
        losses,
        findings: all,
      }) as ConvertOutput;
    });
  }

  const convert = (skill: Found) =>
    convertOrThrow(skill).catch((thrown) => {
      const findings = failureOf(thrown, skill.path).map(compact);
      return to.map((target) => ({
        source: skill.path,
        from: null,
        to: target,
        ok: false,
        document: null,
        losses: [],
        findings,
      }));
    });
  return { found, destination, convert };
}

/** Converts every skill in these files, folders, trees and globs. One result for each output; one bad skill stops no other. */
export async function convertFiles(inputs: readonly string[], options: ConvertFilesOptions): Promise<ConvertOutput[]> {
  const run = await prepareConversion(inputs, options);
  const outputs: ConvertOutput[] = [];
  for (const found of run.found) outputs.push(...(await run.convert(found)));
  return outputs;
}
