// The audit holds the visible skill against the restored one. Order and spelling must not pass for a difference there.
import type { Format } from "../formats/kit/format.js";
import { byEffect, type Permissions } from "../model/permissions.js";
import { covers } from "../model/scope.js";
import type { Capability, Skill } from "../model/skill.js";
import { unique } from "../syntax/json.js";
import { baseOf } from "./base.js";

/** AISA spells `$OUTPUT` as the connector "filesystem", so a restored `$OUTPUT` is that same limit. No scope is none. */
function withSpellingsOf(shown: Permissions, restored: Permissions, respelt: Permissions): Permissions {
  return byEffect((effect) => {
    const [scope, own] = [shown[effect].scope, restored[effect].scope];
    const isSameLimit = scope && own && !covers(effect, scope, own) && covers(effect, scope, respelt[effect].scope);
    return isSameLimit ? { ...shown[effect], scope: unique([...scope, ...own]) } : shown[effect];
  });
}

/** The skill that a document of that format shows, in the order and with the scope entries of the restored one. */
export function comparable(shown: Skill, format: Format, restored: Skill): Skill {
  const respelt = baseOf(restored, format);
  const positions = new Map(respelt.capabilities.map(({ id }, i) => [id, i]));
  const positionOf = ({ id }: Capability) => positions.get(id) ?? positions.size;
  return {
    ...shown,
    permissions: withSpellingsOf(shown.permissions, restored.permissions, respelt.permissions),
    capabilities: shown.capabilities.toSorted((a, b) => positionOf(a) - positionOf(b)),
  };
}
