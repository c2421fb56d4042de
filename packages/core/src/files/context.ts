// What the words around a path in Markdown say of it: whether it is run, and whether it is only an example.
import { isShell } from "../evidence/kinds.js";
import { findFrontmatter } from "../syntax/frontmatter.js";
import { codeAt, markdownOf, type Range, rangeAt } from "../syntax/markdown.js";
import type { Mention } from "./mentions.js";

const NEARBY = 300;
const INTERPRETER =
  /\b(python[\d.]*|py|node|bun|deno|tsx|ts-node|(ba|z)?sh|source|ruby|perl|php|pwsh|Rscript|run)( +-[\w=-]+)* +["']?$/;
const COMMAND_START = /(^|[`;|&]|\$\(|\b(sudo|exec|then|do|time))\s*([$%>] +)?(\w+=\S* +)*["']?$/;
const STARTS_IN_CODE =
  /(\b(command|args) *:|(^|\s)\.|\b(if|executable|(run|call|system|Popen|output|exec|spawn)\w*\())\s*$/;
const TOLD_TO_RUN = /\b(run|runs|running|execute|invoke|launch)( the)?( \w+)?:? +[`*]*$/i;

const SAYS_EXAMPLE =
  /\b(e\.g\b|examples?\b|for instance|such as|like\b|might|could|would|if (it|there|present|the|a)\b|optional|hypothetical)|[❌✅]|\b(good|bad)\W*:/i;
const SAYS_MADE =
  /\b(creat|generat|writ(e|es|ing|ten)\b|sav(e|es|ed|ing)\b|add(s|ed|ing)?\b|mov(e|ed)\b|put\b|plac(e|ed)\b|produc|output|scaffold|stor(e|ed)\b|renam|delet|remov|mkdir|touch)/i;
const SAYS_ELSEWHERE = /\b(your|user's|project|repo|repository|codebase|workspace)\b|[`\w]['’]s\s+`?$/i;
/** The description of a skill whose paths are those of the skills or plugins that it helps to write. */
const TEACHES =
  /^description:[\s\S]{0,300}?\b(creat|writ|build|author|develop|scaffold|add|structur)\w*( \S+){0,3} (skill|plugin|hook|slash command)s?\b/im;
const MADE_UP =
  /(^|[/_.-])(foo|bar|baz|xxx|my|your|example|some|path\/to|name|file|filename|script|url|link|todo)([/_.-]|$)/i;
const HEADING_OF_EXAMPLES = /\b(examples?|samples?|mistakes?|anti-patterns?)\b/i;

function lineAround(text: string, { from, to }: Range): { before: string; after: string } {
  const before = text.slice(Math.max(0, from - NEARBY), from).replace(/^.*\n/s, "");
  return { before, after: text.slice(to, to + NEARBY).replace(/\n.*/s, "") };
}

/** True in a block of some language other than the shell's, whose paths are those of the user's code. */
export function isInOtherCode(text: string, { from }: Range): boolean {
  const language = rangeAt(markdownOf(text).blocks, from)?.language ?? "";
  return language !== "" && !language.startsWith("!") && !isShell(language) && !/^(text|txt|plaintext)$/.test(language);
}

/** True where Claude Code itself runs the command or attaches the file, from the user's folder and not the skill's. */
export function isUsedByHost(text: string, mention: Range): boolean {
  if (/(!`[^`]*|@)$/.test(lineAround(text, mention).before)) return true;
  return rangeAt(markdownOf(text).blocks, mention.from)?.language.startsWith("!") ?? false;
}

/** True where an interpreter's name stands before a path, in code or in prose. `run` may be either. */
export function followsInterpreter(text: string, mention: Range): boolean {
  const [, program = "run"] = INTERPRETER.exec(lineAround(text, mention).before) ?? [];
  return program !== "run";
}

/** How the instructions have the file at this path run, if they do. */
export function howRun(
  text: string,
  mention: Range & { readonly text: string },
): "directly" | "by a program" | "as told" | undefined {
  const { before, after } = lineAround(text, mention);
  const mayBeRun = [INTERPRETER, COMMAND_START, TOLD_TO_RUN].some((words) => words.test(before));
  if (!mayBeRun || isInOtherCode(text, mention)) return undefined;
  const code = codeAt(markdownOf(text), mention.from);
  if (code && INTERPRETER.test(before)) return "by a program";
  const isContinued = text.slice(Math.max(0, mention.from - before.length - 2)).startsWith("\\\n");
  if (code && !isContinued && COMMAND_START.test(before)) {
    const hasArguments = /^["']? +[-"'$<[\w]/.test(after) && code.kind === "span";
    const isTyped = isShell(code.language) || mention.text.startsWith("./") || isUsedByHost(text, mention);
    if (hasArguments || isTyped) return "directly";
  }
  return TOLD_TO_RUN.test(before) || INTERPRETER.test(before) ? "as told" : undefined;
}

/** True where a script, a hook or a manifest runs the file at this path, be it in a line of shell or in a list of words. */
export function isRunByCode(text: string, mention: Range): boolean {
  const { before } = lineAround(text, mention);
  if (/^\s*(#|\/\/|\*)/.test(before)) return false;
  const words = before.replace(/[\\"'[,]+/g, " ");
  return INTERPRETER.test(words) || COMMAND_START.test(words) || STARTS_IN_CODE.test(words);
}

/** True for a relative path that the words on its line place in the user's project, or in a folder that `cd` names. */
export function isMeantElsewhere(text: string, mention: Range): boolean {
  const { before, after } = lineAround(text, mention);
  return (
    /\bcd \S/.test(before) ||
    /\b(create|write|add|save)\b[^.]*$/i.test(before) ||
    /\b(your|user's|project)\b/i.test(`${before} ${after}`.replace(/`[^`]*`|--\S+/g, ""))
  );
}

/** True for a SKILL.md about writing skills or plugins. */
export const teachesSkills = (text: string): boolean => TEACHES.test(text.slice(0, findFrontmatter(text)?.end ?? 0));

/** True for a path that may well be made up, or be one that the reader is to create. */
export function mayBeExample(text: string, mention: Mention): boolean {
  const markdown = markdownOf(text);
  const block = rangeAt(markdown.blocks, mention.from);
  if (mention.isPattern || MADE_UP.test(mention.rest) || (block && !isShell(block.language))) return true;
  const { after } = lineAround(text, mention);
  // A sentence may have started on the line above, unless this line starts an item.
  const paragraph = text.slice(Math.max(0, mention.from - NEARBY), mention.from);
  const sentence = paragraph.replace(/^.*((?<!e\.g|i\.e)[.!?]\s|\n\s*(\n|[-*+|#>]|\d+\.|```))/s, "");
  if (/\b(e\.g\b|for (example|instance)|such as)|\bexamples?\W*:|[❌✅]/i.test(sentence)) return true;
  if (mention.isLink) return false;
  const heading = markdown.headings.findLast(({ from }) => from < mention.from);
  if (HEADING_OF_EXAMPLES.test(heading?.text ?? "") || teachesSkills(text)) return true;
  if (block) return howRun(text, mention) === undefined;
  const words = `${sentence} ${after.replace(/[.!?] .*/, "")}`.replace(/`[^`]*`/g, "");
  if (mention.start === undefined && SAYS_ELSEWHERE.test(sentence)) return true;
  return SAYS_EXAMPLE.test(words) || (howRun(text, mention) === undefined && SAYS_MADE.test(sentence));
}
