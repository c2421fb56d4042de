// What the readers of command lines share.
import type { Argument } from "../script.js";
import { type Context, evaluate } from "./context.js";
import { memberOf } from "./members.js";
import { sourceOf } from "./module.js";
import { calleeOf, fallbackOf, isCall, literalOf, type Node, nameOf, parentOf } from "./tree.js";
import { textOf, type Values } from "./values.js";

export const flagOf = (name: string) => (name.length === 1 ? `-${name}` : `--${name}`);

/** An option, named after its longest flag. */
export function optionFor(flags: readonly string[], rest: Partial<Argument> = {}): Argument {
  const longest = flags.toSorted((a, b) => b.length - a.length)[0] ?? "";
  return { name: longest.replace(/^-+/, "").replaceAll("-", "_"), flags, ...rest };
}

/** The data that an expression is set to, through constants. */
export function dataOf(values: Values): unknown {
  const [value] = values;
  if (value?.kind === "node") return literalOf(value.node);
  if (value?.kind !== "text" || value.text.includes("\0")) return undefined;
  return value.origin && value.origin.type !== "StringLiteral" ? literalOf(value.origin) : value.text;
}

/** One text, or each of a list. */
export const wordsIn = (data: unknown): string[] => [data].flat().filter((item) => typeof item === "string");

/** The properties that are written out in an object, each with its values. */
export function entriesOf(values: Values, context: Context): [string, Values][] {
  const [object] = values;
  if (object?.kind !== "node" || object.node.type !== "ObjectExpression") return [];
  return object.node.properties.flatMap((property): [string, Values][] => {
    const name = nameOf(property);
    return name !== undefined && property.type === "ObjectProperty" ? [[name, evaluate(property.value, context)]] : [];
  });
}

/** A function that gives the data of an object's property. */
export const settingsOf = (object: Values, context: Context) => (name: string) =>
  dataOf(memberOf(object, name, context));

export const proseOf = (node: Node | undefined, context: Context) => evaluate(node, context).map(textOf)[0];

/** The type of number that a piece of code converts to. */
export function numberIn(source: string): Argument["type"] {
  if (/\bparseInt\b/.test(source)) return "integer";
  return /\b(parseFloat|Number)\b/.test(source) ? "number" : undefined;
}

/** What the code around a value says of it, as in `parseInt(value || "5")`. */
export function useOf(node: Node): Pick<Argument, "type" | "default"> {
  let outer = node;
  let [type, fallback] = [undefined as Argument["type"], literalOf(fallbackOf(node))];
  for (let parent = parentOf(outer); parent; parent = parentOf(outer)) {
    if (isCall(parent)) type ??= numberIn(sourceOf(calleeOf(parent)));
    if (parent.type !== "LogicalExpression" && !(isCall(parent) && type)) break;
    outer = parent;
    fallback ??= literalOf(fallbackOf(outer));
  }
  type ??= typeof fallback === "number" ? "number" : typeof fallback === "boolean" ? "boolean" : undefined;
  return { type, default: type && typeof fallback === "string" ? Number(fallback) : fallback };
}

/** One option for each flag. Where two places tell the same thing of it, the first counts. */
export function merged(all: readonly Argument[]): Argument[] {
  const byFlag = new Map<string, Argument>();
  for (const argument of all) {
    const key =
      argument.flags?.find((flag) => byFlag.has(flag)) ??
      argument.flags?.toSorted((a, b) => b.length - a.length)[0] ??
      argument.name;
    const first = Object.entries(byFlag.get(key) ?? {}).filter(([, value]) => value !== undefined);
    byFlag.set(key, { ...argument, ...Object.fromEntries(first) });
  }
  const options = [...byFlag.values()];
  const aliases = new Set(options.flatMap(({ flags = [] }) => (flags.length > 1 ? flags : [])));
  return options.filter(
    ({ flags }) =>
      !flags?.includes("--help") && !(flags?.length === 1 && (flags[0] === "-h" || aliases.has(flags[0] ?? ""))),
  );
}
