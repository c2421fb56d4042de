import { FORMAT_NAMES, FORMATS, formatNamed, type KnownFormat } from "../formats/index.js";
import { refuse } from "../messages/finding.js";
import { listed } from "../messages/wording.js";
import { type Data, isData } from "../syntax/json.js";
import { normalized, parse } from "../syntax/parse.js";
import type { Parsed } from "../syntax/positions.js";

/** A parsed document whose format is known. */
export interface Identified extends Parsed {
  readonly format: KnownFormat;
  readonly data: Data;
  readonly file?: string;
  /** The text of a Markdown file, which its data could not reproduce. */
  readonly text?: string;
}

/** True for a skillpact policy, which describes a host and no skill. */
export function isPolicy(data: unknown): data is Data {
  return isData(data) && "policy_version" in data;
}

/** The format that a document's content shows. */
export function detectFormat({ data, syntax }: Parsed): KnownFormat | undefined {
  return isData(data) ? FORMATS.find((format) => format.detect(data, syntax)) : undefined;
}

/** The format that a file of that name usually holds, whether as JSON or as YAML. */
export function formatOfFile(file = ""): KnownFormat | undefined {
  const name = file.replace(/^.*[\\/]/, "").replace(/\.(jsonc|ya?ml)$/, ".json");
  const asNamed = (fileName: string) =>
    fileName.toLowerCase() === name.replace(/^.*\.contract\./, "skill.contract.").toLowerCase();
  return FORMATS.find(({ fileName }) => asNamed(fileName));
}

/** What a caller knows about a document. */
export interface Hints {
  readonly from?: string;
  readonly file?: string;
}

/** Parses a document in the syntax that its format, its file's name or its content calls for. */
export function parseAs(document: unknown, { from, file }: Hints): Parsed {
  const isMarkdown = from !== undefined && formatNamed(from).fileName.endsWith(".md");
  return parse(document, { file, syntax: isMarkdown ? "markdown" : undefined });
}

/** Parses a document and tells its format: from `from`, else from the content, else from the file's name. */
export function identify(document: unknown, hints: Hints = {}): Identified {
  return identifyParsed(parseAs(document, hints), document, hints);
}

/** As `identify`, for a document that has been parsed already. */
export function identifyParsed(parsed: Parsed, document: unknown, { from, file }: Hints): Identified {
  const given = from === undefined ? undefined : formatNamed(from);
  const { data, syntax, locate, findings } = parsed;
  const place = { file, line: 1, column: 1 };
  if (isPolicy(data) && !given) refuse("UNKNOWN_FORMAT", "this is a policy, which describes no skill", place);
  const format = given ?? detectFormat(parsed) ?? formatOfFile(file);
  if (!isData(data)) refuse("UNKNOWN_FORMAT", "this is no skill manifest: its top level is not an object", place);
  if (!format) {
    const hint = `name the format with --from: ${listed(FORMAT_NAMES, "or")}`;
    refuse("UNKNOWN_FORMAT", "this is not a skill manifest in any known format", { ...place, hint });
  }
  const text = syntax === "markdown" ? normalized(String(document)) : undefined;
  return { data, syntax, locate, findings, format, file, text };
}
