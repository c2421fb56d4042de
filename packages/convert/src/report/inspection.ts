import { join } from "node:path";
import type { Finding } from "@skillshift/core";
import { groupBy } from "@skillshift/core/internal";
import { counted, EFFECTS, listed } from "@skillshift/core/kit";
import type { Evidence, InspectOutput } from "@skillshift/schemas";
import { findingLines } from "./findings.js";
import { tableLines } from "./table.js";
import { type Channel, safe } from "./terminal.js";

const KINDS: readonly Evidence["kind"][] = ["effect", "host", "program", "env", "package", "mcp"];
const MAX_PLACES = 3;

export const LOWER_BOUND = "This is a lower bound: a skill may do more than its code shows.";

/** The findings, with files as paths from the current folder. */
export function findingsOnDisk({ source, findings }: InspectOutput): Finding[] {
  return findings.map((finding) => ({
    ...finding,
    file: finding.file === undefined ? source : join(source, finding.file),
  }));
}

/** One row for each thing that was found: its kind, its name, and where. */
export function evidenceRows({ evidence }: InspectOutput): string[][] {
  const groups = [...groupBy(evidence, ({ kind, value }) => `${kind} ${value}`).values()];
  return groups
    .sort(([a], [b]) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
    .map((group) => {
      const places = group.slice(0, MAX_PLACES).map(({ file, line }) => `${file}:${line}`);
      const more = group.length > MAX_PLACES ? [`${group.length - MAX_PLACES} more`] : [];
      return [group[0].kind, group[0].value, [...places, ...more].join(", ")];
    });
}

const unreadIn = ({ scripts }: InspectOutput) => scripts.filter(({ read }) => read !== "whole").length;

/** What holding the evidence against the manifest came to. It never says more than was checked. */
export function verdictOf(output: InspectOutput): string {
  const { ok, manifest, findings, scripts } = output;
  const errors = findings.filter(({ level, code }) => level === "error" && code === "UNDECLARED").length;
  if (!ok) return errors > 0 ? `${errors} undeclared` : "cannot be read";
  const isOpen =
    unreadIn(output) > 0 || findings.some(({ code }) => code === "SCOPE_UNKNOWN" || code === "CHECKS_SKIPPED");
  if (manifest === null) return unreadIn(output) > 0 ? "declares nothing, and not all was read" : "declares nothing";
  const warnings = findings.filter(({ code }) => code === "UNDECLARED");
  const isInScript = (finding: Finding) => scripts.some(({ file }) => file === finding.file);
  if (!warnings.every(isInScript)) return "undeclared outside its scripts";
  if (isOpen) return "not all could be checked";
  return warnings.length > 0 ? "nothing undeclared found outside test and build scripts" : "nothing undeclared found";
}

/** The whole report on one skill. */
export function inspectionLines(output: InspectOutput, out: Channel): string[] {
  const { source, scripts } = output;
  const entries = scripts.filter(({ entry }) => entry).map(({ file }) => file);
  const toRun = entries.length > 0 ? `; meant to be run: ${listed(entries)}` : "";
  const rows = evidenceRows(output).map((row) => row.map(safe));
  const sections = [
    [`${out.paint("bold", safe(source))}  ${counted(scripts.length, "script")}${safe(toRun)}`],
    rows.length > 0 ? tableLines(rows) : ["No effect was found."],
    findingLines(findingsOnDisk(output), source, out),
    [`${verdictOf(output).replace(/^\w/, (letter) => letter.toUpperCase())}. ${LOWER_BOUND}`],
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, i) => (i > 0 ? ["", ...lines] : lines));
}

/** One skill's row in the table of a tree. An effect that unread code could have is a question mark. */
export function effectsRow(output: InspectOutput): string[] {
  const { source, ok, scripts, evidence } = output;
  const isUnknown = unreadIn(output) > 0 || (!ok && evidence.length === 0);
  const has = (effect: string) => evidence.some(({ kind, value }) => kind === "effect" && value === effect);
  const otherwise = isUnknown ? "?" : "-";
  return [
    source,
    String(scripts.length),
    ...EFFECTS.map((effect) => (has(effect) ? "yes" : otherwise)),
    verdictOf(output),
  ];
}

/** The table of skills against effects: a head, these rows, and their totals. */
export function effectsTable(rows: readonly (readonly string[])[]): string[][] {
  const scripts = rows.reduce((sum, [, count]) => sum + Number(count), 0);
  const withEffect = EFFECTS.map((_, i) => String(rows.filter((row) => row[i + 2] === "yes").length));
  return [
    ["skill", "scripts", ...EFFECTS, "result"],
    ...rows.map((row) => [...row]),
    [counted(rows.length, "skill"), String(scripts), ...withEffect, ""],
  ];
}
