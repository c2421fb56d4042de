import type { Remark } from "@skillshift/schemas";
import type { MigrateResult } from "../migrate/migrate.js";
import { findingLines, placeText } from "./findings.js";
import { type Channel, safe } from "./terminal.js";

/** What a migration changes, with the diff if it is a preview, and what it leaves for a person. */
export function migrationLines(result: MigrateResult, out: Channel): string[] {
  const { source, from, to, valid, changes, manual, findings, diff = [] } = result;
  const hinted = ({ hint }: Remark) => (hint ? out.paint("dim", ` > ${safe(hint)}`) : "");
  const title = `${out.paint("bold", placeText({ message: "" }, source))}  ${changes.length > 0 ? `${from} -> ${to}` : `up to date at ${from}`}`;
  return [
    ...(from === null ? [] : [valid ? title : `${title}, ${out.paint("red", "invalid")} until settled by hand`]),
    ...changes.map((change) => `  ${out.paint("green", "change")}  ${safe(change.message)}${hinted(change)}`),
    ...manual.map(
      (remark) =>
        `  ${out.paint("yellow", "by hand")} ${placeText(remark, source)}: ${safe(remark.message)}${hinted(remark)}`,
    ),
    ...diff.map((line) => paintDiff(line, out)),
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
