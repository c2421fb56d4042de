// What argparse, click and typer have in common when they declare an argument.
import { type Argument, type Command, HOLE } from "../script.js";
import type { Reading } from "./evaluate.js";
import type { Call } from "./module.js";
import { constantOf, textsOf } from "./values.js";

/** A command with the words that lead to it. The script's own has none. */
export type Found = Command & { readonly words: readonly string[] };

export type Naming = Partial<Pick<Argument, "name" | "flags">>;

/** The first paragraph of a help text, on one line. */
export function summaryOf(help: string | undefined): string | undefined {
  const [paragraph] = (help ?? "").trim().split(/\n[ \t]*(?:\n|[=-]{3}|usage:)/i);
  return paragraph?.replaceAll(HOLE, "…").replace(/\s+/g, " ").trim().replace(/^…$/, "") || undefined;
}

/** The summary in the first of these keywords that is given. */
export function helpOf(call: Call, reading: Reading, ...keywords: string[]): string | undefined {
  const texts = textsOf(reading.argument(call, -1, ...keywords));
  // In a loop there is one for each turn, and the first would be wrong for the others.
  return texts.length === 1 ? summaryOf(texts[0]) : undefined;
}

/** From how a type is written, such as `int`, `Optional[float]` or `click.IntRange(1)`. */
export function typeOf(written = ""): Argument["type"] {
  if (/Choice|Literal/.test(written)) return undefined;
  if (/(\b|_)(int|INT|IntRange)\b/.test(written)) return "integer";
  if (/(\b|_)(float|FLOAT|FloatRange)\b/.test(written)) return "number";
  return /\b(bool|BOOL)\b/.test(written) ? "boolean" : undefined;
}

/** Undefined unless every choice is known. */
export function choicesIn(value: unknown): Argument["choices"] {
  const isChoice = (item: unknown) => typeof item === "string" || typeof item === "number";
  return Array.isArray(value) && value.length > 0 && value.every(isChoice) ? value : undefined;
}

/** The name and flags in a declaration's positional arguments, long flags first. */
export function namesOf(call: Call, reading: Reading, skipped = 0): Naming {
  return namingOf(call.positional.slice(skipped).map((node) => constantOf(reading.evaluate(node, call.scope))));
}

/** The same, from the values of those arguments. */
export function namingOf(given: readonly unknown[]): Naming {
  const names = given.flatMap((name) => (typeof name === "string" ? name.split("/").map((part) => part.trim()) : []));
  const flags = [...names.filter((name) => name.startsWith("--")), ...names.filter((name) => /^-[^-]/.test(name))];
  const name = names.find((word) => /^\w/.test(word)) ?? flags[0]?.replace(/^-+/, "");
  return { name: name?.replaceAll("-", "_"), flags: flags.length > 0 ? flags : undefined };
}

/** A keyword's value, if it is wholly known. */
export function settingOf(call: Call, keyword: string, reading: Reading): unknown {
  // A default that is taken from the environment differs from user to user.
  if (/environ|getenv/.test(call.keywords.get(keyword)?.text ?? "")) return undefined;
  return constantOf(reading.argument(call, -1, keyword));
}
