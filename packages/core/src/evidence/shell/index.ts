// The reader of shell scripts, and the ways in which other readers hand a command over.
import { HOLE, type Script, type Usage } from "../script.js";
import { recordWords } from "./command.js";
import { follow, newShell } from "./follow.js";
import { usageOf } from "./usage.js";

/** Takes down what a command does that is given as its words, in which `HOLE` stands for what is not known. */
export function recordCommand(words: readonly string[], line: number, script: Script): void {
  const readShell = (text: string, at: number) => recordShell(text, at, script);
  recordWords(words, { script, line, isInShell: false, readShell });
}

/** The same for text that a shell runs, and that starts at `line` of the script. */
export function recordShell(text: string, line: number, script: Script): void {
  let startsProgram = false;
  function program(name: string | undefined, at: number): void {
    startsProgram = true;
    script.record.program(name, at);
  }
  if (text.trim() === HOLE) program(undefined, line);
  else follow(text, line, { ...script, record: { ...script.record, program } }, newShell("command"));
  if (!startsProgram) program("sh", line);
}

/** Reads the commands of instructions, each at its line, as one shell would meet them. An example may have syntax errors. */
export function recordSnippets(
  snippets: readonly { text: string; line: number }[],
  script: Script,
  kind: "script" | "example",
): void {
  const shell = newShell(kind);
  for (const { text, line } of snippets) follow(text, line, script, shell);
}

/** Reads a shell script. */
export function readShell(script: Script): Usage {
  return usageOf(follow(script.text, 1, script, newShell("script")), script.text);
}
