// The options that a script gives to `getopt`.
import type { Argument } from "../script.js";
import { namingOf } from "./arguments.js";
import type { Reading } from "./evaluate.js";
import { constantOf } from "./values.js";

/** `o:` and `output=` take a value. A letter and a word are one option where the script tests for both at once. */
export function getoptArguments(reading: Reading): Argument[] {
  const { callsByName, comparisons } = reading.module;
  const takesValue = new Map<string, boolean>();
  for (const call of ["getopt", "gnu_getopt"].flatMap((name) => callsByName.get(name) ?? [])) {
    const letters = String(constantOf(reading.argument(call, 1, "shortopts")) ?? "");
    for (const [, letter, colon] of letters.matchAll(/(\w)(:?)/g)) takesValue.set(`-${letter}`, colon !== "");
    for (const word of [constantOf(reading.argument(call, 2, "longopts")) ?? []].flat().map(String))
      takesValue.set(`--${word.replace(/=$/, "")}`, word.endsWith("="));
  }
  const pairs = comparisons
    .map(({ node }): string[] => node.text.match(/(?<=["'])--?\w[\w-]*/g) ?? [])
    .filter((flags) => flags.length === 2 && flags.filter((flag) => flag.startsWith("--")).length === 1);
  return [...takesValue].flatMap(([flag, hasValue]) => {
    const { name, flags } = namingOf(pairs.find((pair) => pair.includes(flag)) ?? [flag]);
    return name && name !== "help" ? [{ name, flags, type: hasValue ? undefined : ("boolean" as const) }] : [];
  });
}
