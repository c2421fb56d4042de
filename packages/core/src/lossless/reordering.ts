// Hashes tell that something differs, and not what. Writing the document again tells whether only its order does.
import { newDraft } from "../formats/kit/draft.js";
import { guessedEffects } from "../model/permissions.js";
import { baseOf } from "./base.js";
import { dataWithoutEnvelope, digestOf, PERMISSIONS, permissionsOf, type Revision, WHOLE } from "./section-hashes.js";
import { unordered } from "./three-way.js";

/** True when the document's permissions differ from those that it was written with, in more than their order. */
export function hasEditedPermissions({ visible, writtenFrom, baseHashes, editedHashes }: Revision): boolean {
  if (baseHashes[PERMISSIONS] === editedHashes[PERMISSIONS]) return false;
  const base = permissionsOf(baseOf(writtenFrom, visible.format));
  const edited = permissionsOf(visible.main.reading().skill);
  return digestOf(base) !== baseHashes[PERMISSIONS] || unordered(base) !== unordered(edited);
}

/** True when the document holds just the values that it was written with, in any order. */
export function hasSameValues({ visible, writtenFrom, baseHashes, editedHashes }: Revision): boolean {
  if (baseHashes[WHOLE] === editedHashes[WHOLE]) return true;
  // It was written either with its guesses marked, or with --confirm.
  return [guessedEffects(writtenFrom.permissions), []].some((unconfirmed) => {
    const base = visible.format.write(writtenFrom, newDraft(unconfirmed));
    return digestOf(base) === baseHashes[WHOLE] && unordered(base) === unordered(dataWithoutEnvelope(visible.main));
  });
}
