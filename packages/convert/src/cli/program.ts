// What the `skill` and `create-skill` commands share: how arguments are parsed, and how a run ends.

import { didYouMean } from "@skillshift/core/kit";
import yargs, { type Argv } from "yargs";
import { failureOf } from "../files/failure.js";
import { findingLines } from "../report/findings.js";
import { safe, stderr } from "../report/terminal.js";
import { UsageError } from "../usage.js";

export const EXIT = { done: 0, failed: 1, usage: 2, failOn: 3, cancelled: 130 } as const;

/** yargs drops a positional `-`, and takes a last `help` for its own, so these travel under a mark. */
const MARK = "\0";
export const unmarked = (argument: string | number): string => String(argument).replace(MARK, "");

/** Of a flag that takes one value and is given twice, the last counts. */
export const lastOf = (value: string | string[]): string => unmarked([value].flat().at(-1) ?? "");

/** A flag that takes one value. */
export const textOption = (describe: string) =>
  ({ describe, type: "string", requiresArg: true, coerce: lastOf }) as const;

/** A flag that may be repeated. */
export const listOption = (describe: string) =>
  ({
    describe,
    type: "string",
    requiresArg: true,
    coerce: (value: string | string[]) => [value].flat().map(unmarked),
  }) as const;

export const switchOption = (describe: string) => ({ describe, type: "boolean" }) as const;

/** A parser that leaves every value as it was typed. `flags` are those to suggest for an unknown one. */
export function parserFor(name: string, args: readonly string[], flags: readonly string[]): Argv {
  return yargs(args.map((argument) => (argument === "-" || argument === "help" ? MARK + argument : argument)))
    .scriptName(name)
    .locale("en")
    .parserConfiguration({
      "dot-notation": false,
      "camel-case-expansion": false,
      "parse-numbers": false,
      "parse-positional-numbers": false,
      "populate--": true,
    })
    .strictOptions()
    .alias("h", "help")
    .fail((message, thrown) => {
      // yargs names a missing flag first, though a typo of it is the likelier cause.
      const typed = args
        .slice(0, args.includes("--") ? args.indexOf("--") : undefined)
        .map((argument) => /^--(?:no-)?([^=]+)/.exec(argument)?.[1]);
      const unknown = typed.find((flag) => flag !== undefined && !flags.includes(flag));
      if (unknown === undefined)
        throw message ? new UsageError(message.replace(/^((?:Missing|Not enough).*: )/, "$1--")) : thrown;
      const suggestion = didYouMean(
        `--${unknown}`,
        flags.map((flag) => `--${flag}`),
      );
      throw new UsageError(`unknown flag --${unknown}${suggestion ? `; ${suggestion}` : ""}`);
    });
}

/** Runs a command, and turns every way in which it can fail into a message and an exit code. */
export async function runProgram(helpCommand: string, main: () => Promise<unknown>): Promise<void> {
  try {
    await main();
  } catch (thrown) {
    const isCancelled = thrown instanceof Error && thrown.name === "ExitPromptError";
    process.exitCode = isCancelled ? EXIT.cancelled : thrown instanceof UsageError ? EXIT.usage : EXIT.failed;
    if (isCancelled) stderr.print(["Cancelled."]);
    else if (thrown instanceof UsageError)
      stderr.print([`${stderr.paint("red", "error")} ${safe(thrown.message)}`, `See \`${helpCommand}\`.`]);
    else stderr.print(findingLines(failureOf(thrown), undefined, stderr));
  }
}
