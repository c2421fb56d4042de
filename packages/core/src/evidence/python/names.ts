// Following a name to its values: through scopes, classes, imports, and the callers of a function.

import { HOLE } from "../script.js";
import { storedIn } from "./containers.js";
import type { Reading } from "./evaluate.js";
import { fileOf, fullName } from "./imports.js";
import {
  type Binding,
  type Call,
  callOf,
  type Import,
  type Module,
  moduleAt,
  type Parameter,
  type Scope,
} from "./module.js";
import { MAX_SOURCES, reaching } from "./reaching.js";
import { type Node, split } from "./syntax.js";
import {
  capped,
  elementOf,
  external,
  itemsOf,
  list,
  MAX_ITEMS,
  sum,
  text,
  UNKNOWN,
  type Value,
  type Values,
} from "./values.js";

function imported(from: Import, importer: Module, reading: Reading): Values {
  function load(name: string): Value | undefined {
    const path = fileOf(name, importer.path, reading.script);
    const module = path === undefined ? undefined : moduleAt(path, reading.script);
    return module && { kind: "module", module };
  }
  const itself = load(fullName(from));
  if (itself) return [itself];
  const owner = load(from.module);
  return owner && from.member ? memberOf(owner, from.member, reading) : [external(fullName(from))];
}

/** An instance of the type that an annotation names. */
function instanceOf(annotation: Node | undefined, scope: Scope, reading: Reading): Values {
  if (!annotation) return [];
  const isOptional = /^(typing\.)?(Optional|Annotated)\[/.test(annotation.text);
  if (isOptional) return instanceOf(split(annotation.children[1]?.children ?? [])[0]?.[0], scope, reading);
  if (annotation.type === "BinaryExpression") return instanceOf(annotation.children[0], scope, reading);
  return reading.evaluate(annotation, scope).flatMap((type) => {
    if (type.kind === "external" && type.name === "pathlib.Path") return [text(HOLE, true)];
    return type.kind === "definition" || (type.kind === "external" && /^(?!typing|builtins)/.test(type.name))
      ? [type]
      : [];
  });
}

/** The calls of a function or a class, in its own file and in the one that is being read. */
function callersOf(target: Scope, reading: Reading): Call[] {
  const calls = [...new Set([target.module, reading.module])].flatMap(
    ({ callsByName }) => callsByName.get(target.name)?.slice(0, MAX_SOURCES + 1) ?? [],
  );
  const isTarget = (value: Value) =>
    value.kind === "definition" ? value.scope === target : value.kind === "text" && target.parent?.kind === "class";
  // Past the limit they are not told apart, and the parameter is unknown as well.
  if (calls.length > MAX_SOURCES) return calls;
  return calls.filter(({ callee, scope }) => reading.evaluate(callee, scope).some(isTarget));
}

function passedTo(parameter: Parameter, owner: Scope, reading: Reading): Values {
  const outer = owner.parent ?? owner;
  const hasSelf = outer.kind === "class" && !owner.decorators.some(({ callee }) => callee.text === "staticmethod");
  const index = owner.parameters.indexOf(parameter) - (hasSelf ? 1 : 0);
  if (index < 0) return [{ kind: "definition", scope: outer }];
  if (parameter.star === "**") return UNKNOWN;
  const fallback = parameter.default ? reading.evaluate(parameter.default, outer) : UNKNOWN;
  const callers = callersOf(owner.name === "__init__" ? outer : owner, reading);
  const passed = callers.slice(0, MAX_SOURCES).flatMap(({ positional, keywords, scope }) => {
    if (parameter.star) return [list(positional.slice(index).map((node) => reading.evaluate(node, scope)))];
    const node = keywords.get(parameter.name) ?? positional[index];
    if (node) return reading.evaluate(node, scope);
    return keywords.has("**") || positional.at(-1)?.type === "Spread" ? [...fallback, ...UNKNOWN] : fallback;
  });
  const hasOtherCallers = callers.length === 0 || callers.length > MAX_SOURCES;
  const values = hasOtherCallers ? [...passed, ...fallback, ...UNKNOWN] : passed;
  const isVague = values.every((value) => value.kind === "literal" || (value.kind === "text" && value.text === HOLE));
  return isVague ? [...values, ...instanceOf(parameter.annotation, outer, reading)] : values;
}

function boundBy(binding: Binding, reading: Reading): Values {
  if (binding.kind === "definition") return [{ kind: "definition", scope: binding.scope }];
  if (binding.kind === "import") return imported(binding.from, binding.module, reading);
  if (binding.kind === "parameter") return passedTo(binding.parameter, binding.scope, reading);
  if (binding.kind === "annotation") return [...UNKNOWN, ...instanceOf(binding.node, binding.scope, reading)];
  let values = reading.evaluate(binding.node, binding.scope);
  for (const step of binding.kind === "value" ? binding.steps : [])
    values = capped(
      values.flatMap((value) => (step === "each" ? itemsOf(value).flat() : elementOf(value, [text(`${step}`)]))),
    );
  return values;
}

function combined(bindings: readonly Binding[], reading: Reading): Values {
  let values: Values = [];
  for (const binding of bindings.slice(0, MAX_SOURCES)) {
    const bound = reading.once(binding, () => boundBy(binding, reading));
    if (binding.kind === "append")
      values = values.map((value) =>
        value.kind === "list" ? { ...value, items: [...value.items, bound].slice(0, MAX_ITEMS) } : value,
      );
    else values = binding.kind === "extend" ? sum(values, bound) : capped([...values, ...bound]);
  }
  return bindings.length > MAX_SOURCES || values.length === 0 ? [...values, ...UNKNOWN] : values;
}

/** What a variable may hold where it is used. */
export function lookUp({ text: name, from }: Node, start: Scope, reading: Reading): Values {
  for (let scope: Scope | undefined = start; scope; scope = scope.parent) {
    const all = scope.names.get(name);
    if (!all || (scope !== start && scope.kind === "class")) continue;
    // Another file may set a module's variable, as in `config.URL = url`.
    if (scope !== start) return [...reading.once(all, () => combined(all, reading)), ...storedIn(scope, name, reading)];
    // Past the limit they are not told apart by their place, which would take a pass over them for each use.
    if (all.length > MAX_SOURCES) return reading.once(all, () => combined(all, reading));
    const { above, others } = reaching(all, from);
    const orders = others.length > 0 ? [above, [...above, ...others]] : [above];
    const values = orders.flatMap((bindings) => (bindings.length > 0 ? combined(bindings, reading) : []));
    if (values.length > 0) return values;
  }
  const starred = (start.module.scopes[0]?.names.get("*") ?? []).flatMap((star) => {
    if (star.kind !== "import") return [];
    const owners = imported({ ...star.from, member: undefined }, star.module, reading);
    return owners.flatMap((owner) => memberOf(owner, name, reading)).filter((value) => !UNKNOWN.includes(value));
  });
  const mayBeBuiltIn = starred.length === 0 || /^(open|eval|exec|__import__|str|list|getattr)$/.test(name);
  return mayBeBuiltIn ? [...starred, external(`builtins.${name}`)] : starred;
}

/** `value.name`. */
export function memberOf(value: Value, name: string, reading: Reading): Values {
  if (value.kind === "external") return [external(`${value.name}.${name}`, value.calls)];
  if (value.kind === "text") return value.isPath && /^parents?$/.test(name) ? [text(HOLE, true)] : UNKNOWN;
  if (value.kind !== "module" && value.kind !== "definition") return value.kind === "literal" ? [] : UNKNOWN;
  const scope = value.kind === "module" ? value.module.scopes[0] : value.scope;
  if (!scope || scope.kind === "function") return UNKNOWN;
  const declared = declaredIn(scope, name, reading);
  // A store under an unknown name is taken to leave methods alone.
  const isCode = declared.every(({ kind }) => kind === "definition" || kind === "module");
  const stored = storedIn(scope, name, reading);
  return [...declared, ...(isCode ? stored.filter((one) => !UNKNOWN.includes(one)) : stored)];
}

/** What a class or a module itself gives a name, or inherits. */
export function declaredIn(scope: Scope, name: string, reading: Reading): Values {
  const bindings = scope.names.get(name);
  if (bindings) {
    const isProperty = (member: Scope) => member.decorators.some(({ callee }) => callee.text.endsWith("property"));
    return reading
      .once(bindings, () => combined(bindings, reading))
      .flatMap((member) =>
        member.kind === "definition" && isProperty(member.scope) ? returnedBy(member.scope, reading) : [member],
      );
  }
  const { parent } = scope;
  if (!parent) return UNKNOWN;
  const bases = callOf(scope.node, parent).positional.flatMap((base) => reading.evaluate(base, parent));
  const inherited = reading.guarded(scope, () => bases.flatMap((base) => memberOf(base, name, reading)));
  return inherited.length > 0 ? inherited : UNKNOWN;
}

/** What a function of the skill gives back, to any of its callers. */
export function returnedBy({ returns }: Scope, reading: Reading): Values {
  return reading.once(returns, () => returns.flatMap(({ node, scope }) => reading.evaluate(node, scope)));
}
