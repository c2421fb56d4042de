// Packages and programs whose effects the catalog does not know. A script that uses one never counts as harmless.
import { listed } from "../../messages/wording.js";
import { isCovered, isKnownProgram } from "../catalog/index.js";
import type { Evidence, Gap, Notes } from "../recorder.js";

/** The gap that they leave in one file. `followed` are the packages of which the skill makes a call that the catalog knows. */
export function opaqueGap({ evidence, packages }: Notes, followed: ReadonlySet<string>): Gap | undefined {
  const unknown = packages.filter(({ ecosystem, name }) => !followed.has(name) && !isCovered(ecosystem, name));
  const isOpaque = ({ kind, value }: Evidence) =>
    kind === "package" ? unknown.some(({ name }) => name === value) : kind === "program" && !isKnownProgram(value);
  const pieces = evidence.filter(isOpaque).sort((a, b) => a.line - b.line);
  const [first] = pieces;
  const names = pieces.map(({ value }) => value);
  return (
    first && {
      kind: "code",
      file: first.file,
      line: first.line,
      reason: `skillshift does not know the effects of ${listed(names)}`,
    }
  );
}
