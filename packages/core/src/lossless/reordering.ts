// Witnesses tell that something differs, and not what. Writing the document again tells whether only its order does.
import { newDraft } from "../formats/kit/draft.js";
import { guessedEffects } from "../model/permissions.js";
import { projection } from "./projection.js";
import { unordered } from "./views.js";
import { dataWithoutEnvelope, digestOf, PERMISSIONS, permissionsOf, type Revision, WHOLE } from "./witnesses.js";

/** True when the document's permissions differ from those that it was written with, in more than their order. */
export function hasEditedPermissions({ visible, writtenFrom, whenWritten, now }: Revision): boolean {
  if (whenWritten[PERMISSIONS] === now[PERMISSIONS]) return false;
  const written = permissionsOf(projection(writtenFrom, visible.format));
  const shown = permissionsOf(visible.main.reading().skill);
  return digestOf(written) !== whenWritten[PERMISSIONS] || unordered(written) !== unordered(shown);
}

/** True when the document holds just the values that it was written with, in any order. */
export function hasSameValues({ visible, writtenFrom, whenWritten, now }: Revision): boolean {
  if (whenWritten[WHOLE] === now[WHOLE]) return true;
  // It was written either with its guesses marked, or with --confirm.
  return [guessedEffects(writtenFrom.permissions), []].some((unconfirmed) => {
    const written = visible.format.write(writtenFrom, newDraft(unconfirmed));
    return (
      digestOf(written) === whenWritten[WHOLE] && unordered(written) === unordered(dataWithoutEnvelope(visible.main))
    );
  });
}
