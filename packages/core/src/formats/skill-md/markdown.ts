// Claude Code runs !`command` and fences that open with !, and expands $ARGUMENTS, $0, ${…} and @file in a body.
// Text from a manifest must stay text, so it never reaches the body in those forms.

import { oneLine } from "../../model/text.js";
import { printJson } from "../../syntax/print.js";

const EXPANDED = /\$(?=ARGUMENTS|[\d{])|(?<!\w)@/g;
const MAX_LINE = 100;

/** Someone's text as one line of Markdown that shows just that text. */
export function prose(text: string): string {
  return oneLine(text)
    .replace(/[\\`*[\]<>|~]|&(?=#?\w+;)|(?<!\w)_|^[#+=-]|(?<=^\d+)[.)]/g, "\\$&")
    .replace(EXPANDED, (character) => `&#${character.charCodeAt(0)};`);
}

/** A description without the < and > that Anthropic's upload refuses. */
export function withoutAngleBrackets(text: string): string {
  return text.replaceAll("<", "‹").replaceAll(">", "›");
}

const escaped = (character: string) => `\\u00${character.charCodeAt(0).toString(16)}`;

/** Someone's text as a code span, or as prose where a host would act on it even there. */
export function code(text: string): string {
  const isInert = text === oneLine(text) && text.search(EXPANDED) < 0 && !/^$|`|!$/.test(text);
  return isInert ? `\`${text}\`` : prose(text);
}

/** A fenced block of JSON, on one line where that is short. */
export function jsonBlock(data: unknown): string {
  const line = printJson(data, 0);
  const text = line.length > MAX_LINE ? printJson(data) : line;
  return `\`\`\`json\n${text.replace(EXPANDED, escaped).replaceAll("`", escaped)}\n\`\`\``;
}

/** JSON with nothing in it that a shell, or a host that expands Markdown, would act on inside single quotes. */
export function inertJson(data: unknown): string {
  return printJson(data, 0).replace(/['`$!]|(?<!\w)@/g, escaped);
}

/** The variables that a contract's command may hold, and what an agent has to put in their place. */
export const VARIABLES: Readonly<Record<string, string>> = {
  SKILL_DIR: "the full path of the folder that holds this file",
  WORKDIR: "the full path of the user's working folder",
  INPUT: "the path of the file to read",
  INPUT_DIR: "the path of the folder to read",
  OUTPUT: "the path to write to",
  TMPDIR: "the path of a folder for temporary files",
};

const VARIABLE = /(\$(?:SKILL_DIR|WORKDIR|INPUT_DIR|INPUT|OUTPUT|TMPDIR)\b)/;
const PLAIN = /^[\w./:=,+-]+$/;

const withoutBraces = (argument: string) =>
  argument.replace(/\$\{([A-Z_]+)\}(?!\w)/g, (all, name) => (name in VARIABLES ? `$${name}` : all));

/** The names of the variables in a command. */
export function variablesIn(command: readonly string[]): string[] {
  const parts = command.flatMap((argument) => withoutBraces(argument).split(VARIABLE));
  return parts.filter((part) => VARIABLE.test(part)).map((part) => part.slice(1));
}

/** One argument for a shell. A variable stands in double quotes, as a path may hold a space. */
function shellWord(argument: string): string {
  const parts = withoutBraces(argument).split(VARIABLE).filter(Boolean);
  if (PLAIN.test(argument)) return argument;
  if (parts.every((part) => VARIABLE.test(part) || PLAIN.test(part))) return `"${parts.join("")}"`;
  return parts.map((part) => (VARIABLE.test(part) ? `"${part}"` : `'${part.replaceAll("'", "'\\''")}'`)).join("");
}

/** A command as a shell line, or as its list of arguments where no line could hold it safely. */
export function commandBlock(command: readonly string[]): string {
  const line = command.map(shellWord).join(" ");
  const isSafe = line.search(EXPANDED) < 0 && !/[`\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u.test(line);
  return isSafe ? `\`\`\`sh\n${line}\n\`\`\`` : `Its arguments, for a call without a shell:\n\n${jsonBlock(command)}`;
}
