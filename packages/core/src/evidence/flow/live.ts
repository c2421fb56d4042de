// The code that may run when a script does, in its own file and in those that it imports. It goes by names, and errs wide.

import { keptFor, lazily } from "../../syntax/kept.js";
import { changed } from "../changed.js";
import { addTo } from "./build.js";
import { readingOf } from "./evaluate.js";
import { evaluate, filesImported, moduleAt, type Reading } from "./reading.js";
import { callsNamed, type Expr, type Extent, holds, homeOf, lastName, type Module, type Namespace } from "./tree.js";

/** The skill's files that a file imports, or loads by a call. */
const filesLoadedBy = keptFor((module: Module, reading: Reading): string[] => {
  const loaders = [...reading.dialect.results]
    .filter(([, result]) => result === "module")
    .map(([name]) => name.replace(/.*\./, ""));
  const loaded = callsNamed(module, ...loaders).flatMap(({ positional: [first], space }) =>
    first?.kind === "literal" ? { specifier: String(first.literal), space } : [],
  );
  return [...module.imports, ...loaded]
    .flatMap((from) => filesImported(from, reading).files)
    .filter((path) => !path.endsWith(".json"));
});

/** The script's file, and the skill's files that it imports in turn. */
function modulesOf(reading: Reading): Module[] {
  const modules = new Set([reading.module]);
  for (const module of modules)
    for (const path of filesLoadedBy(module, reading)) {
      const next = moduleAt(path, reading.script, reading.dialect);
      if (next) modules.add(next);
    }
  return [...modules];
}

/** The named function or class, or else the module, that a place is part of. */
function unitOf(space: Namespace): Namespace {
  return space.parent && (space.kind === "block" || space.name === "") ? unitOf(space.parent) : space;
}

/** What an imported name may be called in its own file, and the functions that are picked from a module at run time. */
function definitionsBehind(mention: Expr, reading: Reading): readonly Namespace[] {
  const bound =
    mention.kind === "name" ? homeOf(mention.name, mention.space)?.names.get(mention.name)?.[0]?.value : undefined;
  if (bound?.space.kind !== "module" || !/^(import|member|call)$/.test(bound.kind)) return [];
  const isNamedMember = mention.parent?.kind === "member" && lastName(mention.parent) !== "";
  return evaluate(mention, reading).flatMap((value) => {
    if (value.kind !== "definition") return [];
    if (value.space.kind !== "module") return value.space;
    return isNamedMember ? [] : value.space.module.spaces;
  });
}

/** A use of a name. `behind` is worked out when it is first needed. */
interface Mention {
  readonly place: Expr;
  readonly name: string;
  behind: readonly Namespace[] | undefined;
}

const mentionsIn = keptFor((module: Module, { script, dialect }: Reading) => {
  const byUnit = new Map<Namespace, Mention[]>();
  const names = new Set<string>();
  for (const place of module.variables.concat(module.members)) {
    const name = lastName(place);
    addTo(byUnit, unitOf(place.space), { place, name, behind: undefined });
    names.add(name);
  }
  return { byUnit, names, alone: readingOf(module, script, dialect) };
});

/** The named functions and classes: by their name, and by the unit with which they run although nothing names them. */
const unitsIn = keptFor((modules: Reading["modules"], reading: Reading) => {
  const byName = new Map<string, Namespace[]>();
  const inside = new Map<Namespace, Namespace[]>();
  const mentioned = modules.map((module) => mentionsIn(module, reading).names);
  for (const space of modules.flatMap(({ spaces }) => spaces)) {
    if (!space.parent || unitOf(space) !== space) continue;
    addTo(byName, space.name, space);
    // What nothing names is called by a library or by the runtime, unless it is a spare function of an imported file.
    const isSpare = space.module !== reading.module && space.parent.kind === "module" && !space.definition?.parent;
    const isImplicit =
      space.decorators.length > 0 ||
      space.role === "constructor" ||
      (!isSpare && !mentioned.some((names) => names.has(space.name)));
    if (isImplicit) addTo(inside, unitOf(space.parent), space);
  }
  return { byName, inside };
});

/** Tells which code runs if the `skipped` stretches of the script's own file do not. */
function liveWithout(skipped: readonly Extent[], reading: Reading): Reading["live"] {
  const { modules } = reading;
  const { byName, inside } = unitsIn(modules, reading);
  const isSkipped = (place: Extent, module: Module) =>
    module === reading.module && skipped.some((one) => holds(one, place));
  const entered = new Map(modules.map(({ spaces }) => [spaces[0] as Namespace, 1]));
  function enter(spaces: readonly Namespace[] | undefined, line: number): void {
    for (const space of spaces ?? [])
      if (!entered.has(space) && !isSkipped(space, space.module)) entered.set(space, line);
  }
  for (const [unit, first] of entered) {
    const { byUnit, alone } = mentionsIn(unit.module, reading);
    enter(inside.get(unit), first);
    for (const mention of byUnit.get(unit) ?? []) {
      if (isSkipped(mention.place, unit.module)) continue;
      const line = unit.module === reading.module ? mention.place.line : first;
      enter(byName.get(mention.name), line);
      if (modules.length === 1) continue;
      mention.behind ??= definitionsBehind(mention.place, alone);
      enter(mention.behind, line);
    }
  }
  return (place) => (isSkipped(place, place.space.module) ? undefined : entered.get(unitOf(place.space)));
}

/** The reading of a file with all that it imports. Its own reader and each script that imports it share that. */
export const wholeReadingOf = keptFor((module: Module, { script, dialect }: Pick<Reading, "script" | "dialect">) => {
  const alone = readingOf(module, script, dialect);
  const liveAtAll = lazily(() => liveWithout([], whole));
  const whole: Reading = changed(alone, {
    modules: modulesOf(alone),
    // All of its own file is evidence, also what nothing there calls.
    live: (place) => (place.space.module === module ? place.line : liveAtAll()(place)),
  });
  return whole;
});

/** A fresh reading of the same files, in which the `skipped` stretches of the script do not run. */
export function readingWithout(skipped: readonly Extent[], whole: Reading): Reading {
  const { module, script, dialect, modules } = whole;
  return changed(readingOf(module, script, dialect), { modules, live: liveWithout(skipped, whole) });
}
