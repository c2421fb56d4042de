// What argparse, click and typer have in common when they declare an argument.

import { argumentOf, evaluate, type Reading } from "../../flow/reading.js";
import { type Call, type Expr, lastName, sourceOf } from "../../flow/tree.js";
import { typeOf } from "../../usage/drafts.js";
import { onOneLine, summaryOf } from "../../usage/summary.js";
import type { Argument } from "../../usage/usage.js";
import { constantOf, textsOf } from "../../values.js";

export type Naming = Partial<Pick<Argument, "name" | "flags" | "offFlag">>;

/** The type in `Annotated[type, …]`, and what follows it. */
export function annotatedIn(annotation: Expr | undefined): readonly Expr[] {
  return annotation?.kind === "member" && lastName(annotation.owner) === "Annotated" && annotation.key.kind === "list"
    ? annotation.key.items
    : [];
}

/** The summary in the first of these keywords that is given. */
export function helpOf(call: Call, reading: Reading, ...keywords: string[]): string | undefined {
  const texts = textsOf(argumentOf(call, reading, -1, ...keywords));
  // In a loop there is one for each turn, and the first would be wrong for the others.
  const [text = ""] = texts.length === 1 ? texts : [];
  const paragraph = onOneLine(text.trim().split(/\n\s*\n/)[0] ?? "").replace(/^…$/, "");
  return (keywords.includes("description") ? summaryOf(text) : undefined) ?? (paragraph || undefined);
}

/** The name and flags in a declaration's positional arguments, long flags first. */
export function namesOf(call: Call, reading: Reading, skipped = 0): Naming {
  return namingOf(call.positional.slice(skipped).map((expr) => constantOf(evaluate(expr, reading))));
}

/** The same, from the values of those arguments. */
export function namingOf(given: readonly unknown[]): Naming {
  // click writes a switch as `--color/--no-color`.
  const pairs = given.flatMap((name) => (typeof name === "string" ? [name.split("/").map((part) => part.trim())] : []));
  const names = pairs.map(([on = ""]) => on);
  const flags = [...names.filter((name) => name.startsWith("--")), ...names.filter((name) => /^-[^-]/.test(name))];
  const name = names.find((word) => /^\w/.test(word)) ?? flags[0]?.replace(/^-+/, "");
  return {
    name: name?.replaceAll("-", "_"),
    flags: flags.length > 0 ? flags : undefined,
    offFlag: pairs.find(([, off]) => off)?.[1],
  };
}

/** A keyword's value, if it is wholly known. */
export function settingOf(call: Call, keyword: string, reading: Reading): unknown {
  // A default that is taken from the environment differs from user to user.
  if (/environ|getenv/.test(sourceOf(call.keywords.get(keyword)))) return undefined;
  return constantOf(argumentOf(call, reading, -1, keyword));
}

/** The type of an option that takes a value. With `type=bool` it still takes one, so it is no switch. */
export function valueTypeOf(converter: string): Argument["type"] {
  const type = typeOf(converter);
  return type === "boolean" ? undefined : type;
}
