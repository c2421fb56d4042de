// A skill that cannot be read, as a member of a set. A host may load it all the same.
import type { SkillpactPolicy } from "@skillshift/schemas";
import type { Profile } from "../formats/skillpact/policy/compose.js";
import { usesAtWorst } from "../formats/skillpact/policy/uses.js";
import { unlessRefused } from "../messages/finding.js";
import type { Folder } from "../model/folder.js";
import { slugOf } from "../model/identity.js";
import { pluginNameOf } from "../read/claude-plugin/manifests.js";

/** Hosts take the name from this line even where the YAML around it is broken. */
const NAME_LINE = /^[ \t]*name:[ \t]*["']?(?=.*[\p{L}\d])([^"'\r\n]*[^"'\s])/mu;

/** It may do anything, so no settings are milder than they would be for the skill itself. `folder` is its own, if it has one. */
export function profileOfUnread(
  label: string,
  folder: Folder | undefined,
  isPlugin: boolean,
  policy: SkillpactPolicy,
): Profile {
  const plugin = folder && unlessRefused(() => pluginNameOf(folder));
  const stated = isPlugin ? plugin : unlessRefused(() => NAME_LINE.exec(folder?.text("SKILL.md") ?? "")?.[1]);
  const name = stated ?? label;
  const isBarred =
    policy.require_signature || policy.skills?.deny?.some((denied) => [name, slugOf(name), label].includes(denied));
  const uses = usesAtWorst(policy).map((use) => (isBarred ? { ...use, decision: "deny" as const } : use));
  return { name, uses, isTrusted: false, isPlugin, plugin };
}
