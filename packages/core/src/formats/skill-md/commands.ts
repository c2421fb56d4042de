// The shell commands in the body of a SKILL.md.
import { HOLE } from "../../evidence/script.js";

export interface Snippet {
  readonly text: string;
  readonly line: number;
}

const FENCE = /^([ \t>]{0,40}(?:[-*] |\d+\. )?)(`{3,}|~{3,})[ \t]*([^\s`]*)[^`]*$/;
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

/** The commands that the host runs as it loads the skill, and the shell blocks. `first` is the body's line in its file. */
export function commandsIn(body: string, first: number): { run: Snippet[]; shown: Snippet[] } {
  const [run, shown]: [Snippet[], Snippet[]] = [[], []];
  if (!/!`|```|~~~/.test(body)) return { run, shown };
  const lines = body.split("\n");
  const unset = new Set([...body.matchAll(UNSET)].map(([, name = ""]) => name));
  for (const [index, line] of lines.entries()) {
    if (!line.includes("!`")) continue;
    for (const [, text = ""] of line.matchAll(/(?<![^\s("'*=:])!`([^`]+)`/g)) run.push({ text, line: first + index });
  }
  for (let index = 0; index < lines.length; index++) {
    const [, margin = "", fence, language = ""] = FENCE.exec(lines[index] ?? "") ?? [];
    if (!fence) continue;
    const line = first + index + 1;
    const indent = new RegExp(`^[ \\t${margin.includes(">") ? ">" : ""}]{0,${margin.length}}`);
    const block: string[] = [];
    for (index++; index < lines.length; index++) {
      const content = (lines[index] ?? "").replace(indent, "");
      if (content.trim().startsWith(fence) && /^[`~]+$/.test(content.trim())) break;
      block.push(content);
    }
    if (language.startsWith("!")) run.push({ text: block.join("\n"), line });
    else if (SHELLS.test(language)) shown.push({ text: asExample(block, unset), line });
  }
  return { run, shown };
}
