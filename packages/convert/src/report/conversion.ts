import { dirname, join } from "node:path";
import { counted, unique } from "@skillshift/core/internal";
import type { ConvertOutput } from "@skillshift/schemas";
import { findingLines, placeOf } from "./findings.js";
import { isAboutPermissions, lossCount, lossLines, patternOfLoss } from "./losses.js";
import { type Channel, safe } from "./terminal.js";

const RANKED = 8;

function nextSteps({ losses }: ConvertOutput): string {
  const kinds = unique(losses.filter(isAboutPermissions).map(({ kind }) => kind));
  const steps = [
    ...(losses.some(({ kind, carried }) => kind !== "assumed" && !carried)
      ? ["--lossless keeps them in the output"]
      : []),
    ...(kinds.length > 0 ? [`--fail-on ${kinds.join(",")} stops on them`] : []),
  ];
  return steps.length > 0 ? ` ${steps.join("; ")}.` : "";
}

const headline = ({ source, from, to }: ConvertOutput, out: Channel) =>
  `${out.paint("bold", placeOf({ message: "" }, source))}  ${from} -> ${to}`;

/** What became of an output's files, unless a finding has said so. */
function labelOfFiles({ ok, findings }: ConvertOutput, isCheck: boolean): string | undefined {
  if (!ok) return isCheck ? undefined : "Not written";
  if (findings.some(({ code }) => code === "ALREADY_THERE")) return undefined;
  return isCheck ? "Up to date" : "Output";
}

/** The whole report on one output. */
export function conversionLines(output: ConvertOutput, out: Channel, isCheck = false): string[] {
  const { source, from, path, companions = {}, losses } = output;
  const findings = findingLines(output.findings, source, out);
  if (from === null) return findings;
  const files =
    path === undefined
      ? []
      : [
          path,
          ...Object.keys(path.endsWith(".contract.json") ? companions : {}).map((name) => join(dirname(path), name)),
        ];
  const label = labelOfFiles(output, isCheck);
  const fileLine = label && files.length > 0 ? [`${label}: ${safe(files.join(", "))}`] : [];
  const count = lossCount(losses).replace(/^n/, "N");
  const sections = [
    [headline(output, out)],
    lossLines(losses, source, out),
    findings,
    [`${count}.${nextSteps(output)}`, ...fileLine],
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, i) => (i > 0 ? ["", ...lines] : lines));
}

/** One output of many: a line, and below it only what needs a decision. */
export function briefConversionLines(output: ConvertOutput, out: Channel): string[] {
  const { source, from, ok, path, losses } = output;
  const findings = findingLines(output.findings, source, out);
  if (from === null) return findings;
  const head = `${headline(output, out)}  ${ok && path !== undefined ? `${safe(path)}  ` : ""}${out.paint("dim", lossCount(losses))}`;
  return [
    head,
    ...lossLines(
      losses.filter(isAboutPermissions).map((loss) => ({ ...loss, hint: undefined })),
      source,
      out,
    ),
    ...findings,
  ];
}

/** What became of one skill. Bad input outranks --fail-on. */
export function outcomeOf(outputs: readonly ConvertOutput[]): "done" | "failed" | "stopped" {
  const errors = outputs.flatMap(({ findings }) => findings.filter(({ level }) => level === "error"));
  if (errors.length === 0) return "done";
  return errors.every(({ code }) => code === "FAIL_ON") ? "stopped" : "failed";
}

/** The outputs of one skill, with each warning only where it first occurs. */
export function withoutRepeats(outputs: readonly ConvertOutput[]): readonly ConvertOutput[] {
  if (outputs.length < 2) return outputs;
  const seen = new Set<string>();
  const isNew = (key: string) => !seen.has(key) && seen.add(key);
  return outputs.map((output) => ({
    ...output,
    findings: output.findings.filter((finding) => finding.level === "error" || isNew(JSON.stringify(finding))),
  }));
}

/** Counts outputs as they come, for the one summary at the end of a batch. */
export function conversionTally() {
  const outputsWith = new Map<string, number>();
  const counts = { done: 0, failed: 0, stopped: 0 };
  return {
    /** Takes the outputs of one skill, and what became of it. */
    add(outputs: readonly ConvertOutput[], outcome: keyof typeof counts): void {
      counts[outcome] += outcome === "done" ? outputs.length : 1;
      for (const { losses } of outputs) {
        for (const key of new Set(losses.map((loss) => `${loss.kind.padEnd(12)}${patternOfLoss(loss)}`)))
          outputsWith.set(key, (outputsWith.get(key) ?? 0) + 1);
      }
    },
    lines(): string[] {
      const ranked = [...outputsWith].sort(([, a], [, b]) => b - a).slice(0, RANKED);
      const table = ranked.map(([key, count]) => `${String(count).padStart(7)}  ${safe(key)}`);
      const more = [
        "Commonest losses, by the number of outputs (--json, or one skill alone, gives every loss):",
        ...table,
        "",
      ];
      const { done, failed, stopped } = counts;
      const totals = [
        `${counted(done, "output")} converted`,
        ...(failed > 0 ? [`${counted(failed, "skill")} failed`] : []),
        ...(stopped > 0 ? [`${counted(stopped, "skill")} stopped by --fail-on`] : []),
      ];
      return ["", ...(table.length > 0 ? more : []), `${totals.join(", ")}.`];
    },
  };
}
