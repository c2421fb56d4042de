// The two markers around the generated section of a SKILL.md.
import { refuse } from "../../messages/finding.js";
import { fencesIn, rangeAt } from "../../syntax/markdown.js";

export const START = "<!-- skill sync: start. This section is generated, so write your own text outside it. -->";
export const END = "<!-- skill sync: end -->";

const MARKER = /^[ \t]*<!--\s*skill sync:\s*(start|end|off)\b.*-->\s*$/i;

interface Marker {
  readonly kind: string;
  readonly line: number;
  /** The offsets of its first character, and after its last. */
  readonly from: number;
  readonly to: number;
}

/** The markers, but for those that a code block only shows. */
function markersIn(text: string): Marker[] {
  const markers: Marker[] = [];
  let from = 0;
  for (const [index, content] of text.split(/(?<=\n|\r(?!\n))/).entries()) {
    const kind = MARKER.exec(content)?.[1]?.toLowerCase();
    if (kind) markers.push({ kind, line: index + 1, from, to: from + content.trimEnd().length });
    from += content.length;
  }
  const fences = markers.length > 0 ? fencesIn(text) : [];
  return markers.filter((marker) => !rangeAt(fences, marker.from));
}

/** Where the section lies, with its markers; `off` if the author wants none. Refuses markers that leave it in doubt. */
export function findSection(text: string): { from: number; to: number; line: number } | "off" | undefined {
  const markers = markersIn(text);
  if (markers.some(({ kind }) => kind === "off")) return "off";
  const [start, end, third] = markers;
  if (!start) return undefined;
  const damaged = ({ line }: Marker, message: string, hint: string) =>
    refuse("SECTION_DAMAGED", message, { line, hint });
  if (start.kind !== "start") {
    const hint =
      "put <!-- skill sync: start --> on a line above the generated text, and close any code block before it";
    return damaged(start, "the generated section ends here, but has no start", hint);
  }
  if (end?.kind !== "end")
    return damaged(
      start,
      "the generated section starts here, but has no end",
      `put ${END} on a line below the generated text`,
    );
  if (third)
    return damaged(third, "this marker follows the generated section", "keep one section, and delete the other");
  return { from: start.from, to: end.to, line: start.line };
}

/** The text with the line ends that `other` starts with. */
export function withLineEndsOf(other: string, text: string): string {
  return text.replaceAll("\n", /\r\n?|\n/.exec(other)?.[0] ?? "\n");
}

/** The text with this section in place of the one that it has, else at its end. Every other byte stays. */
export function withSection(text: string, section: string): string {
  const place = findSection(text);
  if (place === "off") return text;
  if (place) {
    const old = text.slice(place.from, place.to);
    const isSame = old.replace(/\r\n?/g, "\n") === section;
    return isSame ? text : text.slice(0, place.from) + withLineEndsOf(old, section) + text.slice(place.to);
  }
  const unclosed = fencesIn(text).find(({ isUnclosed }) => isUnclosed);
  if (unclosed) {
    const message = "this code block is never closed, so it would swallow the generated section";
    refuse("SECTION_DAMAGED", message, { line: unclosed.line - 1, hint: "close it" });
  }
  const gap = /\n\r?\n$/.test(text) ? "" : /[\r\n]$/.test(text) ? "\n" : "\n\n";
  return text + withLineEndsOf(text, `${gap}${section}\n`);
}
