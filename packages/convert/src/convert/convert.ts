import { basename } from "node:path";
import type { Finding, Loss } from "@skillshift/core";
import { type Converted, groupBy, type Input, SETTINGS_FILE, unusedEntries } from "@skillshift/core/internal";
import { compact, counted, error, hasErrors, listed, quote, unique } from "@skillshift/core/kit";
import type { ConvertOutput } from "@skillshift/schemas";
import { eachSkill } from "../batch.js";
import { failureOf } from "../files/failure.js";
import { type Found, readFound } from "../files/find.js";
import type { PlannedFile } from "../files/planned-file.js";
import { writeFiles } from "../files/write.js";
import { guard } from "./guards.js";
import { leftOverFiles } from "./left-over.js";
import type { ConvertFilesOptions } from "./options.js";
import { planOutputs } from "./plan.js";
import type { PlannedOutput } from "./planning.js";
import { type Run, startRun } from "./run.js";

/** The host does not enforce a carried permission, so carrying excuses only the other kinds. */
function checkFailOn({ to, losses }: Converted, failOn: readonly Loss["kind"][]): Finding[] {
  const isExcused = ({ kind, carried, accepted }: Loss) =>
    accepted || (carried && (kind === "dropped" || kind === "changed"));
  const met = losses.filter((loss) => failOn.includes(loss.kind) && !isExcused(loss));
  const [first] = met;
  if (!first) return [];
  const kinds = listed(unique(met.map(({ kind }) => kind)));
  const message = `--fail-on is met by ${counted(met.length, "loss", "losses")} (${kinds}), so nothing is written`;
  const pointer = first.pointer ?? first.target;
  const place =
    pointer === undefined ? `file: ${quote(basename(first.file ?? ""), 200)}` : `pointer: ${quote(pointer, 500)}`;
  const hint = `to accept a loss, list it under \`accept:\` in ${SETTINGS_FILE}: - { target: ${to}, kind: ${first.kind}, ${place} }`;
  return [error("FAIL_ON", message, undefined, hint)];
}

/** For the last output of each target, the entries of `accept` that name no loss of any output of that target. */
function unusedAccepts(plan: readonly PlannedOutput[], { settings }: Input): Map<PlannedOutput | undefined, Finding[]> {
  if (!settings.accept?.length) return new Map();
  const byTarget = groupBy(plan, ({ conversion }) => conversion.to);
  const lossesOf = (outputs: readonly PlannedOutput[]) => outputs.flatMap(({ conversion }) => conversion.losses);
  return new Map(
    [...byTarget].map(([to, outputs]) => [outputs.at(-1), unusedEntries(settings, to, lossesOf(outputs))]),
  );
}

function tryWriting(files: readonly PlannedFile[]): readonly Finding[] {
  try {
    writeFiles(files);
    return [];
  } catch (thrown) {
    return failureOf(thrown);
  }
}

/** Plans one skill's outputs, holds the plan against the disk, and writes all of it or none. */
function convertSkill(found: Found, run: Run): ConvertOutput[] {
  const { from, split, capability } = run.options;
  // A host is told no permissions, so only choosing a capability needs the evidence in the scripts.
  const skipsSurvey = run.targets.length === 0 && !split && capability === undefined;
  const input = readFound(found, run.formats, from, skipsSurvey);
  const plan = planOutputs(found, input, run);
  const leftOver = leftOverFiles(plan, found, input, run);
  const unused = unusedAccepts(plan, input);
  const guarded = plan.map((output) => {
    const { writes, findings } = guard(output, found, input, run);
    const failing = [...(unused.get(output) ?? []), ...checkFailOn(output.conversion, run.failOn)];
    return {
      ...output,
      writes,
      findings: [...output.findings, ...findings, ...(leftOver.get(output) ?? []), ...failing],
    };
  });
  const mayWrite = !guarded.some(({ findings }) => hasErrors(findings));
  const failure = mayWrite ? tryWriting(guarded.flatMap(({ writes }) => writes)) : [];
  return guarded.map(({ conversion, path, copies, findings }) => {
    const { from, to, document, companions, losses } = conversion;
    return compact({
      source: input.source.main.file,
      from,
      to,
      ok: mayWrite && failure.length === 0,
      document,
      path,
      files: copies?.map((copy) => copy.path),
      companions,
      losses,
      findings: [...conversion.findings, ...[...findings, ...failure].map(compact)],
    }) as ConvertOutput;
  });
}

function convertOrReport(found: Found, run: Run): ConvertOutput[] {
  try {
    return convertSkill(found, run);
  } catch (thrown) {
    const findings = failureOf(thrown, found.path).map(compact);
    return run.names.map((name) => {
      return { source: found.path, from: null, to: name, ok: false, document: null, losses: [], findings };
    });
  }
}

/** Converts every skill in these files, folders, trees and globs. One result for each output; one bad skill stops no other. */
export async function convertFiles(inputs: readonly string[], options: ConvertFilesOptions): Promise<ConvertOutput[]> {
  const run = await startRun(inputs, options);
  return (await eachSkill(run.found, options, (found) => convertOrReport(found, run))).flat();
}
