// The commands that argparse and optparse declare. A parser is known by the call that made it.

import { addTo } from "../../flow/build.js";
import { argumentOf, evaluate, type Reading } from "../../flow/reading.js";
import { type Call, callsNamed, lastName, literalOf, receiverOf, sourceOf } from "../../flow/tree.js";
import { HOLE } from "../../script.js";
import { addCommand, choicesIn, type Drafts, joinedIn } from "../../usage/drafts.js";
import { guardedIn } from "../../usage/guards.js";
import { summaryOf } from "../../usage/summary.js";
import type { Argument } from "../../usage/usage.js";
import { spread, textsOf, type Values } from "../../values.js";
import { helpOf, type Naming, namesOf, namingOf, settingOf, valueTypeOf } from "./arguments.js";

const PARSES = ["parse_args", "parse_known_args", "parse_intermixed_args", "parse_known_intermixed_args"];

const MAKERS = ["ArgumentParser", "OptionParser", "add_parser"];

const isMaker = ({ callee }: Call) => MAKERS.includes(lastName(callee));

/** For each parser that the values may be, the calls that made it and the parsers above it. */
function parsersIn(values: Values): Call[][] {
  return values.flatMap((value) =>
    value.kind === "external" && value.calls.some(isMaker) ? [value.calls.filter(isMaker)] : [],
  );
}

function ownersOf(call: Call, reading: Reading): Call[][] {
  return parsersIn(evaluate(receiverOf(call), reading));
}

/** A declaration in a loop has several names, each of which is an argument. */
function namingsOf(call: Call, reading: Reading): Naming[] {
  const words = call.positional.map((expr) => textsOf(evaluate(expr, reading)));
  const longest = words.reduce((most, other) => (other.length > most.length ? other : most), []);
  if (longest.length < 2) return [namesOf(call, reading)];
  const paired = words.filter(({ length }) => length === longest.length);
  return longest.map((_, turn) =>
    namingOf(paired.flatMap((all) => all[turn] ?? []).filter((word) => !word.includes(HOLE))),
  );
}

/** The group of options that exclude each other, if the declaration is made on one. */
function groupOf(call: Call, reading: Reading): Argument["group"] {
  const [owner, ...others] = evaluate(receiverOf(call), reading);
  const maker = owner?.kind === "external" && others.length === 0 ? owner.calls.at(-1) : undefined;
  if (!maker || lastName(maker.callee) !== "add_mutually_exclusive_group") return undefined;
  return { id: maker.from, isRequired: settingOf(maker, "required", reading) === true };
}

/** `guarded` are the attributes without which the script stops. */
function argumentsBy(call: Call, { name, flags }: Naming, guarded: readonly string[], reading: Reading): Argument[] {
  const setting = (keyword: string) => settingOf(call, keyword, reading);
  const action = String(setting("action") ?? sourceOf(call.keywords.get("action")));
  if (!name || /^(help|version)$/.test(action)) return [];
  const takesRest = sourceOf(call.keywords.get("nargs")).endsWith("REMAINDER");
  const nargs = takesRest ? "*" : setting("nargs");
  const hasOffFlag = action.includes("BooleanOptionalAction");
  const isSwitch = hasOffFlag || /^store_(true|false)$|_const$/.test(action);
  const isCounted = action === "count";
  const isSpread = nargs === "*" || nargs === "+" || typeof nargs === "number";
  const isList = isSpread || /^(append|extend)$/.test(action);
  const [converter, fallback] = [sourceOf(call.keywords.get("type")), setting("default")];
  const holder = String(setting("dest") ?? name);
  const isGuarded = guarded.includes(holder) && !isSwitch && !call.keywords.has("default");
  const isDeclaredRequired = flags ? setting("required") === true : nargs !== "?" && nargs !== "*";
  return [
    {
      name,
      holder,
      flags,
      offFlag: hasOffFlag ? flags?.[0]?.replace("--", "--no-") : undefined,
      type: isSwitch ? "boolean" : isCounted ? "integer" : valueTypeOf(isList && joinedIn(converter) ? "" : converter),
      isCounted: isCounted || undefined,
      ...(isList ? { isList, isSpread: isSpread || undefined } : joinedIn(converter)),
      length: typeof nargs === "number" ? nargs : undefined,
      // The rest takes in any option after it, and keeps a `--`.
      ...(takesRest && !flags && { isLast: true, spelling: "separate" as const }),
      group: groupOf(call, reading),
      isRequired: isDeclaredRequired || isGuarded || undefined,
      choices: choicesIn(setting("choices")),
      // The default of a switch is that of its variable, which `--no-cache` turns off.
      default: (isSwitch && !hasOffFlag) || isCounted ? undefined : fallback,
      help: helpOf(call, reading, "help")
        ?.replaceAll("%(default)s", String(fallback ?? "none"))
        .replaceAll("%%", "%"),
    },
  ];
}

/** The docstring of the function that a subcommand's parser names with `set_defaults(run=…)`. */
function handlerSummary(maker: Call, reading: Reading): string | undefined {
  const handlers = callsNamed(reading.module, "set_defaults")
    .filter((call) => ownersOf(call, reading).some((chain) => chain.at(-1) === maker))
    .flatMap(({ keywords }) => [...keywords.values()].flatMap((value) => evaluate(value, reading)));
  const [handler] = handlers.filter((value) => value.kind === "definition");
  return summaryOf(handler?.space.doc);
}

/** Adds nothing if the script has no such parser. */
export function readArgparse(drafts: Drafts, reading: Reading): void {
  const parses = callsNamed(reading.module, ...PARSES).length > 0;
  const buildsAtTop = callsNamed(reading.module, ...MAKERS).some(({ space }) => space.kind === "module");
  // A file whose functions only build a parser is not a program. The one that parses with it has its options.
  if (!parses && !buildsAtTop && !reading.script.text.includes("__main__")) return;
  const elsewhere = (name: string) =>
    reading.modules.slice(1).flatMap((other) => callsNamed(other, name).filter(reading.live));
  const named = (...names: string[]) =>
    names.flatMap((name) => [...elsewhere(name), ...callsNamed(reading.module, name)]);
  // An attribute that the script sets itself may have a value without its option.
  const stored = reading.module.stores.map(({ key }) => typeof key === "object" && literalOf(key));
  const guarded = guardedIn(reading.module)
    .filter((lacked) => lacked.kind === "member" && /^(args?|opts|options|ns|a)$/.test(lastName(lacked.owner)))
    .map(lastName)
    .filter((name) => !stored.includes(name));
  const declared = new Map<Call | undefined, Argument[]>();
  for (const call of named("add_argument", "add_option")) {
    const owners = ownersOf(call, reading).map((chain) => chain.at(-1));
    const found = namingsOf(call, reading).flatMap((naming) => argumentsBy(call, naming, guarded, reading));
    for (const owner of new Set(owners.length > 0 ? owners : [undefined]))
      for (const argument of found) addTo(declared, owner, argument);
  }
  const inherited = new Set<Call>();
  function argumentsOf(maker: Call, seen: Set<Call>): Argument[] {
    if (seen.has(maker)) return [];
    seen.add(maker);
    const parents = parsersIn(spread(argumentOf(maker, reading, -1, "parents")).flat()).flatMap((chain) =>
      chain.slice(-1),
    );
    for (const parent of parents) inherited.add(parent);
    return [...parents.flatMap((parent) => argumentsOf(parent, seen)), ...(declared.get(maker) ?? [])];
  }
  const wordsOf = (maker: Call) => textsOf(argumentOf(maker, reading, 0, "name"));
  const subcommands = named("add_parser").flatMap((maker) => {
    const above = (ownersOf(maker, reading)[0] ?? []).slice(1).flatMap((parent) => wordsOf(parent).slice(0, 1));
    const command = {
      summary: helpOf(maker, reading, "help", "description") ?? handlerSummary(maker, reading),
      arguments: argumentsOf(maker, new Set()),
    };
    return wordsOf(maker).flatMap((word) => (word.includes(HOLE) ? [] : [{ ...command, words: [...above, word] }]));
  });
  const roots = named("ArgumentParser", "OptionParser").map((maker) => ({ maker, own: argumentsOf(maker, new Set()) }));
  const tops = roots.filter(({ maker }) => !inherited.has(maker));
  if (tops.length === 0 && subcommands.length === 0 && !named("parse_args").length) return;
  const summary = tops.map(({ maker }) => helpOf(maker, reading, "description")).find(Boolean);
  const own = [...tops.flatMap((top) => top.own), ...(declared.get(undefined) ?? [])];
  for (const command of [{ words: [], summary, arguments: own }, ...subcommands]) addCommand(command, drafts);
}
