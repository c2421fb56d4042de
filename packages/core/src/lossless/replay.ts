import type { Skill } from "../model/skill.js";
import { documentOf } from "../read/document.js";
import { type Source, sourceOf } from "../read/source.js";
import { applyFieldEdits } from "./edits.js";
import { withoutEffects } from "./effects.js";
import type { Carrier } from "./envelope.js";
import { allowsMoreThanShown, hiddenEffects } from "./forgery.js";
import { applyPermissionEdits } from "./permission-edits.js";
import { hasEditedPermissions, hasSameValues } from "./reordering.js";
import { hashSections, PERMISSIONS, type Revision } from "./section-hashes.js";

/** A carried original's skill, brought up to date. */
export interface Replay {
  readonly skill: Skill;
  /** The sections in which the original is stale, in words. */
  readonly stale: readonly string[];
  /** No document since the original differs in more than order from what was written. */
  readonly isUntouched: boolean;
}

/** The documents that were written after the original at `index`, each from the one before it. The visible one is last. */
function revisionsAfter({ originals }: Carrier, index: number, visible: Source): Revision[] {
  return originals.slice(index).map(({ stored, source }, i) => {
    const next = originals[index + i + 1]?.source ?? visible;
    return { visible: next, writtenFrom: source.skill, baseHashes: stored.witnesses, editedHashes: hashSections(next) };
  });
}

/** Does to the skill of the original at `index` all that was done to the documents written after it. */
export function replay(carrier: Carrier, index: number, original: Skill): Replay {
  // The hashes were taken with no folder in sight.
  const visible = sourceOf(documentOf({ ...carrier.bare.main, folder: undefined }), carrier.bare.included);
  const revisions = revisionsAfter(carrier, index, visible);
  const stale = new Set<string>();
  let skill = original;
  for (const revision of revisions) {
    const edited = applyFieldEdits(skill, revision);
    const isEdited = hasEditedPermissions(revision);
    const isForged = !isEdited && revision === revisions[0] && allowsMoreThanShown(skill, revision.visible);
    skill = isEdited || isForged ? applyPermissionEdits(edited, revision.visible) : edited.skill;
    for (const section of edited.sections) stale.add(section);
    if (isEdited || isForged) stale.add(PERMISSIONS);
  }
  const hidden = hiddenEffects(skill, visible);
  if (hidden.length > 0) {
    stale.add(PERMISSIONS);
    skill = withoutEffects(skill, hidden);
  }
  const isUntouched = stale.size === 0 && revisions.every(hasSameValues);
  return { skill, stale: [...stale], isUntouched };
}
