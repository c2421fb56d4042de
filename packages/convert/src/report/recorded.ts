// What `skill run --record` has kept.
import { listed, shellWord } from "@skillshift/core/kit";
import type { RunOutput } from "@skillshift/schemas";
import { safe } from "./terminal.js";

export function recordedLines(source: string, recorded: NonNullable<RunOutput["recorded"]>): string[] {
  const { id, files, example, varying } = recorded;
  const open = varying.map((path) => (path === "$" ? "all or part of the output" : path));
  return [
    `Recorded the case ${id}${example ? ", and an example" : ""}.`,
    `Wrote ${listed(files)}.`,
    ...(open.length > 0 ? [`Not demanded, as it may vary: ${listed(open)}.`] : []),
    `Run it with: skill test ${shellWord(source)}`,
  ].map(safe);
}
