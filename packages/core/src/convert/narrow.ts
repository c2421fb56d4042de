import type { Note } from "../formats/kit/format.js";
import { refuse } from "../messages/finding.js";
import { didYouMean, listed, quote } from "../messages/wording.js";
import { slugOf } from "../model/identity.js";
import { byEffect, granted, isUnknown, NONE, possibleEffects, reachOf, UNKNOWN } from "../model/permissions.js";
import { partOf, type Skill } from "../model/skill.js";

/** The id of each capability. A skill that is one thing goes by its name. */
export function capabilityIds({ name = "", capabilities }: Skill): string[] {
  return capabilities.map(({ id = name }) => id);
}

/** A name for each capability as a skill of its own: the skill's and the capability's, and never one twice. */
export function splitNames(skill: Skill): string[] {
  const taken = new Set<string>();
  return capabilityIds(skill).map((id) => {
    const base = slugOf(id === skill.name ? id : `${skill.name ?? ""} ${id}`) ?? "skill";
    let name = base;
    for (let count = 2; taken.has(name); count++) name = `${slugOf(base.slice(0, 56))}-${count}`;
    taken.add(name);
    return name;
  });
}

/** The skill with one capability and only its effects, and notes on what that leaves out. */
export function narrow(skill: Skill, id: string, name = skill.name): { skill: Skill; notes: Note[] } {
  const ids = capabilityIds(skill);
  const capability = skill.capabilities[ids.indexOf(id)];
  if (!capability) {
    const hint = didYouMean(id, ids) ?? `it has ${listed(ids)}`;
    refuse("UNKNOWN_CAPABILITY", `the skill has no capability ${quote(id)}`, { hint });
  }
  const effects = possibleEffects(capability);
  const permissions = byEffect((effect) => {
    const permission = skill.permissions[effect];
    if (!effects.includes(effect)) return isUnknown(permission) || permission.guessed ? UNKNOWN : NONE;
    return { ...permission, scope: reachOf(skill, capability, effect) };
  });
  const others = skill.capabilities.filter((other) => other !== capability);
  const unused = granted(skill.permissions).filter((effect) => !effects.includes(effect));
  const leftOut = (at: string): Note => ({
    kind: "dropped",
    at,
    message: `it is no part of the capability ${quote(id)}`,
  });
  const description = others.length > 0 && capability.summary ? undefined : skill.description;
  return {
    skill: { ...skill, name, description, permissions, capabilities: [capability] },
    notes: [...others.map((other) => partOf(other)), ...unused.map((effect) => `/permissions/${effect}`)].map(leftOut),
  };
}
