// The values of a SKILL.md's frontmatter that its contract states too.

import { isAlias, isMap, isScalar, parseDocument } from "yaml";
import { withLineEndsOf } from "../formats/skill-md/section.js";
import type { Finding } from "../messages/finding.js";
import { refuse, warn } from "../messages/finding.js";
import { asText, asTexts, type Data, own } from "../syntax/json.js";
import { keepingLatest } from "../syntax/kept.js";
import { printJson } from "../syntax/print.js";

const HEAD = /^(\s*---[ \t]*(?:\r\n?|\n))(.*?)^---[ \t]*$/ms;
/** `MIT` or `MIT OR Apache-2.0`. "See LICENSE.txt" is the author's prose. */
const LICENSE_ID = /^[\w.+()-]+( (AND|OR|WITH) [\w.+()-]+)*$/;
/** Text that every YAML reader takes for text without quotes. */
const PLAIN = /^(?!(y|n|yes|no|on|off|true|false|null)$)([a-z][\w.]*(-[\w.]+)*|\d+\.\d+\.\d+)$/i;

/** The frontmatter as YAML, and the offset at which it starts. Refuses one that hosts could not read. */
export const frontmatterOf = keepingLatest((text) => {
  const match = HEAD.exec(text);
  if (match?.index !== 0) {
    const hint = "start the file with a name and a description between two --- lines";
    refuse("FRONTMATTER_MISSING", "the file has no frontmatter", { line: 1, hint });
  }
  const [, opening = "", source = ""] = match;
  const document = parseDocument(source.replace(/\r(?!\n)/g, "\n"), { schema: "failsafe", prettyErrors: false });
  const [fault] = document.errors;
  if (fault) {
    const line = text.slice(0, opening.length + fault.pos[0]).split(/\r\n?|\n/).length;
    const hint = 'a value with ": " in it needs quotes';
    refuse("SYNTAX", `the frontmatter is not valid YAML: ${fault.message}`, { line, hint });
  }
  if (!isMap(document.contents))
    refuse("FRONTMATTER_MISSING", "the frontmatter holds no `key: value` lines", { line: 1 });
  return { document, source, start: opening.length };
});

/** The text at these keys of the frontmatter. */
export function fieldOf(text: string, keys: readonly string[]): string | undefined {
  const { document } = frontmatterOf(text);
  const node = document.getIn(keys, true);
  const value = isAlias(node) ? node.resolve(document) : node;
  return isScalar(value) ? asText(value.value)?.trim() : undefined;
}

/** The official validator ends the frontmatter at any `---`. */
function scalarFor(value: string): string {
  return PLAIN.test(value) ? value : printJson(value, 0).replaceAll("---", "\\x2d-\\x2d");
}

/** The text with another value at these keys, if it has one there. Every other byte stays. */
export function withField(text: string, keys: readonly string[], value: string | undefined): string {
  const { document, start } = frontmatterOf(text);
  const node = document.getIn(keys, true);
  if (value === undefined || !(isScalar(node) || isAlias(node)) || fieldOf(text, keys) === value.trim()) return text;
  const [from = 0, to = 0] = node.range ?? [];
  const [before, old] = [text.slice(0, start + from), text.slice(start + from, start + to).trimEnd()];
  const after = text.slice(before.length + old.length);
  const isQuoted = /^["']/.test(old) && PLAIN.test(value);
  const scalar = isQuoted ? `${old[0]}${value}${old[0]}` : scalarFor(value);
  return `${before}${/\s$/.test(before) ? "" : " "}${scalar}${after.startsWith("#") ? " " : ""}${after}`;
}

/** The text with the contract's name, and with its version, licence and authors where the frontmatter has those. */
export function withIdentity(text: string, { skill }: Data): string {
  const [name, version, license] = ["name", "version", "license"].map((key) => asText(own(skill, key)));
  const author = asTexts(own(skill, "authors"))?.join(", ") || undefined;
  const { document, start } = frontmatterOf(text);
  let result = text;
  if (name && !document.has("name"))
    result = text.slice(0, start) + withLineEndsOf(text, `name: ${scalarFor(name)}\n`) + text.slice(start);
  result = withField(result, ["name"], name);
  if (LICENSE_ID.test(fieldOf(text, ["license"]) ?? "")) result = withField(result, ["license"], license);
  for (const holder of [[], ["metadata"]]) {
    result = withField(result, [...holder, "version"], version);
    result = withField(result, [...holder, "author"], author);
  }
  return result;
}

/** A licence or an author that only the frontmatter names. It may never have been in the contract, so it is not deleted. */
export function checkLeftOver(text: string, { skill }: Data): Finding[] {
  const leftOver = (field: string, key: string) => {
    const hint = `delete it here, or give it as \`skill.${key}\` in the contract`;
    return warn("MANIFESTS_DISAGREE", `the frontmatter has \`${field}\`, and the contract has none`, undefined, hint);
  };
  const findings: Finding[] = [];
  if (!own(skill, "license") && LICENSE_ID.test(fieldOf(text, ["license"]) ?? ""))
    findings.push(leftOver("license", "license"));
  if (!asTexts(own(skill, "authors"))?.length && fieldOf(text, ["metadata", "author"]))
    findings.push(leftOver("metadata.author", "authors"));
  return findings;
}
