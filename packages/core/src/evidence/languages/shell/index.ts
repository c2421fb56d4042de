// The reader of shell code.
import type { CaseItem } from "unbash";
import { shellParser } from "../../../../parsers.cjs";
import type { Script } from "../../script.js";
import type { Usage } from "../../usage/usage.js";
import { follow } from "./follow.js";
import { type Outline, outlineOf } from "./outline.js";
import { newShell } from "./shell.js";
import { usageOf } from "./usage.js";

export interface Snippet {
  readonly text: string;
  readonly line: number;
}

/** Reads the text that a script of another language hands to a shell. */
export function readCommand(script: Script): Usage {
  follow(script.text, 1, script, newShell("command"));
  return { kind: "statements", arguments: [] };
}

/** Reads the commands of instructions, each at its line, as one shell would meet them. An example may have syntax errors. */
export function recordSnippets(snippets: readonly Snippet[], script: Script, kind: "script" | "example"): void {
  const shell = newShell(kind);
  for (const { text, line } of snippets) {
    const { errors } = follow(text, line, script, shell);
    // A stray quote takes in the rest of an example, whose lines an agent still runs.
    const lines = kind === "example" && errors?.length ? text.matchAll(/(?:.*\\\n)*.*\n?/g) : [];
    let at = line;
    for (const [command] of lines) {
      if (command !== text) follow(command, at, script, shell);
      at += command.split("\n").length - 1;
    }
  }
}

/** The branches of the one `case` that has a branch for each subcommand. */
function branchesFor({ subcommands = [] }: Usage, { cases }: Outline): Map<number, readonly string[]> {
  const wordsOf = ({ pattern }: CaseItem) =>
    subcommands.filter(({ words }) => pattern.some(({ value }) => value === words[0]));
  const dispatches = cases.filter(
    ({ items }) => items.filter((item) => wordsOf(item).length === 1).length === subcommands.length,
  );
  const items = dispatches.flatMap((dispatch) => dispatch.items);
  return new Map(items.flatMap((item) => wordsOf(item).map(({ words }) => [item.pos, words] as const)));
}

/** Reads a shell script. */
export function readShell(script: Script): Usage {
  const { text, path, record, exported } = script;
  const root = shellParser().parse(text);
  const outline = outlineOf(root, true);
  const usage = usageOf(root, outline, text);
  const subcommands = branchesFor(usage, outline);
  follow(text, 1, script, { ...newShell("script"), path, exported, given: { from: 0 }, subcommands }, root);
  // What a shell's commands print is not followed.
  record.prints(undefined, 1);
  return usage;
}
