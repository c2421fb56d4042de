// The shell commands in the body of a SKILL.md.
import { HOLE } from "../../evidence/script.js";
import { type Code, fencesIn } from "../../syntax/markdown.js";

export interface Snippet {
  readonly text: string;
  readonly line: number;
}

const MAX_NESTED_FENCES = 5;
const SHELLS = /^(sh|bash|shell|zsh|console|shell-session|terminal)$/i;
const PROMPT = /^\s*(?:[\w.-]+@[\w.-]+\S*)?[$%❯] /;
/** `<file>`, `{{name}}` and `{name}`, which the reader fills in. */
const PLACEHOLDER =
  /(?<!<)<[a-zA-Z](?:[\w .,:/|=-]{0,60}[\w.])?>|(?<!\$)\{\{[^{}\n]{1,60}\}\}|(?<![$%])\{[a-zA-Z][\w-]{0,60}\}/g;
/** How the generated section tells the reader to fill a variable in. */
const UNSET = /Nothing sets `\$(\w+)`: replace it/g;

/** Where there are prompts, the other lines are output. They are left empty, so that every line keeps its number. */
function typedLines(lines: readonly string[]): readonly string[] {
  if (!lines.some((line) => PROMPT.test(line))) return lines;
  let isContinued = false;
  return lines.map((line) => {
    const typed = isContinued || PROMPT.test(line) ? line.replace(PROMPT, "").replace(/^> /, "") : "";
    isContinued = /(\\|\||&&)$/.test(typed);
    return typed;
  });
}

function asExample(lines: readonly string[], unset: ReadonlySet<string>): string {
  // An ellipsis, an option by itself and a slash command are no programs.
  const commands = typedLines(lines).map((line, index) =>
    /^\s*(\.\.\.|…|--?\w|\/[\w:-]+(\s|$))/.test(line) && !lines[index - 1]?.endsWith("\\")
      ? line.replace(/^/, ": ")
      : line,
  );
  return commands
    .join("\n")
    .replace(PLACEHOLDER, HOLE)
    .replace(/\$(\w+)/g, (variable, name) => (unset.has(name) ? HOLE : variable));
}

/** True for the label of a fence that holds shell commands. */
export const isShell = (language: string): boolean => SHELLS.test(language);

/** The fences that open with `!`. Claude Code runs one even where another fence only shows it. */
export function runFencesIn(body: string, depth = 0): Pick<Code, "text" | "line">[] {
  if (!/[`~] *!/.test(body) || depth > MAX_NESTED_FENCES) return [];
  return fencesIn(body).flatMap((fence) => {
    if (fence.language.startsWith("!")) return fence;
    return runFencesIn(fence.text, depth + 1).map(({ text, line }) => ({ text, line: fence.line + line - 1 }));
  });
}

/** The commands that the host runs as it loads the skill, and the shell blocks. `first` is the body's line in its file. */
export function commandsIn(body: string, first: number): { run: Snippet[]; shown: Snippet[] } {
  const run: Snippet[] = [];
  for (const [index, line] of body.includes("!`") ? body.split("\n").entries() : []) {
    for (const [, text = ""] of line.matchAll(/(?<![^\s("'*=:])!`([^`]+)`/g)) run.push({ text, line: first + index });
  }
  for (const { text, line } of runFencesIn(body)) run.push({ text, line: first + line - 1 });
  const unset = new Set([...body.matchAll(UNSET)].map(([, name = ""]) => name));
  const shown = fencesIn(body)
    .filter(({ language }) => isShell(language))
    .map(({ text, line }) => ({ text: asExample(text.split("\n"), unset), line: first + line - 1 }));
  return { run, shown };
}
