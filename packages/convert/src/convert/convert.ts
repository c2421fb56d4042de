import { basename } from "node:path";
import type { Finding, Loss } from "@skillshift/core";
import { type Converted, groupBy, type Input, SETTINGS_FILE, unusedEntries } from "@skillshift/core/internal";
import { compact, counted, error, hasErrors, listed, quote, unique } from "@skillshift/core/kit";
import type { ConvertOutput } from "@skillshift/schemas";
import { ahead, eachOf } from "../batch.js";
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

/** A skill on its way: read, then planned, unless it has failed. */
type Read = { readonly found: Found; readonly input: Input };
type Planned = Read & { readonly plan: readonly PlannedOutput[] };
type Failed = { readonly found: Found; readonly failure: Finding[] };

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
  const byTarget = groupBy(settings.accept?.length ? plan : [], ({ conversion }) => conversion.to);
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

/** Holds one skill's plan against the disk, and writes all of it or none. */
function carryOut({ found, input, plan }: Planned, run: Run): ConvertOutput[] {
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

function read(found: Found, run: Run): Read {
  const { from, split, capability } = run.options;
  // A host is told no permissions, so only choosing a capability needs the evidence in the scripts.
  const skipsSurvey = run.targets.length === 0 && !split && capability === undefined;
  return { found, input: readFound(found, run.formats, from, skipsSurvey) };
}

function planFor({ found, input }: Read, run: Run): Planned {
  return { found, input, plan: planOutputs(found, input, run) };
}

/** Takes a skill through its next step. One that has failed stays as it is. */
function attempt<Before extends { readonly found: Found }, After>(
  skill: Before | Failed,
  step: (skill: Before) => After,
): After | Failed {
  if ("failure" in skill) return skill;
  try {
    return step(skill);
  } catch (thrown) {
    return { found: skill.found, failure: failureOf(thrown, skill.found.path).map(compact) };
  }
}

function outputsOf(skill: Planned | Failed, run: Run): ConvertOutput[] {
  const result = attempt(skill, (planned: Planned) => carryOut(planned, run));
  if (!("failure" in result)) return result;
  const { found, failure: findings } = result;
  return run.names.map((to) => {
    return { source: found.path, from: null, to, ok: false, document: null, losses: [], findings };
  });
}

/** Converts every skill in these files, folders, trees and globs. One result for each output; one bad skill stops no other. */
export async function convertFiles(inputs: readonly string[], options: ConvertFilesOptions): Promise<ConvertOutput[]> {
  const run = await startRun(inputs, options);
  const sources = ahead(run.found, (found) => attempt({ found }, () => read(found, run)));
  const plans = ahead(sources, (source) => attempt(source, (skill: Read) => planFor(skill, run)));
  return (await eachOf(plans, run.found.length, options, (skill) => outputsOf(skill, run))).flat();
}
