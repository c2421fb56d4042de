// Patterns in manifests are often written for Python, whose dialect the reference implementation reads.

/** An escape, a class or the start of a special group. Escapes and classes are taken whole, so their text is left alone. */
const PIECE = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?P<|\(\?P=\w+\)|\(\?#[^)]*\)/gs;
const PIECE_OR_BLANK = new RegExp(`${PIECE.source}|(\\s+|#[^\\n]*)`, "gs");

function translated(piece: string): string {
  if (piece === "\\A") return "(?<![^])";
  if (piece === "\\Z") return "(?![^])";
  if (piece === "(?P<") return "(?<";
  if (piece.startsWith("(?P=")) return `\\k<${piece.slice(4, -1)}>`;
  return piece.startsWith("(?#") ? "" : piece;
}

/** A pattern of JavaScript's, or of Python's with its leading flags, named groups, `\A` and `\Z`. Throws for any other. */
export function toRegExp(pattern: string, flags = ""): RegExp {
  const [lead = ""] = /^(?:\(\?[aimsux]+\))+/.exec(pattern) ?? [];
  const body = pattern.slice(lead.length);
  const terse = lead.includes("x") ? body.replace(PIECE_OR_BLANK, (piece, blank) => (blank ? "" : piece)) : body;
  const source = terse.replace(PIECE, translated);
  const inline = ["i", "m", "s"].filter((flag) => lead.includes(flag)).join("");
  try {
    return new RegExp(source, flags + inline);
  } catch {
    // JavaScript's Unicode mode refuses escapes, such as `\-`, that other languages' patterns use freely.
    return new RegExp(source, inline);
  }
}
