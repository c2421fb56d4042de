// The skills of one run, as a set.
import { basename, resolve } from "node:path";
import { compose, type Member, type Profile, profileOfUnread } from "@skillshift/core/internal";
import type { PolicyOutput, SetDecision, SkillpactPolicy } from "@skillshift/schemas";
import { unlessRefused } from "../files/failure.js";
import type { Found } from "../files/find.js";

/** The name by which a host knows its folder. */
const folderNameOf = ({ dir, folder, standsAlone, plugin }: Found) =>
  !standsAlone && !plugin && folder.has("SKILL.md") ? basename(resolve(dir)) : undefined;

/** A skill with the decision that it got in the end. One that is denied as a whole is denied all that it does. */
export function memberOf(found: Found, profile: Profile, output: PolicyOutput): Member {
  const { source, decision, decision_worst_case: worstCase, capabilities } = output;
  const isBarred = decision === "deny" && capabilities.length === 0;
  return {
    ...profile,
    uses: isBarred ? profile.uses.map((use) => ({ ...use, decision })) : profile.uses,
    folder: folderNameOf(found),
    source,
    decision,
    worstCase,
  };
}

/** A skill that cannot be read. It is denied, and may do anything. */
export function unreadMember(found: Found, policy: SkillpactPolicy): Member {
  const { path, dir, standsAlone, plugin = false } = found;
  const label = basename(resolve(standsAlone ? path : dir));
  return {
    ...profileOfUnread(label, standsAlone ? undefined : found.folder, plugin, policy),
    folder: unlessRefused(() => folderNameOf(found)),
    source: path,
    decision: "deny",
    worstCase: "deny",
  };
}

/** The decision on `total` skills together, if they form a composition. One that is no member could not be read. */
export function setOf(members: readonly Member[], total: number, policy: SkillpactPolicy): SetDecision | undefined {
  const { decision, compositions } = compose(members, policy);
  return compositions.length > 0 ? { decision: members.length < total ? "deny" : decision, compositions } : undefined;
}
