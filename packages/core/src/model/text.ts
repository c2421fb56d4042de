/** For a class in a pattern: what `\p{Cc}` stands for. That spelling loads Unicode's tables, which slows every start. */
export const CONTROLS = String.raw`\0-\x1f\x7f-\x9f`;

const BLANKS = new RegExp(`[\\s${CONTROLS}]+`, "g");

/** The length in code points, which is how every format counts. */
export function lengthOf(text: string): number {
  return text.length - (text.match(/[\uD800-\uDBFF]/g)?.length ?? 0);
}

/** Text of at most `limit` code points, cut at the end of a sentence, else of a word. */
export function shorten(text: string, limit: number): string {
  if (lengthOf(text) <= limit) return text;
  const start = (count: number) => [...text.trimStart().slice(0, count * 2)].slice(0, count).join("");
  const [sentences] = /^.{20,}(?:(?<!\b(?:e\.g|i\.e|vs))[.!?](?=\s)|[。！？](?=.))/s.exec(start(limit + 1)) ?? [];
  const [words] = /^.{20,}\S(?=\s)/s.exec(start(limit)) ?? [];
  return sentences ?? `${words ?? start(limit - 1)}…`;
}

/** The text on one line, without control characters. */
export function oneLine(text: string): string {
  return text.replace(BLANKS, " ").trim();
}

/** The text without surrounding space, or undefined if that leaves nothing. */
export function trimmed(text: unknown): string | undefined {
  return (typeof text === "string" && text.trim()) || undefined;
}
