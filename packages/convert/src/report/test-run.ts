import type { CaseResult, TestOutput } from "@skillshift/schemas";
import { findingLines } from "./findings.js";
import { type Channel, safe, safeLines } from "./terminal.js";

const LEVELS = {
  L1: "L1 (valid)",
  L2: "L2 (tested in the sandbox)",
  L3: "L3 (tested, and signed by a trusted author)",
};

/** One case, and below it why it failed. */
export function caseLines({ id, ok, skipped, reason, failures }: CaseResult, { paint }: Channel): string[] {
  const label = skipped ? paint("yellow", "skip") : ok ? paint("green", "pass") : paint("red", "FAIL");
  const details = failures.flatMap((failure) => safeLines(failure).split("\n")).map((line) => `        ${line}`);
  return [`  ${label}  ${safe(id)}${reason ? `: ${safe(reason)}` : ""}`, ...details];
}

/** The end of a run: its findings, its counts and the level reached. */
export function runLines({ source, cases, findings, level, sandbox }: TestOutput, out: Channel): string[] {
  const skipped = cases.filter((result) => result.skipped).length;
  const failed = cases.filter((result) => !result.ok && !result.skipped).length;
  const counts = `${cases.length - skipped - failed} passed, ${failed} failed, ${skipped} skipped`;
  const where = sandbox || cases.length === skipped ? "" : ", without a sandbox";
  return [...findingLines(findings, source, out), `${counts}${where}. Level: ${level ? LEVELS[level] : "none"}.`];
}
