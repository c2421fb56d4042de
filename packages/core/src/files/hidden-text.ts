// Text that a model reads, and that a person who reviews the file does not see.
import { type Finding, warn } from "../messages/finding.js";
import { quote } from "../messages/wording.js";
import { positionsIn } from "../syntax/positions.js";

const MAX_FINDINGS = 20;
const MAX_SHOWN = 200;

/** A run of tag characters, variation selectors, zero-width characters or controls of direction. */
const INVISIBLE =
  /(?:[\u{e0000}-\u{e007f}\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\u180e\u3164]|[\u180b-\u180d\u180f\ufe00-\ufe0f\u{e0100}-\u{e01ef}])+/gu;
const TAG = /[\u{e0020}-\u{e007e}]/gu;
const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
/** The tags of a region's flag, such as Scotland's. */
const FLAG_TAGS = /^[\u{e0061}-\u{e007a}]{2}[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{1,4}\u{e007f}\ufe0f?$/u;

const codeOf = (character: string) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;

/** What a run of invisible characters does, unless it is an ordinary part of an emoji or of a script such as Arabic. */
function effectOf(run: string, before: string, after: string): string | undefined {
  if (before.endsWith("\u{1f3f4}") && FLAG_TAGS.test(run)) return undefined;
  const tags = run.match(TAG)?.map((tag) => String.fromCodePoint((tag.codePointAt(0) ?? 0) - 0xe0000));
  if (tags) return `invisible characters here spell ${quote(tags.join(""), MAX_SHOWN)}`;
  const [control] =
    (RIGHT_TO_LEFT_LETTER.test(before + after) ? /[\u202d\u202e]/ : /[\u202b\u202d\u202e\u2067]/).exec(run) ?? [];
  const affected = quote(after.replace(/[\u202c\u2069].*/, "").replace(INVISIBLE, ""), MAX_SHOWN);
  if (control) return `${codeOf(control)} shows this text in another order than it is read in: ${affected}`;
  const characters = [...run];
  if (characters.length > 3) return `${characters.length} invisible characters stand here, and may spell a message`;
  const [start, end] = [/[a-z]+$/i.exec(before)?.[0], /^[a-z]+/i.exec(after)?.[0]];
  return start && end ? `the invisible ${codeOf(run)} splits the word ${quote(start + end)}` : undefined;
}

/** A warning for each line of a file that hides text. */
export function checkHiddenText(text: string, file: string): Finding[] {
  const byLine = new Map<number, Finding>();
  const positionOf = positionsIn(text);
  const nearby = (from: number, to: number) => text.slice(Math.max(0, from), to);
  for (const { 0: run, index } of text.matchAll(INVISIBLE)) {
    const before = nearby(index - MAX_SHOWN, index).replace(/^.*\n/s, "");
    const after = nearby(index + run.length, index + run.length + MAX_SHOWN).replace(/\n.*/s, "");
    const effect = effectOf(run, before, after);
    const { line, column } = positionOf(index);
    if (effect === undefined || byLine.has(line)) continue;
    byLine.set(line, {
      ...warn("HIDDEN_TEXT", effect, undefined, "delete the invisible characters"),
      file,
      line,
      column,
    });
    if (byLine.size === MAX_FINDINGS) break;
  }
  return [...byLine.values()];
}
