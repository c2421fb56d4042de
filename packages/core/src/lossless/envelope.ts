import type { CarriedOriginal, Carry } from "@skillshift/schemas";
import { isCarry } from "@skillshift/schemas/validators";
import type { Format } from "../formats/kit/format.js";
import { type Finding, findingsOf, refuse, SkillError, warn } from "../messages/finding.js";
import { type Identified, identify } from "../read/identify.js";
import { type Opened, open } from "../read/opened.js";
import { type Data, isData, own, unlessEmpty } from "../syntax/json.js";
import { parse } from "../syntax/parse.js";
import { parentOf, valueAt, withValue } from "../syntax/pointer.js";
import { placed } from "../syntax/positions.js";
import { printJson } from "../syntax/print.js";

const VERSION: Carry["version"] = 1;

/** One original that a document carries, as stored and as read. */
export interface Link {
  readonly stored: CarriedOriginal;
  readonly original: Opened;
}

/** The document with an envelope of these originals, if there are any. */
export function withEnvelope({ carry }: Format, data: Data, originals: readonly CarriedOriginal[]): Data {
  if (originals.length === 0) return data;
  const envelope = { version: VERSION, originals };
  return withValue(data, carry.at, carry.asText ? printJson(envelope, 0) : envelope);
}

/** The document without an envelope, and without the object that held nothing else. */
export function withoutEnvelope({ carry }: Format, data: Data): Data {
  const [rest, holder] = [withValue(data, carry.at, undefined), parentOf(carry.at)];
  const left = valueAt(rest, holder);
  return holder && isData(left) ? withValue(rest, holder, unlessEmpty(left)) : rest;
}

function openLink(stored: CarriedOriginal): Link {
  const document = identify(stored.document, { from: stored.format });
  const from = document.format.companion;
  const companion = from && stored.companion !== undefined ? open(identify(stored.companion, { from })) : undefined;
  return { stored, original: open(document, companion) };
}

function openEnvelope(value: unknown, format: Format): Link[] {
  const envelope = typeof value === "string" ? parse(value, { syntax: "json" }).data : value;
  const version = own(envelope, "version");
  if (typeof version === "number" && version > VERSION) {
    const message = `this document carries an envelope of version ${version}, and this release reads up to ${VERSION}`;
    refuse("CARRY_NEWER", message, { hint: "upgrade skillshift" });
  }
  if (!isCarry(envelope)) refuse("CARRY_DAMAGED", "it does not have the shape of one");
  const formats = new Set([format.name, ...envelope.originals.map((original) => original.format)]);
  if (formats.size <= envelope.originals.length) refuse("CARRY_DAMAGED", "it holds one format twice");
  return envelope.originals.map(openLink);
}

/** Parts a document from its envelope. A damaged one stays where it is, as data like any other. */
export function takeEnvelope(document: Identified): { bare: Identified; chain: Link[]; findings: Finding[] } {
  const { format, data } = document;
  const value = valueAt(data, format.carry.at);
  if (value === undefined) return { bare: document, chain: [], findings: [] };
  try {
    const chain = openEnvelope(value, format);
    return { bare: { ...document, data: withoutEnvelope(format, data), text: undefined }, chain, findings: [] };
  } catch (thrown) {
    const [cause] = findingsOf(thrown);
    const pointer = format.carry.at;
    if (cause?.code === "CARRY_NEWER") throw new SkillError(placed([{ ...cause, pointer }], document));
    const damaged = warn("CARRY_DAMAGED", `the envelope of --lossless is ignored: ${cause?.message}`, pointer);
    return { bare: document, chain: [], findings: placed([damaged], document) };
  }
}
