// The pieces of a Markdown page. GitHub finds mentions, references and addresses in escaped text too, and leaves only
// code alone, so whatever could mean something is set as code.
import { safe } from "./terminal.js";

/** A word between its punctuation. */
const WORD = /^([("']{0,2})(.*?)([)"'.,;:?]{0,3})$/;
const PLAIN = /^[\p{L}\p{M}\p{N}]+(?:['-][\p{L}\p{M}\p{N}]+)*$/u;
/** GitHub links GH-12 to an issue, and a hash to its commit. */
const REFERENCE = /\bgh-\d|\b[\da-f]{7,40}\b/i;

function codeSpan(text: string): string {
  if (text === "") return "";
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longest + 1);
  return longest > 0 ? `${fence} ${text} ${fence}` : fence + text + fence;
}

/** Someone's name, path or value as code. A bar ends a table's cell even within code, so it stands outside. */
export function markdownCode(text: string): string {
  return safe(text).split("|").map(codeSpan).join("&#124;");
}

/** Someone's sentence on one line, with no markup, link or mention in it. It may stand in a table. */
export function markdownText(text: string): string {
  return safe(text).replace(/\S+/g, (whole) => {
    const [, before = "", word = "", after = ""] = WORD.exec(whole) ?? [];
    return PLAIN.test(word) && !REFERENCE.test(word) ? whole : before + markdownCode(word) + after;
  });
}

/** A table whose first row is its head. The cells are Markdown. */
export function markdownTable([head = [], ...rows]: readonly (readonly string[])[]): string[] {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
}

/** Lines that show on a click. The summary is HTML, so it must hold none of users' text. */
export function folded(summary: string, lines: readonly string[]): string[] {
  return [`<details><summary>${summary}</summary>`, "", ...lines, "", "</details>"];
}
