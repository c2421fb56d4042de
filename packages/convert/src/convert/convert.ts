import { basename, dirname } from "node:path";
import type { Finding, Loss } from "@skillshift/core";
import { type Converted, groupBy, type Input, SETTINGS_FILE, unusedEntries } from "@skillshift/core/internal";
import { compact, counted, error, hasErrors, listed, quote, unique } from "@skillshift/core/kit";
import type { ConvertOutput } from "@skillshift/schemas";
import { eachSkill, engineOf } from "../batch.js";
import { failureOf } from "../files/failure.js";
import { type Found, problemAt, readFound } from "../files/find.js";
import { isFolder } from "../files/paths.js";
import type { PlannedFile } from "../files/planned-file.js";
import { writeFiles } from "../files/write.js";
import { changeInstalls, type Installs, readInstalls } from "../install/installs.js";
import { guard } from "./guards.js";
import { leftOverFiles } from "./left-over.js";
import { type ConvertFilesOptions, checkUsage } from "./options.js";
import { planOutputs } from "./plan.js";
import type { PlannedOutput } from "./planning.js";
import { obsoleteCopies, prune } from "./prune.js";
import { type Run, startRun, targetNames } from "./run.js";
import { sourcePathOf, type Update } from "./update.js";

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

/** Writes one skill's files, and records its installed copies. */
function tryWriting(files: readonly PlannedFile[], updates: readonly Update[]): readonly Finding[] {
  try {
    const hashes = updates.length > 0 ? new Map<string, string>() : undefined;
    const removals = updates.flatMap((update) => update.removals);
    writeFiles(files, removals, hashes);
    for (const update of updates) update.record(hashes);
    return [];
  } catch (thrown) {
    return failureOf(thrown);
  }
}

/** Plans one skill's outputs, holds the plan against the disk, and writes all of it or none. */
function convertSkill(found: Found, run: Run): ConvertOutput[] {
  const input = readFound(found, run.formats, run.options.from, run.skipsSurvey);
  const plan = planOutputs(found, input, run);
  const leftOver = leftOverFiles(plan, found, input, run);
  const unused = unusedAccepts(plan, input);
  const guarded = plan.map((output) => {
    const { writes, update, findings } = guard(output, found, input, run);
    const failing = [...(unused.get(output) ?? []), ...checkFailOn(output.conversion, run.failOn)];
    return {
      output,
      writes,
      update,
      findings: [...output.findings, ...findings, ...(leftOver.get(output) ?? []), ...failing],
    };
  });
  const mayWrite = !guarded.some(({ findings }) => hasErrors(findings));
  const updates = guarded.flatMap(({ update }) => update ?? []);
  const failure = mayWrite
    ? tryWriting(
        guarded.flatMap(({ writes }) => writes),
        updates,
      )
    : [];
  const ok = mayWrite && failure.length === 0;
  if (ok && run.options.prune)
    run.installedNow.set(
      sourcePathOf(found),
      plan.map(({ path = "" }) => dirname(path)),
    );
  return guarded.map(({ output: { conversion, path, copies }, update, findings }) => {
    const { from, to, document, companions, losses } = conversion;
    return compact({
      source: input.source.main.file,
      from,
      to,
      ok,
      document,
      path,
      files: copies?.map((copy) => copy.path),
      removed: ok && update?.removals.length ? update.removals.map((file) => file.path) : undefined,
      companions,
      losses,
      findings: [...conversion.findings, ...[...findings, ...failure].map(compact)],
    }) as ConvertOutput;
  });
}

function convertOrReport(found: Found, run: Run, admit?: (found: Found) => void): ConvertOutput[] {
  try {
    admit?.(found);
    return convertSkill(found, run);
  } catch (thrown) {
    const findings = failureOf(thrown, found.path).map(compact);
    return run.names.map((name) => {
      return { source: found.path, from: null, to: name, ok: false, document: null, losses: [], findings };
    });
  }
}

/** What there is to convert. Finding nothing is no fault where that is what is to be pruned. */
function skillsOf(run: Run): readonly Found[] {
  const isEmptied = run.options.prune && obsoleteCopies(run).length > 0;
  if (isEmptied)
    return run.found.filter(
      ({ path, problem }) => problem?.[0]?.code !== "NOT_FOUND" || (!isFolder(path) && !/[*?]/.test(path)),
    );
  const hint = "name the skill's own folder, or remove its copies with `skill uninstall`";
  const problem = [error("NOT_FOUND", "there are only installed copies here", undefined, hint)];
  return run.found.length > 0 ? run.found : [problemAt(run.paths[0] ?? ".", problem)];
}

async function convertAll(inputs: readonly string[], options: ConvertFilesOptions, installs?: Installs) {
  const run = await startRun(inputs, options, installs);
  const { policy } = options;
  const skills = skillsOf(run);
  const admit =
    policy === undefined ? undefined : await (await import("../policy/admit.js")).admitterFor(policy, skills, run);
  const converted = await eachSkill(skills, options, (found) => convertOrReport(found, run, admit));
  const pruned = await eachSkill(options.prune ? obsoleteCopies(run) : [], options, (copy) => [prune(copy, run)]);
  return [...converted, ...pruned].flat();
}

/** Converts every skill in these files, folders, trees and globs. One result for each output; one bad skill stops no other. */
export async function convertFiles(inputs: readonly string[], options: ConvertFilesOptions): Promise<ConvertOutput[]> {
  checkUsage(options, inputs, targetNames(options.to, engineOf(options).formats));
  const { install, check } = options;
  if (install === undefined) return convertAll(inputs, options);
  if (check) return convertAll(inputs, options, readInstalls(install));
  return changeInstalls(install, (installs) => convertAll(inputs, options, installs));
}
