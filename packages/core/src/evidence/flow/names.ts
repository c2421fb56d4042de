// Following a name to its values, through assignments and namespaces.
import { HOLE } from "../script.js";
import { inSkill, parentOf } from "../traces.js";
import { across, both, text, UNKNOWN, type Values } from "../values.js";
import { combined, external, memberOf, starredOver } from "./members.js";
import { evaluate, evaluateAny, MAX_SOURCES, once, type Reading, storedIn } from "./reading.js";
import { type Binding, type Expr, holds, homeOf, type Namespace, ownerOf } from "./tree.js";

/** What may hold at an offset of the bindings' own function: from the last one that is certain, and those that come round. */
function reaching(bindings: readonly Binding[], offset: number, reading: Reading): Values {
  const isAbove = ({ at, isRemote }: Binding) => at <= offset && !isRemote;
  const certain = bindings.findLastIndex(
    (binding) => isAbove(binding) && binding.mode === "set" && offset < binding.until,
  );
  const above = bindings.filter((binding, index) => index >= certain && isAbove(binding));
  const certainAt = certain < 0 ? -1 : (above[0]?.at ?? -1);
  // A loop that repeats the certain assignment as well carries nothing past it.
  const carries = (start: number) => certainAt < start && start <= offset;
  const others = bindings.filter(({ at, loops, isRemote }) => isRemote || (at > offset && loops.some(carries)));
  const values = combined(above, reading);
  return others.length > 0 ? both(values, combined(above.concat(others), reading)) : values;
}

function globalNamed(name: string, { bases, module }: Namespace, reading: Reading): Values {
  if (name === "__file__" || name === "__filename") return [text(inSkill(module.path))];
  if (name === "__dirname") return [text(parentOf(inSkill(module.path)))];
  if (name === "import.meta") return external(name, reading, { calls: [], file: module.path });
  const starred = memberOf(evaluateAny(bases, reading), name, reading).filter((value) => !UNKNOWN.includes(value));
  const isBuiltIn = starred.length === 0 || /^(open|eval|exec|__import__|str|list|getattr)$/.test(name);
  return isBuiltIn ? both(starred, external(reading.dialect.globals + name, reading)) : starred;
}

/** What a variable may hold where it is used. */
export function lookUp({ name, from, space }: Extract<Expr, { kind: "name" }>, reading: Reading): Values {
  const home = homeOf(name, space);
  const bindings = home?.names.get(name) ?? [];
  if (!home) return globalNamed(name, space.module.spaces[0] ?? space, reading);
  // What lies outside a function is the same in each of its calls.
  let outer = reading;
  while (outer.frame && !(holds(outer.frame.callee, home) && home.module === outer.frame.callee.module))
    outer = outer.frame.outer;
  // Past the limit they are not told apart by their place, which would take a pass over them for each use.
  const isInOrder = ownerOf(home) === ownerOf(space) && bindings.length <= MAX_SOURCES;
  const own = isInOrder ? reaching(bindings, from, outer) : once(bindings, outer, combined);
  const values = both(own, starredOver(home, name, outer));
  // Another file may set a module's variable, as in `config.URL = url`.
  return home.kind === "module" && !isInOrder ? both(values, storedIn(home, name, outer)) : values;
}

/** An object of the type that an annotation names. */
export function instanceOf(annotation: Expr | undefined, reading: Reading): Values {
  return across(evaluate(annotation, reading), (type): Values => {
    if (type.kind !== "external") return type.kind === "definition" ? [type] : [];
    if (reading.dialect.results.get(type.name) === "path") return [text(HOLE, true)];
    return /^(typing|builtins)\./.test(type.name) ? [] : [type];
  });
}
