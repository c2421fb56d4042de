import type { Remark } from "@skillshift/schemas";
import type { FileMigration } from "../migrate/migrate.js";
import { diffLines } from "./diff.js";
import { findingLines, placeOf } from "./findings.js";
import { type Channel, safe } from "./terminal.js";

/** What a migration changes, with the diff if it is a preview, and what it leaves for a person. */
export function migrationLines(
  { output, before = "", after = "" }: FileMigration,
  out: Channel,
  isPreview: boolean,
): string[] {
  const { source, from, to, changes, manual, findings } = output;
  const hinted = ({ hint }: Remark) => (hint ? out.paint("dim", ` > ${safe(hint)}`) : "");
  const title = `${out.paint("bold", placeOf({ message: "" }, source))}  ${changes.length > 0 ? `${from} -> ${to}` : `up to date at ${from}`}`;
  return [
    ...(from === null ? [] : [title]),
    ...changes.map((change) => `  ${out.paint("green", "change")}  ${safe(change.message)}${hinted(change)}`),
    ...manual.map(
      (remark) =>
        `  ${out.paint("yellow", "by hand")} ${placeOf(remark, source)}: ${safe(remark.message)}${hinted(remark)}`,
    ),
    ...(isPreview ? diffLines(before, after).map((line) => paintDiff(line, out)) : []),
    ...findingLines(findings, source, out),
  ];
}

function paintDiff(line: string, { paint }: Channel): string {
  return line.startsWith("+")
    ? paint("green", safe(line))
    : line.startsWith("-")
      ? paint("red", safe(line))
      : paint("dim", safe(line));
}
