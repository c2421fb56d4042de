// What an author meant by a value of the frontmatter that is not valid YAML without quotes.

/** The keys whose value is for people to read. There a `#` is likelier text, as in "fix #12", than a comment. */
const PROSE_KEYS = ["description", "when_to_use", "argument-hint", "compatibility", "short-description"];

/** A part in brackets or quotes, whose `#` is text as in `Bash(git commit -m #1)`, or else the start of a comment. */
const ENCLOSED_OR_COMMENT = /\((?:[^()]|\([^()]*\)){0,1000}\)|\[[^[\]]*\]|"[^"]*"|(?<!\w)'[^']*'|(?<!\S)#/g;

/** Where a line's comment starts, or its length if it has none. */
function commentStart(key: string, line: string): number {
  if (PROSE_KEYS.includes(key)) return /^\s*#(\s|$)/.test(line) ? line.indexOf("#") : line.length;
  return [...line.matchAll(ENCLOSED_OR_COMMENT)].find(([found]) => found === "#")?.index ?? line.length;
}

/**
 * The text of a value's lines, folded as YAML does it: a blank line is a line break, and any other break a space.
 * `comments` has, for each line, its comment with the white space before it, or "".
 */
export function readBareValue(key: string, lines: readonly string[]): { text: string; comments: string[] } {
  const comments: string[] = [];
  let text = "";
  let breaks = "";
  for (const line of lines) {
    const start = commentStart(key, line);
    const words = line.slice(0, start).trimEnd();
    comments.push(start < line.length ? line.slice(words.length) : "");
    if (line.trim() === "") breaks += "\n";
    if (words === "") continue;
    text += (breaks || " ") + words.trimStart();
    breaks = "";
  }
  return { text: text.trimStart(), comments };
}
