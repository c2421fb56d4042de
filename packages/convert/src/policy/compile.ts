import { join } from "node:path";
import { type Finding, SkillError } from "@skillshift/core";
import {
  compileSettings,
  compose,
  normalized,
  type Project,
  SETTINGS_HOSTS,
  type SettingsHost,
} from "@skillshift/core/internal";
import { compact, counted, error, hasErrors, listed, warn } from "@skillshift/core/kit";
import type { CompileOutput, PolicyOutput } from "@skillshift/schemas";
import { failureOf } from "../files/failure.js";
import type { Found } from "../files/find.js";
import { entriesOf } from "../files/listing.js";
import { isFolder, statOf } from "../files/paths.js";
import { compareWithDisk } from "../files/planned-file.js";
import { readText } from "../files/read.js";
import { writeFiles } from "../files/write.js";
import { chosen, UsageError } from "../usage.js";
import { type DecideFilesOptions, decideSet } from "./policy.js";
import { unreadMember } from "./set.js";

export interface CompileOptions extends Omit<DecideFilesOptions, "onSkill"> {
  readonly host: SettingsHost;
  /** Merges the settings into the host's files in the current folder. */
  readonly write?: boolean;
  /** Writes nothing, and fails if `write` would change a file. */
  readonly check?: boolean;
}

const CURRENT_FOLDER: Project = {
  text(path) {
    try {
      return statOf(path) && readText(path);
    } catch (thrown) {
      throw new SkillError(failureOf(thrown, path));
    }
  },
  names: (folder) => (isFolder(folder) ? entriesOf(folder).map(({ name }) => name) : []),
};

/** Why a skill could not be read. A folder without skills is no such fault: the last one may have been removed. */
function faultsIn({ source, findings }: PolicyOutput): Finding[] {
  return findings.filter(({ level, code }) => level === "error" && !(code === "NOT_FOUND" && isFolder(source)));
}

function unreadError(unread: readonly Found[]): Finding {
  const paths = listed(unread.map(({ path }) => path));
  const message = `the settings assume the worst of ${counted(unread.length, "skill")} that cannot be read: ${paths}`;
  return error("UNREADABLE", message, undefined, "mend or remove each, and compile again");
}

/** Writes the files that differ, or with `check` only finds them. */
function settle(files: CompileOutput["files"], check?: boolean): CompileOutput["files"] {
  const stale = files.filter(({ path, content }) => compareWithDisk(path, normalized(content)) !== "same");
  if (!check) writeFiles(stale.map(({ path, content }) => ({ path: join(path), content, within: "." })));
  return files.map((file) => ({ ...file, state: stale.includes(file) ? (check ? "stale" : "written") : "current" }));
}

/** One host's settings for all the skills in these files, folders, trees and globs. */
export async function compileFiles(inputs: readonly string[], options: CompileOptions): Promise<CompileOutput> {
  const { host: name, write, check, ...deciding } = options;
  const host = chosen("host", name, SETTINGS_HOSTS);
  if (write && check) throw new UsageError("--check writes nothing, so it cannot go with --write");
  const { found, outputs, members: read, policy } = await decideSet(inputs, { ...deciding, onSkill: undefined });
  const sources = new Set(read.map(({ source }) => source));
  const faults = outputs.map((output) => (sources.has(output.source) ? [] : faultsIn(output)));
  const unread = found.filter((_, i) => faults[i]?.length);
  // A mistyped input must not take the place of the rules for the skills that were meant.
  const missing = unread.flatMap(({ problem = [] }) => problem.filter(({ code }) => code === "NOT_FOUND"));
  if (missing.length > 0) throw new SkillError(missing);

  const members = [...read, ...unread.map((skill) => unreadMember(skill, policy))];
  const { decision, compositions } = compose(members, policy);
  const project = write || check ? CURRENT_FOLDER : undefined;
  const compiled = compileSettings(host, { policy, members, compositions }, project);
  const files: CompileOutput["files"] = project ? settle(compiled.files, check) : compiled.files;
  const denied = read.filter((member) => member.decision === "deny").map((member) => member.name);
  const hint = "`skill policy` without --compile says why";
  const findings = [
    ...(outputs[0]?.findings.filter(({ file }) => file === options.policy) ?? []),
    ...(members.length === 0 ? outputs.map(({ source }) => warn("NOT_FOUND", `there is no skill in ${source}`)) : []),
    ...compiled.findings,
    ...faults.flatMap((ofSkill) => ofSkill.slice(0, 1)),
    ...(unread.length > 0 ? [unreadError(unread)] : []),
    ...(denied.length > 0 ? [error("POLICY_DENIES", `the policy denies ${listed(denied)}`, undefined, hint)] : []),
  ].map(compact);
  const ok = decision !== "deny" && !hasErrors(findings) && files.every(({ state }) => state !== "stale");
  return { host, ok, decision, compositions, files, losses: compiled.losses, findings };
}
