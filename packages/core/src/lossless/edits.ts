// Law 6: what someone changed in a document that was written from a skill is done to that skill too.

import { quote } from "../messages/wording.js";
import { CAPABILITY_FIELDS, type Capability, exampleName, partOf, SKILL_FIELDS, type Skill } from "../model/skill.js";
import { COMPANION_FIELDS, type Opened } from "../read/opened.js";
import { unlessEmpty } from "../syntax/json.js";
import { below, keysOf } from "../syntax/pointer.js";
import { COMPANION, PROMISES, type Witnesses } from "./witnesses.js";

/** A document as it is now, with its witnesses now and as they were when it was written. */
export interface Revision {
  readonly document: Opened;
  readonly then: Witnesses;
  readonly now: Witnesses;
}

/** A capability of the edited skill, what it was before the edits, and what stands for it in the document. */
export type Pair = { readonly capability: Capability; readonly before?: Capability; readonly shown?: Capability };

export interface Edited {
  readonly skill: Skill;
  readonly pairs: readonly Pair[];
  /** The sections that were edited, in words. */
  readonly sections: readonly string[];
}

function editFields(skill: Skill, { document, then, now }: Revision, sections: string[]): Skill {
  const { reading, companion } = document;
  const own = SKILL_FIELDS.filter((field) => then[field] !== now[field]);
  // A contract that has been parted from its SKILL.md has not had its description deleted.
  const beside = companion
    ? COMPANION_FIELDS.filter((field) => then[`${COMPANION}/${field}`] !== now[`${COMPANION}/${field}`])
    : [];
  sections.push(...own, ...beside);
  return {
    ...skill,
    ...Object.fromEntries(own.map((field) => [field, reading.skill[field]])),
    ...Object.fromEntries(beside.map((field) => [field, companion?.skill[field]])),
  };
}

/** The parts under which the document first showed capabilities, each with the skill's capability that it stood for. */
function firstShown({ capabilities }: Skill, then: Witnesses): Map<string, Capability | undefined> {
  const parts = Object.keys(then).filter((section) => section.startsWith("/") && keysOf(section).length === 2);
  const byPart = new Map(capabilities.map((capability) => [partOf(capability), capability]));
  const sameCount = parts.length === capabilities.length;
  const byId = parts.every((part) => byPart.has(part));
  return new Map(parts.map((part) => [part, byId || !sameCount ? byPart.get(part) : capabilities[Number(then[part])]]));
}

function editCapabilities(skill: Skill, { document, then, now }: Revision, sections: string[]): Pair[] {
  const before = firstShown(skill, then);
  const { capabilities: current } = document.reading.skill;
  const [[onlyPart = ""] = []] = before;
  const isLone = before.size === 1 && current.length === 1;
  const shownAt = new Map(current.map((shown) => [isLone ? onlyPart : partOf(shown), shown]));
  const partFor = new Map([...before].map(([part, capability]) => [capability, part]));

  const kept = skill.capabilities.flatMap((capability): Pair[] => {
    const part = partFor.get(capability);
    if (part === undefined) return [{ capability, before: capability, shown: isLone ? current[0] : undefined }];
    const shown = shownAt.get(part);
    const fields = shown && CAPABILITY_FIELDS.filter((field) => then[`${part}/${field}`] !== now[partOf(shown, field)]);
    const isRenamed = shown?.id !== undefined && partOf(shown) !== part;
    if (!fields || fields.length > 0 || isRenamed) sections.push(`capability ${capability.id ?? skill.name}`);
    if (!shown || !fields) return [];
    const edits = Object.fromEntries(fields.map((field) => [field, shown[field]]));
    return [{ capability: { ...capability, ...edits, ...(isRenamed && { id: shown.id }) }, before: capability, shown }];
  });
  const added = [...shownAt].filter(([part]) => !before.has(part)).map(([, shown]) => shown);
  for (const { id } of added) sections.push(`capability ${id ?? skill.name}`);
  const pairs = [...kept, ...added.map((shown) => ({ capability: shown, shown }))];
  if (pairs.length < 2) return pairs.length > 0 ? pairs : current.map((shown) => ({ capability: shown, shown }));
  // Among several, a capability that was the skill itself needs the id that the document gave it.
  return pairs.map((pair) => ({
    ...pair,
    capability: { ...pair.capability, id: pair.capability.id ?? pair.shown?.id ?? skill.name },
  }));
}

/** The skill without the tests and examples that the document told of in prose, and no longer does. */
function withoutDeletedPromises(skill: Skill, { then, now }: Revision, sections: string[]): Skill {
  const deleted = Object.keys(then).filter((section) => section.startsWith(`${PROMISES}/`) && !(section in now));
  const isKept = (name: string) => !deleted.includes(below(PROMISES, name));
  for (const section of deleted) sections.push(`the deletion of ${quote(keysOf(section)[0])}`);
  let count = 0;
  const capabilities = skill.capabilities.map((capability) => {
    const examples = capability.examples?.filter((example) => isKept(exampleName(example, count++)));
    return examples?.length === capability.examples?.length
      ? capability
      : { ...capability, examples: unlessEmpty(examples) };
  });
  return { ...skill, capabilities, tests: skill.tests?.filter(({ id }) => isKept(id)) };
}

/** Where a format has only one of the two, a lone capability's summary and the description stand for each other. */
function mirrorSummary(before: Skill, after: Skill): Skill {
  const [[was], [only, second]] = [before.capabilities, after.capabilities];
  if (!was || !only || second) return after;
  if (before.description === undefined && after.description !== undefined) {
    return { ...after, capabilities: [{ ...only, summary: after.description }] };
  }
  const isSummaryNew = was.summary === undefined && only.summary !== undefined;
  return isSummaryNew && before.description === after.description ? { ...after, description: only.summary } : after;
}

/** The skill with every edit of the document but those to its permissions. */
export function applyEdits(skill: Skill, revision: Revision): Edited {
  const sections: string[] = [];
  const pairs = editCapabilities(skill, revision, sections);
  const fields = editFields(skill, revision, sections);
  const mirrored = mirrorSummary(skill, { ...fields, capabilities: pairs.map(({ capability }) => capability) });
  const edited = withoutDeletedPromises(mirrored, revision, sections);
  return { skill: edited, pairs: edited.capabilities.map((capability, i) => ({ ...pairs[i], capability })), sections };
}
