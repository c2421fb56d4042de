// The first release of create-skill wrote its part of SKILL.md without markers.
import { END, findSection, START, withLineEndsOf } from "../formats/skill-md/section.js";

const sampleText = (command: string, aboutServer = "") => `\
Run the commands below from the folder of this file. Each takes its input as one JSON argument, or on standard input,
and prints JSON. Exit code 2 means that the input was wrong: read standard error, correct the input and try again.
${aboutServer}
## count-words

Counts the words of a text and lists the most frequent.

\`\`\`sh
${command} '{"text":"To be, or not to be","top":2}'
\`\`\`

Input:

- **text** (string, required): The text to count.
- **top** (integer, optional, default 3): How many frequent words to list.

Output:

- **words** (integer, required): The number of words.
- **frequent** (array, required): Words in lower case, the most frequent first.`;

const SAMPLE_TEXTS = [
  sampleText("node scripts/run.mjs"),
  sampleText(
    "node scripts/run.mjs",
    "If this skill's MCP server is connected, call its tool of the same name instead.\n",
  ),
  sampleText("python3 scripts/run.py"),
];

/** A SKILL.md with the two markers in place of that part, if nobody has edited it. Any other text may be the author's. */
export function withMarkers(text: string): string {
  if (findSection(text)) return text;
  const lineEnd = withLineEndsOf(text, "\n");
  const found = SAMPLE_TEXTS.map((sample) => withLineEndsOf(text, `\n${sample}\n`)).find((sample) =>
    text.includes(sample),
  );
  return found ? text.replace(found, ["", START, END, ""].join(lineEnd)) : text;
}
