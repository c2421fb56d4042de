// The options and subcommands of a script that goes through its arguments by hand.
import type { Argument } from "../script.js";
import { type Context, evaluate } from "./context.js";
import { type Drafts, draftFor } from "./declared.js";
import { demandedIn } from "./environment.js";
import { elementsOf, memberOf } from "./members.js";
import { moduleOf, nodesOf, sourceOf } from "./module.js";
import { flagOf, numberIn, optionFor, useOf } from "./options.js";
import {
  argumentsOf,
  around,
  bindingOf,
  calleeOf,
  isCall,
  isMember,
  literalOf,
  type Node,
  nameOf,
  parentOf,
} from "./tree.js";
import type { Value, Values } from "./values.js";
import { assignedTo } from "./variables.js";

const FLAG = /^(--[a-z][\w-]*|-[a-z])=?$/i;
const SUBCOMMAND = /^(?!help$)[a-z][\w:-]*$/;
const TAKES_NEXT = /\+\+|\w\s*\+=?\s*1\b|\.shift\(|\b(next|take|read|require|get)\w*(\(|Val)|=\s*(next|val(ue)?)\b/;

/** A place where an argument is held against some texts, and the code that runs if it is one of them. */
interface Test {
  readonly place: Node;
  readonly subject: Values;
  readonly against: Values;
  readonly branch?: Node;
  readonly method?: string;
}

const isWord = (value: Value) => value.kind === "word";

function branchOf(test: Node): Node | undefined {
  const outer = around(test, ({ type }) => type !== "LogicalExpression");
  return outer?.type === "IfStatement" ? outer.consequent : undefined;
}

function testsIn(context: Context): Test[] {
  const of = (node: Node | null | undefined) => evaluate(node, context);
  const { module } = context;
  const tests: Test[] = [];
  for (const place of nodesOf(module, "BinaryExpression")) {
    if (!/^[!=]==?$/.test(place.operator)) continue;
    const [subject, other] =
      place.left.type === "StringLiteral" ? [place.right, place.left] : [place.left, place.right];
    if (of(subject).some(isWord))
      tests.push({
        place,
        subject: of(subject),
        against: of(other),
        branch: place.operator[0] === "=" ? branchOf(place) : undefined,
      });
  }
  for (const { discriminant, cases } of nodesOf(module, "SwitchStatement")) {
    if (!of(discriminant).some(isWord)) continue;
    let against: Values = [];
    for (const place of cases) {
      against = [...against, ...of(place.test)];
      if (place.consequent.length === 0) continue;
      tests.push({ place, subject: of(discriminant), against, branch: place });
      against = [];
    }
  }
  for (const method of ["startsWith", "indexOf", "lastIndexOf", "includes", "has"]) {
    for (const place of module.callsTo.get(method) ?? []) {
      const callee = calleeOf(place);
      const [owner, given] = [isMember(callee) ? of(callee.object) : [], of(argumentsOf(place)[0])];
      if (owner.some(({ kind }) => kind === "words" || (kind === "word" && method === "startsWith")))
        tests.push({ place, subject: [], against: given, method, branch: branchOf(place) });
      else if (given.some(isWord))
        tests.push({ place, subject: given, against: elementsOf(owner, context), branch: branchOf(place) });
    }
  }
  return tests;
}

function takesValue({ place, method, branch }: Test, flag: string): boolean {
  if (flag.endsWith("=")) return true;
  if (method?.endsWith("ndexOf")) {
    const holder = parentOf(place);
    if (holder?.type !== "VariableDeclarator") return !/^[<>!=]/.test((holder as { operator?: string }).operator ?? "");
    // The position of a switch is only compared, or taken out alone.
    const name = (nameOf(holder.id) ?? "").replaceAll("$", "\\$");
    return new RegExp(`(?<![\\w$])${name}\\s*(\\+|,\\s*2\\b)`).test(moduleOf(place)?.text ?? "");
  }
  if (method) return false;
  const finder = parentOf(around(place, ({ type }) => type !== "LogicalExpression"));
  return TAKES_NEXT.test(sourceOf(branch)) || (isCall(finder) && nameOf(calleeOf(finder)) === "findIndex");
}

/** The variable or property that a branch sets, with the default that it was declared with. */
function settingIn(branch: Node | undefined, context: Context): { name?: string; default?: unknown } {
  const [, owner, name] = /(?:(\w+)\.)?(\w+)\s*=(?![=>])/.exec(sourceOf(branch)) ?? [];
  const [declared] = (branch && name && bindingOf(owner ?? name, branch)) || [];
  const declarator = parentOf(declared);
  if (declarator?.type !== "VariableDeclarator" || !owner)
    return { name, default: declarator?.type === "VariableDeclarator" ? literalOf(declarator.init) : undefined };
  const [object] = evaluate(declarator.init, context);
  const property =
    object?.kind === "node" && object.node.type === "ObjectExpression"
      ? object.node.properties.find((other) => nameOf(other) === name)
      : undefined;
  return { name, default: property?.type === "ObjectProperty" ? literalOf(property.value) : undefined };
}

function optionsOf(test: Test, demanded: ReadonlySet<string | undefined>, context: Context): [Argument, Node][] {
  const isCut =
    test.subject.length > 0 &&
    test.subject.every((value) => value.kind !== "word" || value.isCut) &&
    /startsWith\(.--.\)/.test(context.module.text);
  return test.against.flatMap((value): [Argument, Node][] => {
    if (value.kind !== "text") return [];
    const flag = isCut && /^\w/.test(value.text) && test.branch ? flagOf(value.text) : value.text;
    if (!FLAG.test(flag)) return [];
    const hasValue = takesValue(test, flag);
    const helper = parentOf(value.origin);
    const isHandedOver = isCall(helper) && helper !== test.place && moduleOf(helper) === context.module;
    const holder = isHandedOver
      ? around(helper, ({ type }) => type === "VariableDeclarator" || type.endsWith("Statement"))
      : undefined;
    const setting = isHandedOver
      ? {
          name: holder?.type === "VariableDeclarator" ? nameOf(holder.id) : undefined,
          default:
            useOf(helper).default ??
            literalOf(argumentsOf(helper)[argumentsOf(helper).indexOf(value.origin as Node) + 1]),
        }
      : settingIn(test.branch, context);
    const number =
      (isHandedOver ? useOf(helper).type : numberIn(sourceOf(test.branch))) ??
      (typeof setting.default === "number" ? "number" : undefined);
    const fallback = number && typeof setting.default === "string" ? Number(setting.default) : setting.default;
    const details = hasValue
      ? {
          type: number,
          default: fallback === "" || FLAG.test(String(fallback)) ? undefined : fallback,
          isList: /\.push\(/.test(sourceOf(test.branch)),
          isRequired: setting.name !== undefined && !fallback && demanded.has(setting.name),
        }
      : { type: "boolean" as const };
    return [[optionFor([flag.replace(/=$/, "")], details), isHandedOver ? helper : (test.branch ?? test.place)]];
  });
}

/** The keys that are read from an object which takes any `--key value`, as minimist's result does. */
function keyedOptions(demanded: readonly Node[], context: Context): Argument[] {
  const { module } = context;
  const bags = new Set<Node>();
  for (const store of module.stores.get("") ?? []) {
    if (!isMember(store) || !evaluate(store.property, context).some((key) => key.kind === "word" && key.isCut))
      continue;
    for (const value of evaluate(store.object, context)) if (value.kind === "node") bags.add(value.node);
  }
  if (bags.size === 0 && !/minimist|["']mri/.test(module.text)) return [];
  const isBag = (values: Values) =>
    values.some((value) =>
      value.kind === "node"
        ? bags.has(value.node)
        : value.kind === "api" && /^(minimist|mri)$/.test(value.library + value.path),
    );
  const reads = [
    ...nodesOf(module, "MemberExpression", "OptionalMemberExpression").filter((node) =>
      isBag(evaluate(node.object, context)),
    ),
    ...nodesOf(module, "ObjectPattern")
      .filter((node) => isBag(assignedTo(node, context)))
      .flatMap(({ properties }): Node[] => properties),
  ];
  const isCamelCased = /toUpperCase/.test(module.text);
  return reads.flatMap((read) => {
    const name = nameOf(read) ?? "";
    if (!/^[a-z]/i.test(name) || /^(positionals?|hasOwnProperty)$/.test(name)) return [];
    const flag = flagOf(isCamelCased ? name.replace(/(?<=.)[A-Z]/g, (letter) => `-${letter.toLowerCase()}`) : name);
    return optionFor([flag], { ...useOf(read), isRequired: demanded.includes(read) || undefined });
  });
}

/** The keys of a table of functions that the first argument picks from, as in `commands[name](...rest)`. */
function dispatchedWords(context: Context): string[] {
  return nodesOf(context.module, "MemberExpression", "OptionalMemberExpression").flatMap((pick) => {
    if (!pick.computed || !evaluate(pick.property, context).some((key) => key.kind === "word" && key.at === 0))
      return [];
    const table = evaluate(pick.object, context);
    const [object] = table;
    if (object?.kind !== "node" || object.node.type !== "ObjectExpression") return [];
    const isFunction = (value: Value) => value.kind === "node" && /Function|Method/.test(value.node.type);
    const isCommand = (member: Values) =>
      [member, ...["run", "handler", "action", "fn"].map((key) => memberOf(member, key, context))]
        .flat()
        .some(isFunction);
    return object.node.properties
      .map((property) => nameOf(property) ?? "")
      .filter((word) => SUBCOMMAND.test(word) && isCommand(memberOf(table, word, context)));
  });
}

/** Adds what the script's own comparisons show. */
export function readFlags(drafts: Drafts, context: Context): void {
  const tests = testsIn(context);
  const demanded = demandedIn(context.module);
  const demandedNames = new Set(demanded.map(nameOf));
  const branches = new Map<Node, string[]>();
  for (const { subject, against, branch } of tests) {
    if (!branch || !subject.some((value) => value.kind === "word" && value.at === 0)) continue;
    const words = against.flatMap((value) => (value.kind === "text" && SUBCOMMAND.test(value.text) ? value.text : []));
    if (words.length > 0) branches.set(branch, words);
  }
  for (const words of branches.size > 1 ? branches.values() : []) for (const word of words) draftFor([word], drafts);
  for (const word of dispatchedWords(context)) draftFor([word], drafts);

  const byPlace = new Map<Node, Argument[]>();
  for (const [option, place] of tests.flatMap((test) => optionsOf(test, demandedNames, context)))
    byPlace.set(place, [...(byPlace.get(place) ?? []), option]);
  for (const [place, options] of byPlace) {
    const flags = [...new Set(options.flatMap((option) => option.flags ?? []))];
    // `-o` and `--output` in one branch are one option, and two long flags are two.
    const isOne = flags.filter((flag) => flag.startsWith("--")).length === 1 && !isCall(place);
    const found = isOne ? [{ ...options[0], ...optionFor(flags) }] : options;
    const branch = branches.size > 1 ? around(place, (outer) => branches.has(outer)) : undefined;
    const owners = (branch && branches.get(branch)?.map((word) => [word])) || [[]];
    for (const words of owners) draftFor(words, drafts).arguments.push(...found);
  }
  draftFor([], drafts).arguments.push(...keyedOptions(demanded, context));
}
