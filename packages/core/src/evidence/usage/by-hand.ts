// The options and subcommands of a script that goes through its arguments by hand.

import { addTo } from "../flow/build.js";
import { memberOf } from "../flow/members.js";
import { evaluate, type Reading } from "../flow/reading.js";
import { type Expr, type Extent, holds, homeOf, lastName, literalOf, textIn } from "../flow/tree.js";
import { keyOf } from "../traces.js";
import { isArgument, type Value, type Values } from "../values.js";
import { type Comparison, comparisonsIn } from "./comparisons.js";
import { type Drafts, draftFor, flagOf, joinedIn, optionFor, typeOf } from "./drafts.js";
import { guardedIn } from "./guards.js";
import { positionalsInLoop } from "./loops.js";
import { holderOf, ownHolderOf, positionalsOf, useOf } from "./positionals.js";
import type { Argument } from "./usage.js";

const FLAG = /^(--[a-z][\w-]*|-[a-z])=?$/i;
const SUBCOMMAND = /^(?!help$)[a-z][\w:-]*$/;
const TAKES_NEXT =
  /\+\+|\w\s*\+\s*1\b|\+=\s*2\b|\w\s*\+=\s*1\b[\s\S]*\[|\.(shift|pop)\(|\b(next|take|read|require|get)\w*(\(|Val)|=\s*(next|val(ue)?)\b/;

/** A branch that only counts, in another variable than the loop's index. */
const COUNTS =
  /^[\s{:]*(?:case [^:]+:\s*)*(?!(?:i|j|idx|index)\b)(?:\w+\.)?(\w+) *(?:\+\+|\+= *1)[\s;}]*(?:break|continue)?[\s;}]*$/;
/** What a branch sets or adds to. A variable that it declares is only its own. */
const SETS =
  /(?<!(?:const|let|var) )\b(?:(\w+)(?:\.|\[["']))?(\w+)(?:["']\])?(?:\s*=(?![=>])|\.(?:push|append|extend)\()/;

function takesValue({ place, method, body }: Comparison, flag: string, { module }: Reading): boolean {
  if (flag.endsWith("=") || method?.startsWith("starts")) return true;
  if (method && /ndex/.test(method)) {
    if (place.holder === undefined)
      return !(place.parent?.kind === "operator" && /^[<>!=]/.test(place.parent.operator));
    // The position of a switch is only compared, or taken out alone.
    return new RegExp(`(?<![\\w$])${place.holder.replaceAll("$", "\\$")}\\s*(\\+|,\\s*2\\b)`).test(module.text);
  }
  const finder = place.space.definition?.parent;
  return (
    !method &&
    (TAKES_NEXT.test(textIn(module, body)) || (finder?.kind === "call" && lastName(finder.callee) === "findIndex"))
  );
}

/** The variable or property that a branch sets, with the default that it was declared with. */
function settingIn({ body, place }: Comparison, { module }: Reading): { name?: string; default?: unknown } {
  const [, owner, name] = SETS.exec(textIn(module, body)) ?? [];
  const variable = owner ?? name ?? "";
  const declared = homeOf(variable, place.space)?.names.get(variable)?.[0]?.value;
  const entry =
    declared?.kind === "record" ? declared.entries.find(({ key }) => literalOf(key) === name)?.value : undefined;
  return { name, default: literalOf(owner ? entry : declared) };
}

/** A loop takes the word after a flag as it is, unless the script looks at its dash or searches all words for flags. */
function spellingOf(
  { method, body }: Comparison,
  flag: string,
  isSearched: boolean,
  { module }: Reading,
): Argument["spelling"] {
  if (flag.endsWith("=") || method?.startsWith("starts")) return "attached";
  const code = textIn(module, body);
  const takesAsItIs =
    /\[(\+\+\w+|\w+( ?\+ ?1)?)\]|\.(shift|pop)\(/.test(code) && !/startswith|\b(while|for)\b/i.test(code);
  return takesAsItIs && !isSearched && !/\+ ?1\]!?\??\.startswith/i.test(module.text) ? "verbatim" : "separate";
}

/** The options that one test shows, each with the code that it belongs to. */
function optionsOf(
  test: Comparison,
  demanded: ReadonlySet<string>,
  isSearched: boolean,
  reading: Reading,
): [Argument, Extent][] {
  const { module } = reading;
  const { subject, body, place } = test;
  const isCut =
    subject.length > 0 &&
    subject.every((value) => !isArgument(value) || value.isCut) &&
    /startswith\(.--.\)/i.test(module.text);
  return test.against.flatMap((value): [Argument, Extent][] => {
    if (value.kind !== "text") return [];
    const flag = isCut && /^\w/.test(value.text) && body ? flagOf(value.text) : value.text;
    if (!FLAG.test(flag)) return [];
    // The flag may be handed to a function of the script that looks for it: `option("--limit", 5)`.
    const call = value.origin?.parent;
    const helper = call?.kind === "call" && call !== place && call.space.module === module ? call : undefined;
    const code = textIn(module, body);
    const next = helper?.positional[helper.positional.indexOf(value.origin ?? helper) + 1];
    const setting = helper
      ? { name: holderOf(helper), default: useOf(helper).default ?? literalOf(next) }
      : settingIn(test, reading);
    const type =
      (helper ? useOf(helper).type : typeOf(code)) ?? (typeof setting.default === "number" ? "number" : undefined);
    const fallback = type && typeof setting.default === "string" ? Number(setting.default) : setting.default;
    const flags = [flag.replace(/=$/, "")];
    const holder = helper ? ownHolderOf(helper) : setting.name;
    const [, counter] = COUNTS.exec(code) ?? [];
    if (counter) return [[optionFor(flags, { holder: counter, type: "integer", isCounted: true }), body ?? place]];
    const isList = /\.(push|append|extend)\(/.test(code) || undefined;
    const details = {
      holder,
      type,
      default: fallback === "" || FLAG.test(String(fallback)) ? undefined : fallback,
      isList,
      isSpread: (isList && /\bwhile\b/.test(code)) || undefined,
      ...(helper ? useOf(helper).separator && useOf(helper) : joinedIn(code)),
      spelling: spellingOf(test, flag, isSearched, reading),
      isRequired: (!fallback && demanded.has(setting.name ?? "")) || undefined,
    };
    const option = optionFor(flags, takesValue(test, flag, reading) ? details : { holder, type: "boolean" });
    return [[option, helper ?? body ?? place]];
  });
}

/** The keys that are read from an object which takes any `--key value`, as minimist's result does. */
function keyedOptions(demanded: readonly Expr[], reading: Reading): Argument[] {
  const { module } = reading;
  const isCutArgument = (key: Expr) => evaluate(key, reading).some((value) => value.kind === "argument" && value.isCut);
  const filled = module.stores.filter(
    ({ key }) => typeof key === "object" && key.kind !== "literal" && isCutArgument(key),
  );
  const bags = new Set(
    filled.flatMap(({ owner }) => evaluate(owner, reading)).map((value) => value.kind === "record" && value.origin),
  );
  if (bags.size === 0 && !/minimist|["']mri/.test(module.text)) return [];
  const isBag = (value: Value) =>
    value.kind === "record" ? bags.has(value.origin) : value.kind === "external" && /^(minimist|mri)$/.test(value.name);
  const isCamelCased = /toUpperCase/.test(module.text);
  return module.members.flatMap((read) => {
    const name = lastName(read);
    const isMethod = read.parent?.kind === "call" && read.parent.callee === read;
    if (isMethod || !/^(?!positionals?$)[a-z]/i.test(name) || !evaluate(read.owner, reading).some(isBag)) return [];
    const flag = flagOf(isCamelCased ? name.replace(/(?<=.)[A-Z]/g, (letter) => `-${letter.toLowerCase()}`) : name);
    const spelling = bags.size > 0 ? "separate" : undefined;
    return optionFor([flag], {
      ...useOf(read),
      holder: name,
      spelling,
      isRequired: demanded.includes(read) || undefined,
    });
  });
}

/** The keys of a table of functions that the first argument picks from, as in `commands[name](...rest)`. */
function dispatchedWords(reading: Reading): string[] {
  const isFunction = (value: Value) => value.kind === "definition" && value.space.kind === "function";
  const isCommand = (entry: Values) =>
    [entry, ...["run", "handler", "action", "fn"].map((key) => memberOf(entry, key, reading))].flat().some(isFunction);
  return reading.module.members.flatMap(({ owner, key, isComputed }) => {
    if (!isComputed || !evaluate(key, reading).some((value) => value.kind === "argument" && value.at === 0)) return [];
    const [table] = evaluate(owner, reading);
    return table?.kind === "record"
      ? table.keys().filter((word) => SUBCOMMAND.test(word) && isCommand(table.get(word)))
      : [];
  });
}

/** Adds what the script's own comparisons and indexes show. */
export function readByHand(drafts: Drafts, reading: Reading): void {
  const tests = comparisonsIn(reading);
  const demanded = guardedIn(reading.module);
  const demandedNames = new Set(demanded.map(lastName).filter(Boolean));
  const branches = new Map<Extent, string[]>();
  for (const { subject, against, body } of tests) {
    if (!body || !subject.some((value) => value.kind === "argument" && value.at === 0)) continue;
    const words = against.flatMap((value) => (value.kind === "text" && SUBCOMMAND.test(value.text) ? value.text : []));
    if (words.length > 0) branches.set(body, [...(branches.get(body) ?? []), ...words]);
  }
  if (branches.size < 2) branches.clear();
  for (const word of [...[...branches.values()].flat(), ...dispatchedWords(reading)]) draftFor([word], drafts);

  const byPlace = new Map<Extent, Argument[]>();
  const isSearched = tests.some(({ method, subject }) => subject.length === 0 && !method?.startsWith("starts"));
  const byTest = tests.map((test) => ({ test, options: optionsOf(test, demandedNames, isSearched, reading) }));
  const found = byTest.flatMap(({ options }) => options);
  // A flag may be looked for in one place, and its value taken in another.
  const valued = new Set(found.flatMap(([{ type, name }]) => (type === "boolean" ? [] : name)));
  for (const [option, place] of found) {
    const type = valued.has(option.name) && option.type === "boolean" ? undefined : option.type;
    addTo(byPlace, place, { ...option, type });
  }
  for (const [place, options] of byPlace) {
    const flags = [...new Set(options.flatMap((option) => option.flags ?? []))];
    // `-o` and `--output` in one branch are one option, and two long flags are two.
    const isOne = flags.filter((flag) => flag.startsWith("--")).length === 1 && !("callee" in place);
    const [, words] = [...branches].find(([body]) => body !== place && holds(body, place)) ?? [];
    for (const owner of words?.map((word) => [word]) ?? [[]])
      draftFor(owner, drafts).arguments.push(...(isOne ? [{ ...options[0], ...optionFor(flags) }] : options));
  }
  const own = draftFor([], drafts).arguments;
  // A guard also makes an option required that is declared to a library.
  for (const [index, option] of own.entries()) {
    const isGuarded = [...demandedNames].some((name) => keyOf(name) === keyOf(option.name));
    if (isGuarded && option.default === undefined && option.type !== "boolean")
      own[index] = { ...option, isRequired: true };
  }
  own.push(...keyedOptions(demanded, reading));
  if (own.some(({ flags }) => !flags)) return;
  const hasOptions = found.length > 0 || own.length > 0;
  for (const [branch, words] of branches) {
    const positionals = positionalsOf(reading, { hasOptions, inLoop: [], branch });
    for (const word of words) draftFor([word], drafts).arguments.unshift(...positionals);
  }
  if (drafts.size > 1) return;
  const ofFlags = byTest.flatMap(({ test, options }) => (options.length > 0 ? test : []));
  const loop = {
    words: ofFlags.flatMap(({ word }) => word ?? []),
    branches: ofFlags.flatMap(({ body }) => body ?? []),
  };
  // A loop may note a flag in one turn, and keep its value in the next.
  const inLoop = positionalsInLoop(loop, reading).filter(
    ({ name, isList }) => isList || !own.some((option) => option.name === name && option.type === "boolean"),
  );
  own.unshift(...positionalsOf(reading, { hasOptions, inLoop }));
}

/** Whether the script looks at its command line, other than for its own name. */
export function readsArguments(reading: Reading): boolean {
  const { members, imports } = reading.module;
  const isUsed = (read: Expr) =>
    lastName(read) === "args" || !(read.parent?.kind === "member" && literalOf(read.parent.key) === 0);
  const named = [
    ...members.filter((read) => /^arg[sv]$/.test(lastName(read)) && isUsed(read)),
    ...imports.filter(({ member }) => member === "argv"),
  ];
  return named.some((expr) => evaluate(expr, reading).some(({ kind }) => kind === "arguments"));
}
