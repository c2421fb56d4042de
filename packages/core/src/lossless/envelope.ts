// The envelope is a list of originals, oldest first, at the place that the document's format names.

import type { CarriedOriginal, Carry } from "@skillshift/schemas";
import { isCarry } from "@skillshift/schemas/validators";
import { formatNamed } from "../formats/index.js";
import type { Format } from "../formats/kit/format.js";
import { type Finding, findingsOf, refuse, SkillError, warn } from "../messages/finding.js";
import { parseAs } from "../read/detect.js";
import { type Document, documentOf, documentText, newDocument, presented } from "../read/document.js";
import { type Source, sourceOf } from "../read/source.js";
import { inFile, rewrapped } from "../read/wrapping.js";
import { compact, type Data, isData, own } from "../syntax/json.js";
import { parse } from "../syntax/parse.js";
import { valueAt, withValue } from "../syntax/pointer.js";
import { placed } from "../syntax/positions.js";
import { printJson } from "../syntax/print.js";
import { dataWithoutEnvelope, digestOf, type SectionHashes } from "./section-hashes.js";

const VERSION: Carry["version"] = 1;

/** One original that a document carries, as stored and as read. */
export interface Original {
  readonly stored: CarriedOriginal;
  readonly source: Source;
}

/** A source, parted from its envelope. */
export interface Carrier {
  /** As the user has it. */
  readonly whole: Source;
  /** Without the envelope. */
  readonly bare: Source;
  /** Oldest first. */
  readonly originals: readonly Original[];
  readonly findings: readonly Finding[];
}

export const storedOf = (originals: readonly Original[]): CarriedOriginal[] => originals.map(({ stored }) => stored);

/** A file in its own shape. An envelope holds an object or text, so an array goes in as text. */
function storable(main: Document): Data | string {
  const content = rewrapped(main.format, main.data, main.wrapping);
  if (content === undefined) return presented(main);
  return isData(content) ? content : printJson(content, 0);
}

/** A source as an original to carry. `toRestore` is the data that a restore has to give back. */
export function asStored({ format, main, included }: Source, hashes: SectionHashes, toRestore: Data): CarriedOriginal {
  return compact({
    format: format.name,
    document: storable(main),
    companion: included[0] && documentText(included[0]),
    digest: digestOf(toRestore),
    witnesses: hashes,
  });
}

/** The document with an envelope of these originals, if there are any. */
export function withEnvelope(document: Document, originals: readonly CarriedOriginal[]): Document {
  if (originals.length === 0) return document;
  const { format, data } = document;
  const envelope = { version: VERSION, originals };
  return newDocument(format, withValue(data, format.carry.at, format.carry.asText ? printJson(envelope, 0) : envelope));
}

function readOriginal(formats: readonly Format[], stored: CarriedOriginal): Original {
  const format = formatNamed(stored.format, formats);
  const [included] = format.includes ?? [];
  const others = included && stored.companion !== undefined ? [parseAs(included.format, stored.companion)] : [];
  return { stored, source: sourceOf(parseAs(format, stored.document), others) };
}

function readOriginals(formats: readonly Format[], value: unknown, format: Format): Original[] {
  const envelope = typeof value === "string" ? parse(value, { syntax: "json" }).data : value;
  const version = own(envelope, "version");
  if (typeof version === "number" && version > VERSION) {
    const message = `this document carries an envelope of version ${version}, and this release reads up to ${VERSION}`;
    refuse("CARRY_NEWER", message, { hint: "upgrade skillshift" });
  }
  if (!isCarry(envelope)) refuse("CARRY_DAMAGED", "it does not have the shape of one");
  const names = new Set([format.name, ...envelope.originals.map((original) => original.format)]);
  if (names.size <= envelope.originals.length) refuse("CARRY_DAMAGED", "it holds one format twice");
  return envelope.originals.map((stored) => readOriginal(formats, stored));
}

/** Parts a source from its envelope. A damaged one stays where it is, as data like any other. */
export function openEnvelope(formats: readonly Format[], whole: Source): Carrier {
  const { format, main } = whole;
  const pointer = format.carry.at;
  const value = valueAt(main.data, pointer);
  if (value === undefined) return { whole, bare: whole, originals: [], findings: [] };
  try {
    const originals = readOriginals(formats, value, format);
    const bareMain = documentOf({ ...main, data: dataWithoutEnvelope(main), text: undefined });
    return { whole, bare: { ...whole, main: bareMain }, originals, findings: [] };
  } catch (thrown) {
    const [cause] = findingsOf(thrown);
    if (cause?.code === "CARRY_NEWER") throw new SkillError(inFile(placed([{ ...cause, pointer }], main), main));
    const hint = cause?.code === "UNKNOWN_FORMAT" ? cause.hint : undefined;
    const damaged = warn("CARRY_DAMAGED", `the envelope of --lossless is ignored: ${cause?.message}`, pointer, hint);
    return { whole, bare: whole, originals: [], findings: inFile(placed([damaged], main), main) };
  }
}
