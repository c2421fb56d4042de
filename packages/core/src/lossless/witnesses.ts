// Users store these hashes, so what goes into each is part of the envelope's version.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import canonicalize from "canonicalize";
import { granted, possibleEffects } from "../model/permissions.js";
import { CAPABILITY_FIELDS, partOf, SKILL_FIELDS, type Skill } from "../model/skill.js";
import { COMPANION_FIELDS, type Opened } from "../read/opened.js";
import { below } from "../syntax/pointer.js";
import { withoutEnvelope } from "./envelope.js";

/** By section, a hash of what a document says about it. A capability's own entry is its position. */
export type Witnesses = Readonly<Record<string, string>>;

export const WHOLE = "document";
export const PERMISSIONS = "permissions";
export const COMPANION = "companion";
export const PROMISES = "promises";

/** A short hash of data, whatever the order of its keys. It detects edits, and proves nothing. */
export function digestOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(canonicalize(value) ?? ""))).slice(0, 16);
}

/** Everything about permissions, as one value: with a witness for each entry, a wide grant would outlive a narrow one. */
function permissionsOf({ permissions, capabilities }: Skill): unknown {
  const effects = granted(permissions);
  const limited = capabilities.filter(
    (item) => item.scopes || item.conditional || possibleEffects(item).length !== effects.length,
  );
  return [
    effects.map((effect) => {
      const { level, scope, confirm } = permissions[effect];
      return { effect, level, scope: scope?.toSorted(), confirm };
    }),
    Object.fromEntries(
      limited.map(({ id, effects, scopes, conditional }) => [
        partOf({ id }),
        { effects: effects.toSorted(), scopes, conditional },
      ]),
    ),
  ];
}

/** The witnesses of a document that was read without its folder. */
export function witnessesOf({ format, data, reading: { skill, promises = [] }, companion }: Opened): Witnesses {
  const sections: (readonly [string, unknown])[] = [
    [WHOLE, withoutEnvelope(format, data)],
    [PERMISSIONS, permissionsOf(skill)],
    ...SKILL_FIELDS.map((field) => [field, skill[field]] as const),
    ...skill.capabilities.flatMap((item) =>
      CAPABILITY_FIELDS.map((field) => [partOf(item, field), item[field]] as const),
    ),
    ...promises.map((name) => [below(PROMISES, name), name] as const),
    [COMPANION, companion?.data],
    ...COMPANION_FIELDS.map((field) => [`${COMPANION}/${field}`, companion?.skill[field]] as const),
  ];
  return Object.fromEntries([
    ...sections.flatMap(([section, value]) => (value === undefined ? [] : [[section, digestOf(value)]])),
    ...skill.capabilities.map((item, i) => [partOf(item), String(i)]),
  ]);
}
