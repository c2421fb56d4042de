// The options that a script gives to `getopt`.

import { argumentOf, type Reading } from "../../flow/reading.js";
import { callsNamed, sourceOf } from "../../flow/tree.js";
import { addCommand, type Drafts } from "../../usage/drafts.js";
import { constantOf } from "../../values.js";
import { namingOf } from "./arguments.js";

/** `o:` and `output=` take a value. A letter and a word are one option where the script tests for both at once. */
export function readGetopt(drafts: Drafts, reading: Reading): void {
  const takesValue = new Map<string, boolean>();
  for (const call of callsNamed(reading.module, "getopt", "gnu_getopt")) {
    const letters = String(constantOf(argumentOf(call, reading, 1, "shortopts")) ?? "");
    for (const [, letter, colon] of letters.matchAll(/(\w)(:?)/g)) takesValue.set(`-${letter}`, colon !== "");
    for (const word of [constantOf(argumentOf(call, reading, 2, "longopts")) ?? []].flat().map(String))
      takesValue.set(`--${word.replace(/=$/, "")}`, word.endsWith("="));
  }
  if (takesValue.size === 0) return;
  const pairs = reading.module.comparisons
    .map((test): string[] => sourceOf(test).match(/(?<=["'])--?\w[\w-]*/g) ?? [])
    .filter((flags) => flags.length === 2 && flags.filter((flag) => flag.startsWith("--")).length === 1);
  const options = [...takesValue].flatMap(([flag, hasValue]) => {
    const { name, flags } = namingOf(pairs.find((pair) => pair.includes(flag)) ?? [flag]);
    return name && name !== "help" ? [{ name, flags, type: hasValue ? undefined : ("boolean" as const) }] : [];
  });
  addCommand({ words: [], arguments: options }, drafts);
}
