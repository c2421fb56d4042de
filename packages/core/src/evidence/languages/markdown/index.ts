// The reader of Markdown: the commands that it shows an agent, in blocks and in spans of code.
import { type Code, fencesIn, markdownOf, spansIn } from "../../../syntax/markdown.js";
import { changed } from "../../changed.js";
import { isShell } from "../../kinds.js";
import { withoutPlaceholders, withReservedHosts } from "../../placeholders.js";
import type { Script } from "../../script.js";
import { ofVariable, trace } from "../../traces.js";
import { recordSnippets, type Snippet } from "../shell/index.js";
import { isLikelyCommand } from "./likely.js";

const PLAIN = /^(|text|txt|plain|plaintext|powershell|pwsh|ps1|cmd|bat|batch|fish)$/i;
const TELLS = /\b(run|execute)( (it|this|with|via))?:?\s+[*_]*$/i;
/** The same before any backtick of a paragraph, or one that starts it. A backtick is much quicker to find than a word. */
const MAY_TELL = /`(?<=(\b(run|execute)( \w+)?:?\s+[*_]*|^[\s*_]*)`)/i;
const FORBIDS =
  /\b(never|do not|don['’]t|must not|avoid|instead of|rather than)[*_]*( (run|us|call|execut)\w*)?:?\s+(`[^`]*`,?( n?or)?\s+)*[*_]*$/i;
const PROMPT = /^\s*(?:[\w.-]+@[\w.-]+\S*)?[$%❯] (?=[a-z./"$(]|[A-Z_]+=)/;
/** `<file>`, `{{name}}` and `{name}`, which the reader fills in. */
const PLACEHOLDER =
  /(?<!<)<[a-zA-Z](?:[\w .,:/|='-]{0,60}[\w.])?>|(?<!\$)\{\{[^{}\n]{1,60}\}\}|(?<![$%])\{[a-zA-Z][\w-]{0,60}\}/g;
/** How the generated section tells the reader to fill a variable in. */
const UNSET = /Nothing sets `\$(\w+)`: replace it/g;

/** The lines that have a prompt or look like a command. The others are left empty, so that every line keeps its number. */
function typedLines(lines: readonly string[], script: Script): readonly string[] {
  let isContinued = false;
  return lines.map((line) => {
    const isTyped = isContinued || PROMPT.test(line) || isLikelyCommand(line, script);
    isContinued = isTyped && /(\\|\||&&)$/.test(line);
    return isTyped ? line.replace(PROMPT, "").replace(/^> /, "") : "";
  });
}

function asExample(lines: readonly string[], unset: ReadonlySet<string>): string {
  // An ellipsis, an option by itself and a slash command are no programs.
  const commands = lines.map((line, index) =>
    /^\s*(\.\.\.|…|--?\w|\/[\w:-]+(\s|$))/.test(line) && !lines[index - 1]?.endsWith("\\") ? `: ${line}` : line,
  );
  return withReservedHosts(commands.join("\n"))
    .replace(PLACEHOLDER, (name) => trace(/skill|base_?dir/i.test(name) ? "skill" : "given"))
    .replace(/\$(\w+)/g, (variable, name) => (unset.has(name) ? ofVariable(name) : variable));
}

function commandInSpan({ text, from }: Code, markdown: string, script: Script): string[] {
  const before = markdown.slice(Math.max(0, from - 200), from);
  // One with three backticks is read as a fence.
  if (markdown.startsWith("```", from) || FORBIDS.test(before)) return [];
  const command = text
    .replace(/^\$ /, "")
    .replaceAll("\\|", "|")
    .replace(/\n[\s>]*/g, " ");
  return isLikelyCommand(command, script, TELLS.test(before)) ? [command] : [];
}

function linesOf(code: Code, markdown: string, script: Script): readonly string[] {
  if (code.kind === "span") return commandInSpan(code, markdown, script);
  const lines = code.text.split("\n");
  if (isShell(code.language) && !lines.some((line) => PROMPT.test(line))) return lines;
  return isShell(code.language) || PLAIN.test(code.language) ? typedLines(lines, script) : [];
}

/** The spans and indented blocks. Parsing is slow, so it waits for a piece of the text that may be a command. */
function looseCodeIn(text: string, script: Script): Code[] {
  if (!["`", "    ", "\t"].some((sign) => text.includes(sign))) return [];
  const mayBeCommand = (piece: string) => piece.startsWith("$ ") || isLikelyCommand(piece, script);
  const mayHaveCommand = (paragraph: string) =>
    paragraph.includes("`") && (MAY_TELL.test(paragraph) || paragraph.split("`").slice(1, -1).some(mayBeCommand));
  const markdown = markdownOf(text);
  return [...spansIn(markdown, mayHaveCommand), ...markdown.blocks.filter(({ kind }) => kind === "indented")];
}

/** Takes down the commands that a Markdown text shows. `first` is its line in the script's file. */
export function readMarkdown(script: Script, text = script.text, first = 1): void {
  const unset = new Set([...text.matchAll(UNSET)].map(([, name = ""]) => name));
  const snippets = [...fencesIn(text), ...looseCodeIn(text, script)]
    .sort((a, b) => a.from - b.from)
    .map((code) => ({ lines: linesOf(code, text, script), line: first + code.line - 1 }))
    .filter(({ lines }) => lines.some((line) => line.trim() !== ""))
    .map(({ lines, line }): Snippet => ({ text: asExample(lines, unset), line }));
  recordSnippets(snippets, changed(script, { record: withoutPlaceholders(script.record) }), "example");
}
