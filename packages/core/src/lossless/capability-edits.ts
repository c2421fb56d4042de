// Which capability of the carried skill each one of the visible document stands for, and what was done to it.
import { CAPABILITY_FIELDS, type Capability, partOf, type Skill } from "../model/skill.js";
import { keysOf } from "../syntax/pointer.js";
import { editFields } from "./field-edits.js";
import { projection } from "./projection.js";
import { type Revision, WHOLE, type Witnesses } from "./witnesses.js";

/** One capability on its way through the edits. */
export interface Pair {
  /** With the edits made. */
  readonly capability: Capability;
  /** As it was carried; undefined for one that was added. */
  readonly before?: Capability;
  /** What stands for it in the visible document; undefined where that format does not show it. */
  readonly shown?: Capability;
}

export interface EditedCapabilities {
  readonly pairs: readonly Pair[];
  /** The ids of those that were changed, removed or added. */
  readonly editedIds: readonly (string | undefined)[];
}

/**
 * The part under which the document first showed each carried capability. That is its id, unless the format made up
 * others, and then the position decides:
 *
 *   carried (no id)   ->   shown first, as "/capabilities/weather"
 */
function firstShownAs(carried: readonly Capability[], whenWritten: Witnesses): Map<string, Capability | undefined> {
  const parts = Object.keys(whenWritten).filter((section) => section.startsWith("/") && keysOf(section).length === 2);
  const byPart = new Map(carried.map((capability) => [partOf(capability), capability]));
  const hasOtherIds = parts.length === carried.length && parts.some((part) => !byPart.has(part));
  return new Map(parts.map((part) => [part, hasOtherIds ? carried[Number(whenWritten[part])] : byPart.get(part)]));
}

/** The carried capability with the fields that were edited in the one that was first shown as `part`. */
function withEditedFields(
  carried: Capability,
  part: string,
  shown: Capability,
  { whenWritten, now }: Revision,
  written?: Capability,
): Capability {
  const fields = CAPABILITY_FIELDS.filter((field) => whenWritten[`${part}/${field}`] !== now[partOf(shown, field)]);
  const isRenamed = shown.id !== undefined && partOf(shown) !== part;
  const edits = editFields(fields, { carried, written, shown });
  if (edits.length === 0 && !isRenamed) return carried;
  return { ...carried, ...Object.fromEntries(edits), id: isRenamed ? shown.id : carried.id };
}

/** Among several, a capability that was the skill itself needs the id that the document gave it. */
function withIds(pairs: readonly Pair[], skillName: string | undefined): readonly Pair[] {
  if (pairs.length < 2) return pairs;
  return pairs.map((pair) => {
    const id = pair.capability.id ?? pair.shown?.id ?? skillName;
    return { ...pair, capability: { ...pair.capability, id } };
  });
}

/** The carried capabilities with their edits, less those that were removed, plus those that were added. */
export function editCapabilities({ name, capabilities: carried }: Skill, revision: Revision): EditedCapabilities {
  const { capabilities: current } = revision.visible.main.reading().skill;
  const carriedAt = firstShownAs(carried, revision.whenWritten);
  const partFor = new Map([...carriedAt].map(([part, capability]) => [capability, part]));
  // One capability then and one now are the same one, whatever it is called.
  const [lonePart] = carriedAt.size === 1 && current.length === 1 ? carriedAt.keys() : [];
  const shownAt = new Map(current.map((shown) => [lonePart ?? partOf(shown), shown]));

  const isEdited = revision.whenWritten[WHOLE] !== revision.now[WHOLE];
  const written = isEdited ? projection(revision.writtenFrom, revision.visible.format).capabilities : [];

  const pairs: Pair[] = [];
  const editedIds: (string | undefined)[] = [];
  for (const before of carried) {
    const part = partFor.get(before);
    if (part === undefined) {
      pairs.push({ capability: before, before, shown: lonePart === undefined ? undefined : current[0] });
      continue;
    }
    const shown = shownAt.get(part);
    const capability =
      shown && withEditedFields(before, part, shown, revision, written[Number(revision.whenWritten[part])]);
    if (capability !== before) editedIds.push(before.id);
    if (capability) pairs.push({ capability, before, shown });
  }
  for (const [part, shown] of shownAt) {
    if (carriedAt.has(part)) continue;
    editedIds.push(shown.id);
    pairs.push({ capability: shown, shown });
  }
  const orAllShown = pairs.length > 0 ? pairs : current.map((shown) => ({ capability: shown, shown }));
  return { pairs: withIds(orAllShown, name), editedIds };
}
