import type { Format } from "../formats/kit/format.js";
import type { Reading } from "../formats/kit/reading.js";
import { type Finding, findingsOf, refuse, SkillError } from "../messages/finding.js";
import type { Folder } from "../model/folder.js";
import { printMarkdown } from "../syntax/frontmatter.js";
import { type Data, equal } from "../syntax/json.js";
import { isTooLarge, TOO_LARGE } from "../syntax/limits.js";
import { type Parsed, placed } from "../syntax/positions.js";
import { printDocument } from "../syntax/print.js";
import { printYaml } from "../syntax/print-yaml.js";
import { inFile, type Wrapping } from "./wrapping.js";

/** One file of a skill: parsed, and of a known format. */
export interface Document extends Parsed {
  readonly format: Format;
  readonly data: Data;
  /** How findings name it. */
  readonly file?: string;
  /** The text of a file that is neither JSON nor YAML, which its data could not reproduce. */
  readonly text?: string;
  /** The skill's folder, if it lies in one. */
  readonly folder?: Folder;
  /** How the file holds `data`, if that is not simply its content. */
  readonly wrapping?: Wrapping;
  /** What it says by itself. Refuses what its format cannot understand. */
  reading(): Reading;
  /** For each part of that skill, the pointers that it came from. */
  origins(): ReadonlyMap<string, readonly string[]>;
}

/** A document from its parts. It is read once, when that is first asked for. */
export function documentOf(parts: Omit<Document, "reading" | "origins">): Document {
  const { format, data, syntax, locate, findings, file, text, folder, wrapping } = parts;
  let result: Reading | undefined;
  function reading(): Reading {
    try {
      result ??= format.read(data, folder);
      return result;
    } catch (thrown) {
      throw new SkillError(inFile(placed(findingsOf(thrown), parts), parts));
    }
  }
  let pointersByPart: Map<string, string[]> | undefined;
  function origins(): Map<string, string[]> {
    if (pointersByPart) return pointersByPart;
    const listed = reading().origins();
    pointersByPart = new Map(listed.map((origin) => [origin[0], origin.slice(1)]));
    return pointersByPart;
  }
  return { format, data, syntax, locate, findings, file, text, folder, wrapping, reading, origins };
}

/** A document of data that a writer has just made. */
export function newDocument(format: Format, data: Data): Document {
  return documentOf({ format, data, syntax: "json", locate: () => undefined, findings: [] });
}

/** The document with other data. If that is the same, so is the document, with its text and its places. */
export function withData(document: Document, data: Data): Document {
  return equal(data, document.data) ? document : newDocument(document.format, data);
}

/** The document as a caller gets it: data for JSON and YAML, else text. */
export function presented({ format: { syntax }, data, text }: Document): Data | string {
  if (typeof syntax === "object") return text ?? syntax.print(data);
  return syntax === "markdown" ? (text ?? printMarkdown(data)) : data;
}

/** The text of a file of that format, from the document as a caller gets it. */
export function fileText({ syntax, name }: Format, document: unknown): string {
  const text = syntax === "yaml" ? printYaml(document) : printDocument(document);
  return isTooLarge(text) ? refuse("LIMIT", `as ${name}, ${TOO_LARGE}`) : text;
}

/** The text of a document's file. */
export function documentText(document: Document): string {
  return fileText(document.format, presented(document));
}

/** The errors for what is read here although the format's hosts refuse it: comments in a contract. */
export function looseJsonIn({ format: { codeIfNotJson }, findings }: Document): Finding[] {
  return findings.flatMap((finding) =>
    codeIfNotJson && finding.code === "JSON_EXTENDED" ? { ...finding, code: codeIfNotJson, level: "error" } : [],
  );
}
