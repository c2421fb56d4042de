import { Document, Scalar, visit } from "yaml";
import { type Finding, findingsOf, refuse, unlessRefused, warn } from "../messages/finding.js";
import { quote } from "../messages/wording.js";
import { readBareValue } from "./bare-value.js";
import { editYaml } from "./edit-yaml.js";
import { asText, compact, type Data, equal, isData, own, unique } from "./json.js";
import { fencesIn } from "./markdown.js";
import { parseYaml } from "./parse-yaml.js";
import { below } from "./pointer.js";
import { type Parsed, positionsIn } from "./positions.js";

// As data, a Markdown file is its frontmatter plus `body`. A frontmatter key of that name steps aside.
const DISPLACED_BODY = "body (frontmatter)";
const OPENING = /^\s*---[ \t]*\n/;
const CLOSING = /\n---[ \t]*(?:\n|$)/g;
const ENTRY = /^( *)([\w.-]+):[ \t]+(\S.*)$/;

/** Where the frontmatter ends and the body starts, if `text` has frontmatter. */
export function findFrontmatter(text: string): { end: number; body: number } | undefined {
  const opening = OPENING.exec(text);
  if (!opening) return undefined;
  CLOSING.lastIndex = opening[0].length - 1;
  const closing = CLOSING.exec(text);
  return closing ? { end: closing.index + 1, body: closing.index + closing[0].length } : undefined;
}

/** The offset of a `---` within the frontmatter, at which Claude Code ends that. */
export function innerDashesIn(text: string): number | undefined {
  const at = text.indexOf("---", OPENING.exec(text)?.[0].length);
  return at >= 0 && at < (findFrontmatter(text)?.end ?? 0) ? at : undefined;
}

/** True when a skill's frontmatter stands further down. Two rules in prose have no name or description between them. */
function hasLateFrontmatter(text: string): boolean {
  const start = text.search(/(?<=\n|-->)---[ \t]*\n/);
  const parts = start < 0 ? undefined : findFrontmatter(text.slice(start));
  if (!parts || fencesIn(text.slice(0, start)).length > 0) return false;
  return /^["']?(name|description)["']?[ \t]*:/m.test(text.slice(start, start + parts.end));
}

function refuseWithoutFrontmatter(text: string): never {
  const isOpened = OPENING.test(text);
  if (isOpened || !hasLateFrontmatter(text)) {
    const cause = isOpened ? "the frontmatter has no closing --- line" : "the file has no frontmatter";
    const hint = "start the file with a name and a description between two --- lines";
    refuse("FRONTMATTER_MISSING", cause, { line: 1, column: 1, hint });
  }
  const start = text.search(/\S/);
  const above = text.slice(start, text.indexOf("\n", start));
  const what = above.startsWith("<!--") ? "comment" : "text";
  return refuse("FRONTMATTER_MISSING", `the ${what} ${quote(above)} stands above the frontmatter`, {
    ...positionsIn(text)(start),
    hint: "move it below the frontmatter: hosts look for the opening --- on the very first line",
  });
}

/** Parses Markdown with YAML frontmatter. Numbers stay text, as every value that the format defines is text. */
export function parseMarkdown(text: string): Parsed {
  const parts = findFrontmatter(text);
  if (!parts) refuseWithoutFrontmatter(text);
  const head = text.slice(0, parts.end);
  const { data, locate, findings } = parseLeniently(head).parsed;
  if (!isData(data)) refuse("FRONTMATTER_MISSING", "the frontmatter holds no `key: value` lines", { line: 1 });

  const body = text.slice(parts.body);
  const afterHead = () => ({ line: head.split("\n").length + 1, column: 1 });
  const preamble = warn("FRONTMATTER_LATE", "hosts look for the opening --- on the very first line");
  // Node 20 gives each object that starts with a spread and gains a key a shape of its own, which slows all its readers.
  const fields = Object.assign(compact(data), { [DISPLACED_BODY]: data.body, body: body.trim() ? body : undefined });
  return {
    data: compact(fields),
    syntax: "markdown",
    locate: (pointer) => (pointer === "/body" ? afterHead() : locate(pointer)),
    findings: text.startsWith("---") ? findings : [{ ...preamble, line: 1, column: 1 }, ...findings],
  };
}

/** Where the specification wants text, and a host's YAML reader would give it a number. */
const WANTS_TEXT = /^\/(name|description|license|compatibility|allowed-tools|metadata\/[^/]+)$/;

function parseFields(yaml: string): Parsed {
  const numbers: Finding[] = [];
  const parsed = parseYaml(yaml, (keys, source) => {
    const pointer = below("", ...keys);
    const message = `YAML reads ${source} as a number, and \`${keys.join(".")}\` must be text`;
    if (WANTS_TEXT.test(pointer)) numbers.push(warn("FM_NOT_TEXT", message, pointer, "put it in quotes"));
    return true;
  });
  const findings = numbers.map((finding) => ({ ...finding, ...parsed.locate(finding.pointer ?? "") }));
  return { ...parsed, findings: [...parsed.findings, ...findings] };
}

/** `head` is the YAML that was parsed in the end. */
function parseLeniently(head: string): { parsed: Parsed; head: string } {
  try {
    return { parsed: parseFields(head), head };
  } catch (thrown) {
    if (findingsOf(thrown)[0]?.code === "LIMIT") throw thrown;
    const repaired = quoteBareValues(head.split("\n"));
    const parsed = parseFields(repaired.text);
    return { parsed: { ...parsed, findings: [...repaired.findings, ...parsed.findings] }, head: repaired.text };
  }
}

/** Puts quotes around each value that is invalid without them. Every line keeps its number, and its comment. */
function quoteBareValues(lines: string[]): { text: string; findings: Finding[] } {
  const findings: Finding[] = [];
  for (let i = 0, end = 1; i < lines.length; i = end++) {
    const [line = "", indent = "", key = "", value] = ENTRY.exec(lines[i] ?? "") ?? [];
    if (value === undefined || value.startsWith("#")) continue;
    while (lines[end]?.startsWith(`${indent} `) || lines[end] === "") end++;
    const further = lines.slice(i + 1, end);
    const { text, comments } = readBareValue(key, [value, ...further]);
    if (isMeantAsYaml(text.replaceAll("\n", " ")) || isValid([line, ...further].join("\n"))) continue;
    for (const [offset, comment] of comments.entries()) lines[i + offset] = comment;
    lines[i] = `${indent}${key}: ${JSON.stringify(text)}${comments[0]}`;
    const message = `the value of \`${key}\` is not valid YAML without quotes, and some hosts skip such a file`;
    const place = { line: i + 1, column: line.length - value.length + 1 };
    findings.push({ ...warn("YAML_UNQUOTED", message, undefined, "put the value in quotes"), ...place });
  }
  return { text: lines.join("\n"), findings };
}

/** A block, an alias, or text with a broken quote or bracket: more quotes would change what the author meant. */
function isMeantAsYaml(text: string): boolean {
  return /^([|>][-+\d]*( |$)|\*[\w-]+$|"[^"]*$|'[^']*$|".*"$|'.*'$|\[[^\]]*$|\{[^}]*$)/.test(text);
}

function isValid(entry: string): boolean {
  try {
    return isData(parseFields(entry).data);
  } catch {
    return false;
  }
}

// The official validator ends the frontmatter at any `---`, and YAML 1.1 readers refuse or fold these characters.
const NEEDS_ESCAPE = /---|[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** The text of a Markdown file, with each frontmatter value on one line. */
export function printMarkdown({ body, [DISPLACED_BODY]: displaced, ...fields }: Data): string {
  const document = new Document({ ...fields, body: displaced }, { compat: "yaml-1.1", aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value !== "string") return;
      const isDelicate = /[\n\t]|^(=|<<)$/.test(node.value) || node.value.search(NEEDS_ESCAPE) >= 0;
      if (isDelicate) node.type = Scalar.QUOTE_DOUBLE;
    },
  });
  const yaml = document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
  const escaped = yaml.replace(NEEDS_ESCAPE, (found) =>
    found === "---" ? "\\x2d-\\x2d" : `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `---\n${escaped}---\n${asText(body) ?? ""}`;
}

/**
 * The text of a Markdown file with other data, and with valid YAML from its first line on. Only the entries that differ
 * are written anew, and those of the keys `requoted`. Where that cannot give the data, as with aliases, all of them are.
 */
export function editFrontmatter(text: string, wanted: Data, requoted: readonly string[] = []): string {
  const parts = findFrontmatter(text) ?? refuseWithoutFrontmatter(text);
  const { head, parsed } = parseLeniently(text.slice(0, parts.end).trimStart());
  const { data } = parsed;
  const keys = unique([...Object.keys(data as Data), ...Object.keys(wanted)]).filter((key) => key !== "body");
  const differing = keys.filter((key) => requoted.includes(key) || !equal(own(data, key), own(wanted, key)));
  const edit = () =>
    differing.reduce((yaml, key) => editYaml(yaml, [key], own(wanted, key)), head) + text.slice(parts.end);
  const edited = edit();
  return equal(
    unlessRefused(() => parseMarkdown(edited).data),
    wanted,
  )
    ? edited
    : printMarkdown(wanted);
}
