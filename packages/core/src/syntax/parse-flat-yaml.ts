// Most frontmatter is a few lines of `key: text`, and in a batch the YAML library takes a fifth of the time over those.
import { put } from "./json.js";
import { locator, type Parsed } from "./positions.js";

const OPENING = "---\n";
const MAX_LENGTH = 8192;
const ENTRY = /^([a-z][\w-]{0,63}): ([A-Za-z<][^\p{C}\u2028\u2029]*)$/u;
/** What ends a plain value, or makes it something other than text. */
const NOT_PLAIN = /: | #|[:\s]$|^(true|false|null)$/i;

function scalarOf(text: string): string | boolean | undefined {
  if (text === "true" || text === "false") return text === "true";
  return NOT_PLAIN.test(text) ? undefined : text;
}

/** What `parseYaml` gives for frontmatter with only such lines. Undefined for any other text. */
export function parseFlatYaml(text: string): Parsed | undefined {
  if (text.length > MAX_LENGTH || !text.startsWith(OPENING) || !text.endsWith("\n")) return undefined;
  const data = {};
  const starts = new Map<string, number>();
  let offset = OPENING.length;
  for (const line of text.slice(offset, -1).split("\n")) {
    const [, key, spelling = ""] = ENTRY.exec(line) ?? [];
    const value = scalarOf(spelling);
    if (key === undefined || value === undefined || starts.has(key)) return undefined;
    put(data, key, value);
    starts.set(key, offset);
    offset += line.length + 1;
  }
  return { data, syntax: "yaml", locate: locator(text, data, new Map([[data, starts]])), findings: [] };
}
