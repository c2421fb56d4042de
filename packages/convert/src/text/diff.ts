import { normalized } from "@skillshift/core/internal";
import { structuredPatch } from "diff";

const LIMIT_MS = 2000;

/** The hunks of a unified diff. */
export function diffLines(before: string, after: string): string[] {
  const patch = structuredPatch("", "", normalized(before), normalized(after), "", "", {
    context: 2,
    timeout: LIMIT_MS,
  });
  if (!patch) return ["(too different to show)"];
  return patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines.filter((line) => !line.startsWith("\\")),
  ]);
}
