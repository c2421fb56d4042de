// The reader of shell code.
import type { Script, Usage } from "../../script.js";
import { follow, newShell } from "./follow.js";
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
  for (const { text, line } of snippets) follow(text, line, script, shell);
}

/** Reads a shell script. */
export function readShell(script: Script): Usage {
  return usageOf(follow(script.text, 1, script, newShell("script")), script.text);
}
