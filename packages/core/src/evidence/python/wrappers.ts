// Libraries whose calls start a program.
import { HOLE } from "../script.js";

/** By a pattern for the dotted name. `$1` is a part of that name. */
const WRAPPERS: readonly (readonly [RegExp, string])[] = [
  [/^(?:sh|plumbum\.cmd)\.([a-z]\w*)$/, "$1"],
  [/^(?:sh\.Command|plumbum\.local)$/, HOLE],
  [/^(?:sh\.git|git\.(?:Repo|Git|cmd)\b.*)\.(push|pull|fetch|clone|commit|add|checkout|merge|reset)$/, "git $1"],
  [/^(?:sh\.git\..*|git\.(?:Repo|Git|cmd\.Git))$/, "git status"],
  [/^ffmpeg\.(?:.*\.)?run(?:_async)?$/, "ffmpeg"],
  [/^ffmpeg\.probe$/, "ffprobe"],
  [/^pytesseract\.(?:pytesseract\.)?image_to_\w+$/, "tesseract"],
  [/^pypandoc\.convert_\w+$/, "pandoc"],
  [/^pdfkit\.from_\w+$/, "wkhtmltopdf"],
];

/** The first words of the command that a call of this name starts. */
export function wrappedCommand(name: string): string[] | undefined {
  const row = WRAPPERS.find(([pattern]) => pattern.test(name));
  return row && name.replace(row[0], row[1]).split(" ");
}
