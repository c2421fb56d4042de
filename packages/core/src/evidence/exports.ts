// The variables of the environment that one part of a skill sets, and a script reads.
import { groupBy, unique } from "../syntax/json.js";
import { reachedFrom, TEST } from "./capabilities/roles.js";
import { isAmbient } from "./catalog/variables.js";
import type { SurveyedFile, SurveyedScript } from "./recorder.js";
import { type Exports, HOLE } from "./script.js";

/** More values of one variable than this are not told apart. */
const MAX_VALUES = 16;

function variablesReadBy({ evidence, elsewhere }: SurveyedScript): string[] {
  const pieces = [...evidence, ...elsewhere.flatMap(({ notes }) => notes.evidence)];
  return pieces.flatMap(({ kind, value }) => (kind === "env" && !isAmbient(value) ? value : []));
}

/** A shell's reader has followed its own variables, and those of a test stay with that. */
function exportsThatAreRead(setters: readonly SurveyedFile[], scripts: readonly SurveyedScript[]): Exports {
  const reads = scripts.flatMap((script) => variablesReadBy(script).map((variable) => ({ variable, script })));
  const readsOf = groupBy(reads, ({ variable }) => variable);
  const read = setters.flatMap((setter) =>
    setter.exports.filter(({ variable }) =>
      readsOf.get(variable)?.some(({ script }) => script !== setter || script.language.name !== "shell"),
    ),
  );
  return new Map(
    [...groupBy(read, ({ variable }) => variable)].map(([variable, all]) => {
      const values = unique(all.map(({ value }) => value));
      return [variable, values.length > MAX_VALUES ? [...values.slice(0, MAX_VALUES), HOLE] : values];
    }),
  );
}

/** The scripts. Each that uses a variable which they or the instructions set is read again, with its values. */
export function withExports(
  scripts: readonly SurveyedScript[],
  instructions: SurveyedFile | undefined,
  readerWith: (exported: Exports) => (path: string, runAs?: string) => SurveyedScript | undefined,
): readonly SurveyedScript[] {
  const files = instructions ? [instructions, ...scripts] : scripts;
  const setters = files.filter(({ path, exports }) => exports.length > 0 && !TEST.test(path));
  const exported = setters.length > 0 ? exportsThatAreRead(setters, scripts) : new Map();
  if (exported.size === 0) return scripts;
  const read = readerWith(exported);
  const byPath = new Map(scripts.map((script) => [script.path, script]));
  const users = new Set(scripts.filter((script) => variablesReadBy(script).some((name) => exported.has(name))));
  return scripts.map((script) => {
    const isAffected = [...reachedFrom([script], byPath)].some((reached) => users.has(reached));
    return (isAffected && read(script.path, script.language.interpreter)) || script;
  });
}
