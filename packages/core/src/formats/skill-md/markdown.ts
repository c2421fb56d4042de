// Claude Code runs !`command` and fences that open with !, and expands $ARGUMENTS, $0, ${…} and @file in a body.
// Text from a manifest must stay text, so it never reaches the body in those forms.

import { oneLine } from "../../model/text.js";
import { printJson } from "../../syntax/print.js";

const EXPANDED = /\$(?=ARGUMENTS|[\d{])|(?<!\w)@/g;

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

/** A fenced block of JSON. */
export function jsonBlock(data: unknown, indent = 2): string {
  const escaped = (character: string) => `\\u00${character.charCodeAt(0).toString(16)}`;
  return `\`\`\`json\n${printJson(data, indent).replace(EXPANDED, escaped).replaceAll("`", escaped)}\n\`\`\``;
}

/** A command as a shell line where it needs no quoting, else as its list of arguments. */
export function commandBlock(command: readonly string[]): string {
  const isPlain = command.every((argument) =>
    /^(\$(SKILL_DIR|WORKDIR|INPUT|INPUT_DIR|OUTPUT)\b|[\w./:=,+-])[\w./:=,+-]*$/.test(argument),
  );
  return isPlain ? `\`\`\`sh\n${command.join(" ")}\n\`\`\`` : jsonBlock(command, 0);
}
