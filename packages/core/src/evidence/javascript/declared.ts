// Command lines that are declared to a library: commander, yargs, `parseArgs`, minimist and their like.
import type { Argument } from "../script.js";
import { type Context, evaluate } from "./context.js";
import { memberOf } from "./members.js";
import { sourceOf } from "./module.js";
import { dataOf, entriesOf, flagOf, numberIn, optionFor, proseOf, settingsOf, wordsIn } from "./options.js";
import { argumentsOf, around, type Call, calleeOf, isCall, isFunction, isMember, type Node, nameOf } from "./tree.js";
import type { Api, Values } from "./values.js";

export interface Draft {
  readonly words: readonly string[];
  summary?: string;
  readonly arguments: Argument[];
}

/** By their words, where the script itself has none. */
export type Drafts = Map<string, Draft>;

/** The command of these words, made on first use. */
export function draftFor(words: readonly string[], drafts: Drafts): Draft {
  const draft = drafts.get(words.join(" ")) ?? { words, arguments: [] };
  drafts.set(words.join(" "), draft);
  return draft;
}

const methodOf = (call: Call) => nameOf(calleeOf(call)) ?? "";
const commandWord = (spec = "") => /^[a-z][\w:-]*/i.exec(spec)?.slice(0, 1) ?? [];

/** From text such as `add <name> [files...]`. */
function positionalsIn(spec: string): Argument[] {
  return [...spec.matchAll(/([<[])(\.*)([\w-]+)[^>\].]{0,40}(\.*)[>\]]/g)].map(
    ([, bracket, before, name = "", after]) => ({
      name,
      isRequired: bracket === "<",
      isList: Boolean(before || after),
    }),
  );
}

function commanderArgument(call: Call, context: Context): Argument[] {
  const [first, help, ...rest] = argumentsOf(call);
  const spec = proseOf(first, context) ?? "";
  const data = rest.map((node) => dataOf(evaluate(node, context))).find((value) => value !== undefined);
  const shared = {
    help: proseOf(help, context),
    default: data,
    type: rest[0] && (numberIn(sourceOf(rest[0])) ?? (typeof data === "number" ? "number" : undefined)),
  } as const;
  const flags = spec.match(/(?<![\w<[-])--?[\w][\w-]*/g);
  const positionals = positionalsIn(/^\w/.test(spec) ? `<${spec}>` : spec);
  if (!flags) return positionals.map((positional) => ({ ...positional, ...shared }));
  const [value] = positionals;
  return [
    optionFor(flags, {
      ...shared,
      type: value ? shared.type : "boolean",
      isList: value?.isList,
      isRequired: methodOf(call) === "requiredOption",
    }),
  ];
}

/** `new Option(...).choices(...).default(...)` */
function builtArgument(node: Node | undefined, context: Context): Argument[] {
  const [built] = evaluate(node, context);
  const [first, ...later] = built?.kind === "api" ? built.calls : [];
  const given = (method: string) =>
    later.filter((call) => methodOf(call) === method).map((call) => dataOf(evaluate(argumentsOf(call)[0], context)));
  return (first ? commanderArgument(first, context) : []).map((argument) => ({
    ...argument,
    choices: wordsIn(given("choices")[0]),
    default: given("default")[0],
    isRequired: argument.isRequired || given("makeOptionMandatory").length > 0,
  }));
}

function readCommander(call: Call, callee: Api, drafts: Drafts, context: Context): void {
  const [method, [first, second]] = [methodOf(call), argumentsOf(call)];
  const makers = [...callee.calls, call].filter((maker, index) =>
    methodOf(maker) === "command"
      ? maker === call ||
        argumentsOf(maker).length < 2 ||
        callee.library === "cac" ||
        argumentsOf(maker)[1]?.type === "ObjectExpression"
      : index === 0 && methodOf(maker) === "Command" && context.module.callsTo.has("addCommand"),
  );
  const draft = draftFor(
    makers.flatMap((maker) => commandWord(proseOf(argumentsOf(maker)[0], context))),
    drafts,
  );
  if (method === "description") draft.summary = proseOf(first, context);
  if (method === "command" && second?.type === "StringLiteral") draft.summary = second.value;
  if (method === "command" || method === "arguments")
    draft.arguments.push(...positionalsIn(proseOf(first, context) ?? ""));
  if (/^(option|requiredOption|argument)$/.test(method)) draft.arguments.push(...commanderArgument(call, context));
  if (method === "addOption" || method === "addArgument") draft.arguments.push(...builtArgument(first, context));
}

/** An option whose settings are an object, as `parseArgs`, yargs and meow take them. */
function describedOption(name: string, object: Values, context: Context): Argument {
  const get = settingsOf(object, context);
  const type = (["boolean", "number"] as const).find(
    (type) => get("type") === type || get(type) === true || typeof get("default") === type,
  );
  return optionFor([name, ...wordsIn(get("short") ?? get("shortFlag") ?? get("alias"))].map(flagOf), {
    type,
    isList: get("multiple") === true || get("array") === true || get("type") === "array",
    isRequired: Boolean(get("demandOption") ?? get("required") ?? get("isRequired")),
    choices: Array.isArray(get("choices")) ? (get("choices") as string[]) : undefined,
    default: get("default"),
    help: wordsIn(get("describe") ?? get("description") ?? get("desc"))[0],
  });
}

const describedOptions = (table: Values, context: Context) =>
  entriesOf(table, context).map(([name, object]) => describedOption(name, object, context));

function yargsSpec(call: Call, context: Context): string {
  const given = evaluate(argumentsOf(call)[0], context);
  return wordsIn(dataOf(given) ?? settingsOf(given, context)("command"))[0] ?? "";
}

/** The commands in whose builders a call stands, from the outside in. */
function yargsPath(node: Node, context: Context): string[] {
  const builder = around(node, isFunction);
  const owner = builder && around(builder, (outer) => !/^Object(Property|Expression)$/.test(outer.type));
  return isCall(owner) && methodOf(owner) === "command"
    ? [...yargsPath(owner, context), ...commandWord(yargsSpec(owner, context))]
    : [];
}

function readYargs(call: Call, drafts: Drafts, context: Context): void {
  const method = methodOf(call);
  if (!/^(command|usage|options?|positional|demandOption)$/.test(method)) return;
  const [first = [], second = [], third = []] = argumentsOf(call).map((node) => evaluate(node, context));
  const spec = yargsSpec(call, context);
  const draft = draftFor([...yargsPath(call, context), ...(method === "command" ? commandWord(spec) : [])], drafts);
  if (method === "command") {
    draft.summary = wordsIn(dataOf(second) ?? settingsOf(first, context)("describe"))[0];
    // Its builder was read before it, but only this text gives the order of the positionals and which are required.
    draft.arguments.unshift(...positionalsIn(spec));
    draft.arguments.push(...describedOptions([...third, ...memberOf(first, "builder", context)], context));
  } else if (method === "positional") {
    draft.arguments.push({ ...describedOption(spec, second, context), name: spec, flags: undefined });
  } else if (method === "demandOption") {
    const names = wordsIn(dataOf(first)).map(flagOf);
    for (const [index, known] of draft.arguments.entries())
      if (names.includes(known.flags?.[0] ?? "")) draft.arguments[index] = { ...known, isRequired: true };
  } else if (method !== "usage") {
    draft.arguments.push(...(spec ? [describedOption(spec, second, context)] : describedOptions(first, context)));
  }
}

function minimistOptions(settings: Values, context: Context): Argument[] {
  const get = settingsOf(settings, context);
  const table = (name: string) =>
    entriesOf(memberOf(settings, name, context), context).map(([key, values]) => [key, dataOf(values)] as const);
  return [
    ...table("alias").map(([name, others]) => optionFor([name, ...wordsIn(others)].map(flagOf))),
    ...wordsIn(get("boolean")).map((name) => optionFor([flagOf(name)], { type: "boolean" })),
    ...wordsIn(get("string")).map((name) => optionFor([flagOf(name)], { type: "string" })),
    ...table("default").map(([name, data]) =>
      optionFor([flagOf(name)], { default: data, type: typeof data === "number" ? "number" : undefined }),
    ),
  ];
}

/** Fills `drafts`, and tells whether the file uses such a library. */
export function readDeclared(drafts: Drafts, context: Context): boolean {
  if (!/commander|cac|yargs|parseArgs|minimist|mri|meow/.test(context.module.text)) return false;
  const own = draftFor([], drafts).arguments;
  const hasYargs = /["'](npm:)?yargs["'/@]/.test(context.module.text);
  let isUsed = hasYargs;
  // A chain's last call is the outermost, so the order of their ends is the order in which they are written.
  for (const call of context.module.calls.toSorted((a, b) => (a.end ?? 0) - (b.end ?? 0))) {
    const callee = evaluate(calleeOf(call), context).find((value) => value.kind === "api");
    const given = (index: number) => evaluate(argumentsOf(call)[index], context);
    const name = callee ? callee.library + callee.path : "";
    if (callee?.library === "commander" || callee?.library === "cac") readCommander(call, callee, drafts, context);
    else if (name === "util.parseArgs") own.push(...describedOptions(memberOf(given(0), "options", context), context));
    else if (name === "meow") own.push(...describedOptions(memberOf(given(1), "flags", context), context));
    else if (/^(minimist|mri|@std\/cli\.parseArgs)$/.test(name)) own.push(...minimistOptions(given(1), context));
    else {
      if (hasYargs && isMember(calleeOf(call))) readYargs(call, drafts, context);
      continue;
    }
    isUsed = true;
  }
  return isUsed;
}
