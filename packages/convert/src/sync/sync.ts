import { type Finding, type Folder, SkillError } from "@skillshift/core";
import { type Document, readSettings, SETTINGS_FILE } from "@skillshift/core/internal";
import { asList, compact, error, type Format, hasErrors, listed, refuse, valueAt, warn } from "@skillshift/core/kit";
import type { SyncedFile, SyncOutput } from "@skillshift/schemas";
import { type BatchOptions, eachSkill, engineOf } from "../batch.js";
import { failureOf, unlessRefused } from "../files/failure.js";
import { type Found, findSkills } from "../files/find.js";
import { STDIN } from "../files/read.js";
import { writeFiles } from "../files/write.js";
import { UsageError } from "../usage.js";
import { CONTRACT } from "./generated.js";
import { type Planned, planSync, readContract } from "./plan.js";

export interface SyncOptions extends BatchOptions<SyncOutput> {
  /** Writes nothing. A skill with a stale file is not `ok`. */
  readonly check?: boolean;
  /** Writes even where that breaks a signature which still holds, or replaces hand-written values of a manifest. */
  readonly force?: boolean;
}

const hasContract = ({ folder, standsAlone }: Found) => !standsAlone && folder.has(CONTRACT);

/** The format that the folder's settings name as its source, if that is not the contract. */
function otherSource(folder: Folder, formats: readonly Format[]): string | undefined {
  const { from } = readSettings(formats, folder);
  return from === "skillpact" ? undefined : from;
}

/** Refuses a skill whose contract is missing, or is itself made from another file. */
function checkSource(found: Found, formats: readonly Format[]): void {
  const { path: file, folder, problem } = found;
  if (problem) throw new SkillError(problem);
  if (!hasContract(found)) {
    const hint = "`skill convert --to skillpact --write` makes one";
    refuse("CONTRACT_MISSING", `this needs a skill's folder with a ${CONTRACT}`, { file, hint });
  }
  const from = otherSource(folder, formats);
  if (from === undefined) return;
  const hint = "`skill convert --write --force` writes the other formats from it";
  refuse("SOURCE_OVERWRITE", `${SETTINGS_FILE} says that the source is ${from}, and a source is never written over`, {
    file,
    hint,
  });
}

/** What writing does to a folder's hashes and signatures. */
function checkSeal({ format, data, file }: Document, folder: Folder, force = false): Finding[] {
  if (valueAt(data, "/integrity/files") === undefined) return [];
  const isSigned = asList(valueAt(data, "/integrity/signatures")).length > 0;
  if (isSigned && !force && !hasErrors(format.checkFolder?.(data, folder) ?? [])) {
    const hint = "--force writes them; then run `skill hash`, and sign again";
    return [
      {
        ...error(
          "SIGNED_FOLDER",
          "this skill is signed as it is, and writing its stale files would break that",
          undefined,
          hint,
        ),
        file,
      },
    ];
  }
  const hint = isSigned ? "run `skill hash`, and sign again" : "run `skill hash`";
  return [
    { ...warn("HASHES_STALE", "this folder's files are hashed, and some have changed now", undefined, hint), file },
  ];
}

/** A manifest that the contract was made from may hold more than the contract does. */
function checkHandWritten({ path, handWritten = [] }: Planned, folder: Folder): Finding[] {
  if (handWritten.length === 0) return [];
  const message = `syncing would replace values that the contract cannot give back: ${listed(handWritten)}`;
  const hint = `keep them under \`set:\` in ${SETTINGS_FILE}, or pass --force to let them go`;
  return [{ ...error("FILE_EXISTS", message, undefined, hint), file: folder.label(path) }];
}

/** For `check`: every stale file fails, and so does a description that only its author can mend. */
function checkFindings(stale: readonly Planned[], findings: readonly Finding[], folder: Folder): Finding[] {
  const outOfDate = error("OUT_OF_DATE", "this file does not match the contract", undefined, "run `skill sync`");
  return [
    ...stale.map(({ path }) => ({ ...outOfDate, file: folder.label(path) })),
    ...findings.map((finding): Finding => ({ ...finding, level: "error" })),
  ];
}

async function syncFound(found: Found, formats: readonly Format[], { check, force }: SyncOptions): Promise<SyncOutput> {
  const { dir, folder } = found;
  let plan: readonly Planned[] = [];
  let stale: readonly Planned[] = [];
  let findings: readonly Finding[];
  try {
    checkSource(found, formats);
    const contract = readContract(folder);
    plan = await planSync(contract, folder, formats);
    stale = plan.filter(({ path, text }) => !folder.has(path) || folder.text(path) !== text);
    findings = plan.flatMap(({ path, findings = [] }) =>
      findings.map((finding) => ({ ...finding, file: folder.label(path) })),
    );
    if (check) findings = checkFindings(stale, findings, folder);
    else if (stale.length > 0) findings = [...findings, ...checkSeal(contract, folder, force)];
    if (!check && !force) findings = [...findings, ...stale.flatMap((file) => checkHandWritten(file, folder))];
    if (!hasErrors(findings))
      writeFiles(stale.map(({ path, text }) => ({ path: folder.label(path), within: dir, content: text })));
  } catch (thrown) {
    findings = failureOf(thrown, found.path);
  }
  const ok = !hasErrors(findings);
  const stateOf = (file: Planned): SyncedFile["state"] =>
    stale.includes(file) ? (ok ? "written" : "stale") : "current";
  return {
    source: found.path,
    ok,
    files: plan.map((file) => compact({ path: folder.label(file.path), state: stateOf(file), losses: file.losses })),
    findings: findings.map(compact),
  };
}

/**
 * Rewrites what follows from the contract of every skill in these folders, trees and globs: all of a skill's files, or
 * none. Skills with another source are passed over, unless there is nothing else.
 */
export async function syncFiles(inputs: readonly string[], options: SyncOptions = {}): Promise<SyncOutput[]> {
  const { formats } = engineOf(options);
  if (options.check && options.force) throw new UsageError("choose one of --check and --force");
  const { found } = await findSkills(inputs, { formats });
  if (inputs.includes(STDIN)) throw new UsageError("standard input has no folder to sync");
  const isWanted = (skill: Found) =>
    skill.problem || (hasContract(skill) && !unlessRefused(() => otherSource(skill.folder, formats)));
  const wanted = found.filter(isWanted);
  return eachSkill(wanted.length > 0 ? wanted : found.slice(0, 1), options, (skill) =>
    syncFound(skill, formats, options),
  );
}
