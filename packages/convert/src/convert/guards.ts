// What has to be refused before an output is written.
import { resolve } from "node:path";
import type { Finding } from "@skillshift/core";
import type { Input } from "@skillshift/core/internal";
import { error, warn } from "@skillshift/core/kit";
import type { Found } from "../files/find.js";
import { realPathOf } from "../files/paths.js";
import { compareFile, compareWithDisk, type PlannedFile } from "../files/planned-file.js";
import { checkRivals } from "./originals.js";
import type { PlannedOutput } from "./planning.js";
import type { Run } from "./run.js";
import { checkName, sideEffects } from "./side-effects.js";

/** What to do with one file: write it, leave it as it is, or say this. */
type Verdict = "write" | "leave" | Finding;

/** True for a draft as an earlier run wrote it, when this one brings the answers. It holds nothing of the user's. */
function isOurDraft({ path }: PlannedFile, output: PlannedOutput, { options }: Run): boolean {
  const hasAnswers = options.confirm || Object.keys(options.permissions ?? {}).length > 0;
  const draft = hasAnswers && path === output.path ? output.draftText?.() : undefined;
  return draft !== undefined && compareWithDisk(path, draft) === "same";
}

function verdictOn(file: PlannedFile, output: PlannedOutput, found: Found, { source }: Input, run: Run): Verdict {
  const { force, check } = run.options;
  const state = compareFile(file);
  const absolute = state === "missing" ? resolve(file.path) : realPathOf(file.path);
  const earlier = run.claimedPaths.get(absolute);
  run.claimedPaths.set(absolute, source.main.file ?? found.path);
  if (earlier !== undefined) {
    const hint = output.readers
      ? "name only one of them, or give one another name"
      : "convert them with --out <folder>";
    return error("OUTPUT_CLASH", `an output of ${earlier} has this path already`, undefined, hint);
  }

  const documents = state === "missing" ? [] : [source.main, ...source.included];
  const isOwnSource = documents.some((document) => realPathOf(document.file ?? "") === absolute);
  // The same data may be laid out otherwise.
  const hasMoreFiles = output.readers !== undefined && output.files.length > 1;
  if (isOwnSource && state === "same" && hasMoreFiles) return "leave";
  if (isOwnSource && (state === "same" || output.conversion.document === source.main.data))
    return warn("ALREADY_THERE", "this is the source itself, so nothing is written or checked");
  if (state === "same") return "leave";
  const isSettledInPlace = isOwnSource && file.path === output.path && output.conversion.settlesDraft;
  if (!isSettledInPlace && (isOwnSource || run.inputs.has(absolute))) {
    const hint = "name another place with --out";
    return error("SOURCE_OVERWRITE", "this is a source, and a source is never written over", undefined, hint);
  }
  if (check) {
    const message = state === "missing" ? "this file is missing" : "this file is not what would be written";
    const flags = run.destination.kind === "beside" && !run.options.install ? "--write --force" : "--force";
    return error("OUT_OF_DATE", message, undefined, `convert again with ${flags} in place of --check`);
  }
  if (state === "missing" || force || isSettledInPlace || isOurDraft(file, output, run)) return "write";
  const isBesideSource = found.file === undefined && file.path === found.folder.label(output.target.fileName);
  const hint = `--force replaces it${isBesideSource ? `; if it is the real source, pass --from ${output.target.name}` : ""}`;
  return error("FILE_EXISTS", "this file exists with other content", undefined, hint);
}

/** The files of an output that need writing, and the findings about them. With an error, none may be written. */
export function guard(
  output: PlannedOutput,
  found: Found,
  input: Input,
  run: Run,
): { writes: PlannedFile[]; findings: Finding[] } {
  const writes: PlannedFile[] = [];
  const findings = checkName(output, input, run);
  for (const file of [...output.files, ...(output.copies ?? [])]) {
    const verdict = verdictOn(file, output, found, input, run);
    if (verdict === "write") writes.push(file);
    else if (verdict !== "leave") findings.push({ ...verdict, file: file.path });
  }
  findings.push(...checkRivals(found, run.rivals?.get(found) ?? [], writes));
  return { writes, findings: writes.length > 0 ? [...findings, ...sideEffects(output, found, input, run)] : findings };
}
