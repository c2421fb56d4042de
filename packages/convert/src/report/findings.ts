import type { Finding } from "@skillshift/core";
import { normalized } from "@skillshift/core/internal";
import type { Remark } from "@skillshift/schemas";
import { unlessRefused } from "../files/failure.js";
import { isFile } from "../files/paths.js";
import { readText, STDIN } from "../files/read.js";
import { type Channel, safe } from "./terminal.js";

const EXCERPT_WIDTH = 100;

/** `file:line:column`, as far as it is known. */
export function placeText({ file, line, column }: Remark, source?: string): string {
  const name = file ?? source;
  return safe([name === STDIN ? "<stdin>" : name, line, column].filter((part) => part !== undefined).join(":"));
}

function excerpt(text: string, line: number, column: number, { paint }: Channel): string[] {
  const start = Math.max(0, column - EXCERPT_WIDTH / 2);
  const shown = (start > 0 ? "…" : "") + safe(text.slice(start, start + EXCERPT_WIDTH));
  const lead = (start > 0 ? 1 : 0) + safe(text.slice(start, column - 1)).length;
  const gutter = String(line).padStart(6);
  return [
    `${paint("dim", `${gutter} |`)} ${shown}`,
    `${paint("dim", `${" ".repeat(gutter.length)} |`)} ${" ".repeat(lead)}^`,
  ];
}

/** Findings for people: one line each, then the line of the file where `withExcerpts`, then the fix. */
export function findingLines(
  findings: readonly Finding[],
  source: string | undefined,
  out: Channel,
  withExcerpts = false,
): string[] {
  if (findings.length === 0) return [];
  const texts = new Map<string, string[]>();
  const linesOf = (file: string) => {
    // A pipe cannot be read a second time.
    const read = () => (file === STDIN || isFile(file) ? normalized(readText(file)).split("\n") : []);
    if (!texts.has(file)) texts.set(file, unlessRefused(read) ?? []);
    return texts.get(file) ?? [];
  };
  return findings.flatMap((finding) => {
    const { level, code, message, hint, file, line, column, pointer } = finding;
    const place = placeText(finding, source);
    const label = out.paint(level === "error" ? "red" : "yellow", level === "error" ? "error" : "warning");
    const text =
      (withExcerpts || level === "error") && file && line && column && pointer !== ""
        ? linesOf(file)[line - 1]
        : undefined;
    return [
      `${place && `${place}: `}${label} ${out.paint("dim", code)} ${safe(message)}`,
      ...(text && line && column ? excerpt(text, line, column, out) : []),
      ...(hint ? [`       ${out.paint("cyan", `> ${safe(hint)}`)}`] : []),
    ];
  });
}
