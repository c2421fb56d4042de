// After an edit to permissions, carried grants are discarded, and carried restrictions stay on the effects that remain:
//
//   carried  network: api.example.com, write: any, spend: any      written  ["net.http", "fs.write"]
//   edited   ["net.http"]                                          restored  network: api.example.com
import { byEffect, type Effect, granted, NONE, type Permission } from "../model/permissions.js";
import { possibleEffects, reachOf } from "../model/reach.js";
import { covers, type Scope } from "../model/scope.js";
import type { Capability, Skill } from "../model/skill.js";
import type { Source } from "../read/source.js";
import { unique, unlessEmpty } from "../syntax/json.js";
import type { Edited } from "./edits.js";
import { withEffects } from "./effects.js";
import { projection } from "./projection.js";
import type { Views } from "./views.js";

/** The carried scope, less the entries that were removed, plus those that were added. */
function editScope(effect: Effect, { carried, written, shown }: Views<Scope>): Scope {
  if (!shown) return carried;
  if (!written) return shown;
  const removed = written.filter((entry) => !shown.includes(entry));
  const added = shown.filter((entry) => !written.includes(entry));
  if (removed.length + added.length === 0) return carried;
  if (!carried) return removed.length > 0 ? shown : undefined;
  // AISA writes $OUTPUT as the connector "filesystem". Such a stand-in covers no carried entry, and takes with it
  // all those that the format could not spell.
  const isStandInGone = removed.some((entry) => !carried.some((own) => covers(effect, [entry], [own])));
  const isGone = (own: string) => !covers(effect, shown, [own]) && (isStandInGone || covers(effect, removed, [own]));
  return unlessEmpty(unique([...carried.filter((own) => !isGone(own)), ...added])) ?? shown;
}

function editPermission(effect: Effect, { carried, written, shown }: Views<Permission>): Permission {
  if (shown.level === "none") return carried.level === "none" ? carried : NONE;
  if (carried.level === "none") return written.level === "none" ? shown : carried;
  const scope = editScope(effect, { carried: carried.scope, written: written.scope, shown: shown.scope });
  return { ...carried, level: scope ? "scoped" : "any", scope, confirm: shown.confirm ?? carried.confirm };
}

/** `shown` is undefined for a capability that the visible format does not show. */
type CapabilityViews = Omit<Views<Capability>, "shown"> & { readonly shown?: Capability };

function keepsEffect(effect: Effect, skills: Views<Skill>, { carried, written, shown }: CapabilityViews): boolean {
  const has = (capability: Capability) => possibleEffects(capability).includes(effect);
  const isInvisible =
    skills.written.permissions[effect].level === "none" && skills.carried.permissions[effect].level !== "none";
  // A format that could not show the effect at all says nothing of which capabilities have it.
  if (isInvisible) return has(carried);
  if (shown && !has(shown)) return false;
  // v1 shows every effect on every capability, so only one that was not written there counts as added.
  return has(carried) || !has(written);
}

/** A capability's own scope: the edited one if it is narrower than the skill's, else the carried one. */
function ownScope(effect: Effect, skills: Views<Skill>, views: CapabilityViews, permission: Permission): Scope {
  const unedited = views.carried.scopes?.[effect];
  if (!views.shown) return unedited;
  const carried = reachOf(skills.carried, views.carried, effect);
  const scope = editScope(effect, {
    carried,
    written: reachOf(skills.written, views.written, effect),
    shown: reachOf(skills.shown, views.shown, effect),
  });
  return scope && scope !== carried && !covers(effect, scope, permission.scope) ? scope : unedited;
}

/** The skill with the permissions that the visible document now shows. */
export function applyPermissionEdits({ skill: carried, pairs }: Edited, visible: Source): Skill {
  // An edited hint must not pass for one that the document was written with.
  const unedited = pairs.map(({ capability, before }) => ({
    ...capability,
    hints: before?.hints,
    effects: before?.effects ?? [],
  }));
  const written = projection({ ...carried, capabilities: unedited }, visible.format);
  const skills = { carried, written, shown: visible.main.reading().skill };

  const permissions = byEffect((effect) =>
    editPermission(effect, {
      carried: carried.permissions[effect],
      written: written.permissions[effect],
      shown: skills.shown.permissions[effect],
    }),
  );
  const capabilities = pairs.map(({ capability, shown }, i) => {
    const views = {
      carried: capability,
      written: written.capabilities[i] ?? written.capabilities[0] ?? capability,
      shown,
    };
    const effects = granted(permissions).filter((effect) => keepsEffect(effect, skills, views));
    const scopes = new Map(effects.map((effect) => [effect, ownScope(effect, skills, views, permissions[effect])]));
    return withEffects(capability, scopes, permissions);
  });
  return { ...carried, permissions, capabilities };
}
