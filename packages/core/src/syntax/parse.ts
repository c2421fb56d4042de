import { type Finding, findingsOf, refuse, SkillError, warn } from "../messages/finding.js";
import { findFrontmatter, parseMarkdown } from "./frontmatter.js";
import { checkedCopy, isTooLarge, TOO_LARGE } from "./limits.js";
import { parseJson } from "./parse-json.js";
import { parseYaml, type StaysText } from "./parse-yaml.js";
import { type Parsed, placed } from "./positions.js";

/** The text without a byte-order mark, and with Unix line ends. */
export function normalized(text: string): string {
  const unmarked = text.startsWith("\uFEFF") ? text.slice(1) : text;
  return unmarked.includes("\r") ? unmarked.replace(/\r\n?/g, "\n") : unmarked;
}

function syntaxOf(text: string, file = ""): Parsed["syntax"] {
  if (/\.(md|markdown)$/i.test(file)) return "markdown";
  if (/\.ya?ml$/i.test(file)) return "yaml";
  if (/\.json[c5]?$/i.test(file) || /^\s*[{[/]/.test(text)) return "json";
  return findFrontmatter(text) ? "markdown" : "yaml";
}

/** `name: 404` and `version: 1.10` are text in every format; only a whole number can be a numeric version. */
const isNameOrVersion: StaysText = (keys, source) => {
  const [key = ""] = keys.length === 1 || (keys.length === 2 && keys[0] === "skill") ? keys.slice(-1) : [];
  return key === "name" || (key.endsWith("version") && !/^\d+$/.test(source));
};

export interface ParseOptions {
  /** Names the document in findings; its extension tells the syntax. */
  readonly file?: string;
  /** A name, or the function that turns text of another syntax into data. */
  readonly syntax?: "json" | "yaml" | "markdown" | ((text: string) => unknown);
  readonly staysText?: StaysText;
}

/** Adds the findings on how a Markdown file was saved, which its normalized text no longer shows. */
function asSaved(parsed: Parsed, source: string): Parsed {
  const faults: Finding[] = [];
  if (source.startsWith("\uFEFF")) {
    const message = "the file starts with a byte-order mark, which hides the frontmatter from some hosts";
    faults.push(warn("FM_BOM", message, undefined, "save it as UTF-8 without one"));
  }
  if (/^\uFEFF?---[ \t]*\r[^\r\n]/.test(source)) {
    const message = "the lines end in a carriage return alone, which hides the frontmatter from hosts";
    faults.push(warn("FRONTMATTER_MISSING", message, undefined, "save it with Unix or Windows line ends"));
  }
  if (faults.length === 0) return parsed;
  return { ...parsed, findings: [...faults.map((fault) => ({ ...fault, line: 1, column: 1 })), ...parsed.findings] };
}

function parseText(source: string, { file, syntax: given, staysText = isNameOrVersion }: ParseOptions): Parsed {
  if (isTooLarge(source)) refuse("LIMIT", TOO_LARGE);
  const text = normalized(source);
  if (!text.trim()) refuse("SYNTAX", "the document is empty", { line: 1, column: 1 });
  if (text.slice(0, 4).includes("\0"))
    refuse("ENCODING", "this is not UTF-8 text", { line: 1, hint: "save the file as UTF-8" });
  if (/^\s*```/.test(text))
    refuse("SYNTAX", "the document is inside a Markdown code fence", { line: 1, hint: "remove the ``` lines" });
  const syntax = given ?? syntaxOf(text, file);
  if (typeof syntax === "function")
    return { data: checkedCopy(syntax(text)), syntax: "custom", locate: () => undefined, findings: [] };
  if (syntax === "markdown") return asSaved(parseMarkdown(text), source);
  return syntax === "json" ? parseJson(text) : parseYaml(text, staysText);
}

/** Reads JSON, JSON with comments, YAML or Markdown from text, or takes data as it is. Refuses what is broken. */
export function parse(document: unknown, options: ParseOptions = {}): Parsed {
  const nowhere = { file: options.file, locate: () => undefined };
  try {
    if (typeof document !== "string") {
      return { data: checkedCopy(document), syntax: "json", locate: nowhere.locate, findings: [] };
    }
    const parsed = parseText(document, options);
    return { ...parsed, findings: placed(parsed.findings, nowhere) };
  } catch (thrown) {
    throw new SkillError(placed(findingsOf(thrown), nowhere));
  }
}
