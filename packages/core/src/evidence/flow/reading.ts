// What is kept while the values of one file are followed, and the limits of that work.
import type { Ecosystem, Result } from "../catalog/entries.js";
import { HOLE, lengthOfTrees, type Script } from "../script.js";
import type { Usage } from "../usage/usage.js";
import { across, both, capped, type External, spread, textsOf, UNKNOWN, type Values } from "../values.js";
import { type Call, type Expr, type Import, keywordOf, type Module, type Namespace, type Parameter } from "./tree.js";

/** All that the engine needs to know of a language. */
export interface Dialect {
  readonly ecosystem: Ecosystem;
  /** Turns a file into the common tree. */
  read(path: string, text: string): Module;
  /** The skill's file that an import means, if it means one. */
  fileOf(specifier: string, importer: string, script: Script): string | undefined;
  /** The name of the module that `from a import b` takes, were `b` one. */
  submoduleOf?(specifier: string, member: string): string;
  /** The catalog's name for an imported library. Undefined for an import that can only mean a file. */
  libraryOf(specifier: string): string | undefined;
  /** The package that an import needs. Undefined for the runtime's own. */
  packageOf(specifier: string): string | undefined;
  /** The one name of what has several. `environment` holds the variables. */
  canonical(name: string): string;
  /** What stands before the name of a global. */
  readonly globals: string;
  /** By the name of a list of the command line's words: the number of its first, where 0 is the first argument. */
  readonly commandLines: ReadonlyMap<string, number>;
  readonly results: ReadonlyMap<string, Result>;
  /** Reading a key or an index that is not there ends the script. */
  readonly throwsIfMissing: boolean;
  /** A member of a library's object whose value the script decides, such as an option's default. */
  memberOf(owner: External, name: string, reading: Reading): Values | undefined;
  /** What a library hands to a parameter of a function that it calls, such as the handler of a command. */
  parameterOf(parameter: Parameter, callee: Namespace, reading: Reading): Values | undefined;
  /** A call that reads a file of the skill in place of an import. */
  readsOwnFile?(call: Call, script: Script): boolean;
  /** Takes down what only this language's libraries show. */
  recordOwn(reading: Reading): void;
  usageOf(reading: Reading): Usage;
}

/** What is stored in one object, by key. `HOLE` stands for any key. */
export type Changes = ReadonlyMap<string, readonly (Expr | undefined)[]>;

/** The key of what is added at the end of a list. */
export const END = `${HOLE}end`;

export interface Reading {
  readonly script: Script;
  /** The file that is being read. */
  readonly module: Module;
  /** It, and those that it imports in turn. */
  readonly modules: readonly Module[];
  /** For a place that may run: the line of this file that first leads there. */
  readonly live: (place: Expr) => number | undefined;
  readonly dialect: Dialect;
  /** Handed down, since each kind of expression holds the others. */
  readonly follow: (expr: Expr, reading: Reading) => Values;
  /** What a file stores in lists, records, classes and modules, by where each is written. */
  readonly changesBy: (module: Module, reading: Reading) => ReadonlyMap<Expr | Namespace, Changes>;
  readonly known: Map<unknown, Values>;
  /** Once `steps` is below 0, some values were not followed. */
  readonly budget: { steps: number; depth: number };
  /** It finds out what a function that walks a folder hands to itself. */
  readonly isInWalk: boolean;
  /** Within one call of a function, its parameters are that call's arguments alone. */
  readonly frame?: { readonly callee: Namespace; readonly call: Call; readonly outer: Reading; readonly depth: number };
}

/** No more assignments, stores or callers than this are followed for one name. */
export const MAX_SOURCES = 200;
const MAX_DEPTH = 300;
/** The characters of all the files whose trees one reading may hold. */
const MAX_LOADED = 2 * 1024 * 1024;

/** Computes once for each key. What leads back to itself, or too deep, finds that unknown. */
export function once<Key>(key: Key, reading: Reading, compute: (key: Key, reading: Reading) => Values): Values {
  const { known, budget } = reading;
  const found = known.get(key);
  if (found) return found;
  if (budget.depth > MAX_DEPTH || --budget.steps < 0) return UNKNOWN;
  known.set(key, UNKNOWN);
  budget.depth++;
  const values = capped(compute(key, reading));
  budget.depth--;
  budget.steps -= values.length >> 2;
  known.set(key, values);
  return values;
}

/** What an expression may be. */
export function evaluate(expr: Expr | undefined, reading: Reading): Values {
  return expr ? reading.follow(expr, reading) : [];
}

/** What any of these may be. One that is missing is unknown. */
export function evaluateAny(exprs: readonly (Expr | undefined)[], reading: Reading): Values {
  return across(exprs, (expr) => (expr ? evaluate(expr, reading) : UNKNOWN));
}

/** What each of these may be, with the items of what is spread among them. */
export function evaluateEach(exprs: readonly Expr[], reading: Reading): Values[] {
  const items: Values[] = [];
  for (const expr of exprs) {
    if (expr.kind === "spread") items.push(...spread(evaluate(expr.of, reading)));
    else items.push(evaluate(expr, reading));
  }
  return items;
}

/** The names that a key may have. */
export function namesOfKey(key: Expr | undefined, reading: Reading): string[] {
  return key?.kind === "literal" && typeof key.literal === "string" ? [key.literal] : textsOf(evaluate(key, reading));
}

/** An argument by one of its keywords, or by its position. Empty if it is not given. */
export function argumentOf(call: Call, reading: Reading, position: number, ...names: string[]): Values {
  return evaluate(keywordOf(call, names) ?? call.positional[position], reading);
}

/** What is stored in an object by its own file, and by the one that is being read. */
export function changesTo(origin: Expr | Namespace, reading: Reading): Changes[] {
  const { changesBy, module } = reading;
  const home = "module" in origin ? origin.module : origin.space.module;
  const atHome = changesBy(home, reading).get(origin);
  const here = home === module ? undefined : changesBy(module, reading).get(origin);
  return [atHome, here].filter((changes) => changes !== undefined);
}

/** What may be stored in an object under a key. The order of stores is not followed. */
export function storedIn(origin: Expr | Namespace, key: string, reading: Reading): Values {
  return across(changesTo(origin, reading), (changes) => {
    const stores = (key !== HOLE && changes.get(key)) || [];
    const named =
      stores.length > 0 ? once(stores, reading, () => evaluateAny(stores.slice(0, MAX_SOURCES), reading)) : [];
    return (changes.has(HOLE) && key !== END) || stores.length > MAX_SOURCES ? both(named, UNKNOWN) : named;
  });
}

/** A file of the skill, which is parsed once for all that import it, as long as there is room for its tree. */
export function moduleAt(path: string, script: Script, dialect: Dialect): Module | undefined {
  const { trees } = script;
  if (trees.has(path)) return trees.get(path) as Module | undefined;
  const text = path === script.path ? script.text : script.textOf(path);
  if (text === undefined || (path !== script.path && lengthOfTrees(script) + text.length > MAX_LOADED))
    return undefined;
  // A file that overflows the stack is not tried again for each of its names.
  trees.set(path, undefined);
  const module = dialect.read(path, text);
  trees.set(path, module);
  return module;
}

/** The files of the skill that an import takes: the module itself, and one in it that is its member. */
export function filesImported(
  { specifier, member, space }: Pick<Import, "specifier" | "member" | "space">,
  { dialect, script }: Reading,
) {
  const inner = member === undefined ? undefined : dialect.submoduleOf?.(specifier, member);
  const wholeFile = dialect.fileOf(specifier, space.module.path, script);
  const innerFile = inner === undefined ? undefined : dialect.fileOf(inner, space.module.path, script);
  const files = [wholeFile, innerFile].filter((file) => file !== undefined);
  return { files, isSubmodule: innerFile !== undefined, fullName: inner ?? specifier };
}
