// The envelope does not hold the base of the merge. It holds a hash of each section of it, under the key `witnesses`.
// A section whose hash differs later has been edited:
//
//   base    "version": "1.0.0"   hash of `version`: 2f1c…
//   edited  "version": "1.1.0"   hash of `version`: 9ab0…   so the original gets 1.1.0
//
// Users store these hashes, so their names and what goes into each are part of the envelope's version.
import canonicalize from "canonicalize";
import { hashOfText } from "../model/folder.js";
import { granted } from "../model/permissions.js";
import { possibleEffects } from "../model/reach.js";
import { CAPABILITY_FIELDS, partOf, SKILL_FIELDS, type Skill } from "../model/skill.js";
import type { Document } from "../read/document.js";
import { fieldsHeldBy, type Source } from "../read/source.js";
import { type Data, isData, unlessEmpty } from "../syntax/json.js";
import { below, parentOf, valueAt, withValue } from "../syntax/pointer.js";

/** By section, a hash of what a document says about it. A capability's own entry is its position. */
export type SectionHashes = Readonly<Record<string, string>>;

export const WHOLE = "document";
export const PERMISSIONS = "permissions";
/** The file that the document includes. */
export const INCLUDED = "companion";
export const PROMISES = "promises";

/** A short hash of data, whatever the order of its keys. It detects edits, and proves nothing. */
export function digestOf(value: unknown): string {
  return hashOfText(canonicalize(value) ?? "").slice(0, 16);
}

/** A document's data without an envelope, and without the object that held nothing else. */
export function dataWithoutEnvelope({ format: { carry }, data }: Document): Data {
  const [rest, holder] = [withValue(data, carry.at, undefined), parentOf(carry.at)];
  const left = valueAt(rest, holder);
  return holder && isData(left) ? withValue(rest, holder, unlessEmpty(left)) : rest;
}

/** Everything about permissions, as one value: with a hash for each entry, a wide grant would outlive a narrow one. */
export function permissionsOf({ permissions, capabilities }: Skill): unknown {
  const effects = granted(permissions);
  const limited = capabilities.filter(
    (item) => item.scopes || item.conditional || possibleEffects(item).length !== effects.length,
  );
  const ofSkill = effects.map((effect) => {
    const { level, scope, confirm } = permissions[effect];
    return { effect, level, scope: scope?.toSorted(), confirm };
  });
  const ofCapabilities = limited.map(({ id, effects, scopes, conditional }) => [
    partOf({ id }),
    { effects: effects.toSorted(), scopes, conditional },
  ]);
  return [ofSkill, Object.fromEntries(ofCapabilities)];
}

/** The section hashes of a source that was read without its folder. */
export function hashSections({ main, included: [included] }: Source): SectionHashes {
  const { skill, promises = [] } = main.reading();
  const hashes = new Map<string, string>();
  function hash(section: string, value: unknown): void {
    if (value !== undefined) hashes.set(section, digestOf(value));
  }
  hash(WHOLE, dataWithoutEnvelope(main));
  hash(PERMISSIONS, permissionsOf(skill));
  for (const field of SKILL_FIELDS) hash(field, skill[field]);
  for (const capability of skill.capabilities)
    for (const field of CAPABILITY_FIELDS) hash(partOf(capability, field), capability[field]);
  for (const name of promises) hash(below(PROMISES, name), name);
  if (included) {
    hash(INCLUDED, included.data);
    for (const field of fieldsHeldBy(included, main)) hash(`${INCLUDED}/${field}`, included.reading().skill[field]);
  }
  for (const [i, capability] of skill.capabilities.entries()) hashes.set(partOf(capability), String(i));
  return Object.fromEntries(hashes);
}

/** A document that was written from a carried skill, and may have been edited since. */
export interface Revision {
  readonly visible: Source;
  /** The skill of the document before it. */
  readonly writtenFrom: Skill;
  readonly baseHashes: SectionHashes;
  readonly editedHashes: SectionHashes;
}
