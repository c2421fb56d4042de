// The parts of lists, records, classes, modules and libraries.
import { HOLE } from "../script.js";
import {
  across,
  argument,
  both,
  type Entries,
  type External,
  eachOf,
  isNone,
  list,
  MAX_ITEMS,
  sum,
  text,
  UNKNOWN,
  type Values,
} from "../values.js";
import { partOfText } from "./paths.js";
import {
  changesTo,
  END,
  evaluate,
  evaluateAny,
  evaluateEach,
  filesImported,
  MAX_SOURCES,
  moduleAt,
  namesOfKey,
  once,
  type Reading,
  storedIn,
} from "./reading.js";
import type { Binding, Expr, Import, Namespace } from "./tree.js";

const MAX_NAME = 200;
const NOTHING: Values = [{ kind: "literal", literal: null }];
const METHOD_OF_ENVIRONMENT =
  /^(get|pop|copy|setdefault|items|keys|values|update|set|has|delete|toObject|hasOwnProperty)$/;

/** A name from outside the skill. */
export function external(
  written: string,
  { dialect }: Reading,
  owner?: Pick<External, "calls" | "package" | "file">,
): Values {
  if (written.length > MAX_NAME) return UNKNOWN;
  const name = dialect.canonical(written);
  const from = dialect.commandLines.get(name);
  return [
    from === undefined
      ? { kind: "external", name, calls: owner?.calls ?? [], package: owner?.package, file: owner?.file }
      : { kind: "arguments", from },
  ];
}

/** A variable of the environment: the user's own, or what the skill sets it to. */
export function variableNamed(name: string, { script }: Reading): Values {
  return [{ kind: "variable", name }, ...(script.exported.get(name) ?? []).map((value) => text(value))];
}

/** What these bindings leave in a variable, in their order. */
export function combined(bindings: readonly Binding[], reading: Reading): Values {
  let values: Values = [];
  for (const { value, mode } of bindings.slice(0, MAX_SOURCES)) {
    const bound = evaluate(value, reading);
    if (mode === "append")
      values = values.map((one) => (one.kind === "list" ? list([...one.items, bound], one.origin) : one));
    else values = mode === "extend" ? sum(values, bound) : both(values, bound);
  }
  return bindings.length > MAX_SOURCES ? both(values, UNKNOWN) : values;
}

/** What a function of the skill gives back. */
export function returnedBy({ returns, mayFallOff }: Namespace, reading: Reading): Values {
  if (returns.length === 0) return UNKNOWN;
  return once(returns, reading, () => both(evaluateAny(returns, reading), mayFallOff ? NOTHING : []));
}

function throughGetters(values: Values, reading: Reading): Values {
  return across(values, (value) =>
    value.kind === "definition" && value.space.role === "getter" ? returnedBy(value.space, reading) : [value],
  );
}

/** What `from settings import *` puts in the place of a module's own name, if it comes after that. */
export function starredOver(space: Namespace, name: string, reading: Reading): Values {
  if (space.kind !== "module" || space.bases.length === 0) return [];
  const first = space.names.get(name)?.[0]?.at ?? 0;
  const later = evaluateAny(
    space.bases.filter(({ from }) => from > first),
    reading,
  );
  const modules = later.filter((one) => one.kind === "definition" && one.space !== space && one.space.names.has(name));
  return once(`${space.module.path} * ${name}`, reading, () => memberOf(modules, name, reading));
}

/** What a class or a module itself gives a name, or inherits. */
export function declaredIn(space: Namespace, name: string, reading: Reading): Values {
  const bindings = space.names.get(name);
  if (!bindings && space.bases.length === 0) return [];
  if (!bindings)
    return once(`${space.module.path} ${space.from} ${space.kind} ${name}`, reading, () =>
      across(space.bases, (base) => memberOf(evaluate(base, reading), name, reading)),
    );
  return both(throughGetters(once(bindings, reading, combined), reading), starredOver(space, name, reading));
}

function memberOfDefinition(space: Namespace, name: string, reading: Reading): Values {
  const declared = declaredIn(space, name, reading);
  if (name === "default" && space.kind === "module" && !space.names.has(name)) return [{ kind: "definition", space }];
  const stored = throughGetters(storedIn(space, name, reading), reading);
  // A store under an unknown name is taken to leave methods alone.
  const isCode = declared.length > 0 && declared.every(({ kind }) => kind === "definition");
  const all = both(declared, isCode ? stored.filter((value) => !UNKNOWN.includes(value)) : stored);
  return all.length > 0 ? all : UNKNOWN;
}

function itemOf(items: readonly Values[], index: number): Values {
  // The arguments that a script collects in a list are its positional ones.
  const isCollected =
    items.length > 0 &&
    items.every((item) => item.some((value) => value.kind === "argument" && value.at === undefined));
  return isCollected && index >= 0 ? [argument(index)] : (items.at(index) ?? UNKNOWN);
}

/** `owner.name` or `owner[name]`, for each owner. */
export function memberOf(owners: Values, name: string, reading: Reading, isComputed = false): Values {
  const index = /^-?\d+$/.test(name) ? Number(name) : undefined;
  const isAny = name.includes(HOLE);
  return across(owners, (owner): Values => {
    switch (owner.kind) {
      case "external":
        if (owner.name === "environment" && (isComputed || !METHOD_OF_ENVIRONMENT.test(name)))
          return variableNamed(name, reading);
        if (isComputed && owner.calls.length > 0 && index === undefined) return [owner];
        return reading.dialect.memberOf(owner, name, reading) ?? external(`${owner.name}.${name}`, reading, owner);
      case "record":
        return isAny ? across(owner.keys(), owner.get) : owner.get(name);
      case "definition":
        return isAny ? UNKNOWN : memberOfDefinition(owner.space, name, reading);
      case "list":
        return isAny ? eachOf([owner]) : index === undefined ? UNKNOWN : itemOf(owner.items, index);
      case "arguments":
        if (index === undefined) return isAny ? [argument()] : UNKNOWN;
        return [argument(index < 0 ? undefined : owner.from + index)];
      case "argument":
        if (index === 1 && owner.isCut) return [owner];
        return index === 0 ? [argument(undefined, owner.isCut, owner.names)] : UNKNOWN;
      case "text":
        return partOfText(owner, name, isComputed);
      default:
        return isNone(owner) ? [] : UNKNOWN;
    }
  });
}

/** `[a, *b]`. A place that is changed later may be anything as well. */
export function listAt(origin: Extract<Expr, { kind: "list" }>, reading: Reading): Values {
  const written = evaluateEach(origin.items.slice(0, MAX_ITEMS), reading).slice(0, MAX_ITEMS);
  const changes = changesTo(origin, reading);
  const isChanged = (key: string | number) => changes.some((one) => one.has(`${key}`));
  const items = written.map((item, at) =>
    isChanged(HOLE) || isChanged(at) || isChanged(at - written.length) ? both(item, UNKNOWN) : item,
  );
  const mayGainAny = isChanged(items.length) || (isChanged(HOLE) && items.length === 0);
  const added = both(storedIn(origin, END, reading), mayGainAny ? UNKNOWN : []);
  const lists = [list(items, origin)];
  if (added.length > 0) lists.push({ kind: "list", items: [...items, added], origin });
  return written.length === MAX_ITEMS ? both(lists, UNKNOWN) : lists;
}

type Written = Extract<Expr, { kind: "record" }>;

/** The keys that a record is written with, and those that are stored in it. */
function keysIn(origin: Written, reading: Reading): string[] {
  const keys = new Set<string>();
  for (const { key, value } of origin.entries) {
    const names = key
      ? namesOfKey(key, reading)
      : evaluate(value, reading).flatMap((other) => (other.kind === "record" ? other.keys() : HOLE));
    for (const name of names) keys.add(name);
  }
  for (const changes of changesTo(origin, reading)) for (const key of changes.keys()) if (key !== END) keys.add(key);
  return [...keys];
}

/** A later entry takes the place of an earlier one, and one whose key is unknown may. */
function entryIn(origin: Written, name: string, reading: Reading): Values {
  const { entries } = origin;
  const last = entries.findLastIndex(({ key }) => key?.kind === "literal" && String(key.literal) === name);
  const mayBeIt = (key: Expr) =>
    key.kind !== "literal" && namesOfKey(key, reading).some((one) => one === name || one.includes(HOLE));
  let values: Values = [];
  for (let at = entries.length - 1; at >= Math.max(last, 0); at--) {
    const { key, value } = entries[at] as Written["entries"][number];
    if (!key) values = both(values, memberOf(evaluate(value, reading), name, reading));
    else if (at === last || mayBeIt(key)) values = both(values, evaluate(value, reading));
  }
  return both(values, storedIn(origin, name, reading));
}

/** `{a: b, **c}`. */
export function recordAt(origin: Written, reading: Reading): Entries {
  const open: (string | undefined)[] = [];
  /** A record that is spread into itself would be gone through without end. */
  function guarded<T>(key: string | undefined, otherwise: T, work: () => T): T {
    reading.budget.steps -= 1 + (origin.entries.length >> 3);
    if (open.includes(key) || reading.budget.steps < 0) return otherwise;
    open.push(key);
    const result = work();
    open.pop();
    return result;
  }
  return {
    kind: "record",
    origin,
    keys: () => guarded(undefined, [HOLE], () => keysIn(origin, reading)),
    isChanged: (name) => changesTo(origin, reading).some((changes) => changes.has(name) || changes.has(HOLE)),
    get: (name) => (name === HOLE ? UNKNOWN : guarded(name, UNKNOWN, () => entryIn(origin, name, reading))),
  };
}

/** What an import gives. */
export function imported(from: Pick<Import, "specifier" | "member" | "space">, reading: Reading): Values {
  const { script, dialect } = reading;
  const { files, isSubmodule, fullName } = filesImported(from, reading);
  const file = files.at(-1);
  const library = file === undefined ? dialect.libraryOf(from.specifier) : undefined;
  const space = file === undefined || file.endsWith(".json") ? undefined : moduleAt(file, script, dialect)?.exported;
  const outside =
    library === undefined ? UNKNOWN : external(library, reading, { calls: [], package: dialect.packageOf(fullName) });
  const owner: Values = space ? [{ kind: "definition", space }] : outside;
  return from.member === undefined || isSubmodule ? owner : memberOf(owner, from.member, reading);
}
