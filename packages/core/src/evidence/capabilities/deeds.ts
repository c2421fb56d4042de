// All that may happen when a script is run, and what that adds up to.
import type { Effect } from "../../model/permissions.js";
import { takesPaths } from "../../model/scope.js";
import { asData, compact, type Data, put, unique } from "../../syntax/json.js";
import type { Deed, SurveyedFile, SurveyedScript } from "../recorder.js";
import { isFromArgument } from "../traces.js";
import { fromEachFolder, pathScopeOf } from "./paths.js";
import { reachedFrom } from "./roles.js";

export type Scripts = ReadonlyMap<string, SurveyedScript>;

/** What a script does, with those that it imports and starts. With `words`, only what that subcommand does. */
export function deedsOf(script: SurveyedScript, scripts: Scripts, words?: readonly string[]): Deed[] {
  const own = script.deeds.filter(
    ({ subcommand }) => !words || subcommand === undefined || subcommand === words.join(" "),
  );
  const reached = [...reachedFrom([script], scripts)];
  const started = new Set(reached.flatMap(({ starts }) => [...starts.keys()]));
  const included = new Set(reached.flatMap(({ includes }) => [...includes]));
  const others = reached
    .slice(1)
    .filter(({ path }) => started.has(path) || !included.has(path))
    // What another script is handed is not followed.
    .flatMap(({ deeds }) => deeds.map((deed) => (isFromArgument(deed.target) ? { ...deed, target: undefined } : deed)));
  return fromEachFolder([...own, ...others]);
}

/** What the instructions' commands do. Their paths are examples, which stand for any of the user's files. */
export function deedsTold({ deeds }: SurveyedFile): Deed[] {
  const isExample = ({ kind, target = "" }: Deed) =>
    (kind === "read" || kind === "write") && /^([^\0/~]|\/path\/)/.test(target) && !target.startsWith("remote:");
  return deeds.map((deed) => (isExample(deed) ? { ...deed, target: "./\0" } : deed));
}

/** How far these deeds of one effect reach, or the first of them whose target cannot be told. */
export function scopeOf(effect: Effect, all: readonly Deed[]): { scope?: string[]; lost?: Deed } {
  const deeds = all.filter(({ kind }) => kind === effect);
  if (takesPaths(effect)) return pathScopeOf(deeds);
  const lost = deeds.find(({ target }) => target === undefined);
  return lost ? { lost } : { scope: unique(deeds.flatMap(({ target }) => target ?? [])) };
}

function eitherType(schemas: readonly unknown[]): unknown {
  const types = schemas.map((schema) => asData(schema)?.type);
  const all = unique(types.flat());
  if (types.includes(undefined)) return undefined;
  return all.length === 1 ? all[0] : all;
}

/** The schema of what is printed. Undefined unless all of that is JSON of a shape that the code shows. */
export function outputsOf(deeds: readonly Deed[]): Data | undefined {
  const schemas = deeds.filter(({ kind }) => kind === "print").map(({ schema }) => schema);
  if (schemas.length === 0 || schemas.includes(undefined)) return undefined;
  const shapes = schemas.map((schema) => asData(schema?.properties) ?? {});
  const properties: Record<string, unknown> = {};
  for (const key of unique(shapes.flatMap(Object.keys))) {
    // A shape that may have keys of any name may have this one too.
    const mayHave = schemas.filter(
      (schema) => schema?.additionalProperties || Object.hasOwn(asData(schema?.properties) ?? {}, key),
    );
    put(properties, key, compact({ type: eitherType(mayHave.map((schema) => asData(schema?.properties)?.[key])) }));
  }
  return compact({
    type: eitherType(schemas),
    properties: Object.keys(properties).length > 0 ? properties : undefined,
  });
}
