// Effects that are dangerous together, in one skill or in several (specification §13.3).
import type { Composition, Decision, SetDecision, SkillpactPolicy } from "@skillshift/schemas";
import { isLikelySecret } from "../../../model/file-kinds.js";
import { overlapFinder } from "../../../model/overlap.js";
import type { Effect } from "../../../model/permissions.js";
import { hasTraversal } from "../../../model/scope.js";
import { compact } from "../../../syntax/json.js";
import { lazily } from "../../../syntax/kept.js";
import { strictest } from "./decide.js";
import type { EntryUse } from "./uses.js";

/** What a set needs to know of a skill. It is small, so that a run can keep it for each one. */
export interface Profile {
  /** As its manifest spells it. */
  readonly name: string;
  readonly uses: readonly EntryUse[];
  /** A key of `trusted_keys` signed it as its author. */
  readonly isTrusted: boolean;
  /** It is no skill, but the hooks, servers and commands of a Claude Code plugin. */
  readonly isPlugin: boolean;
  /** The name of the plugin that holds it. */
  readonly plugin?: string;
}

/** A skill of a set, with the decision that it got by itself. */
export interface Member extends Profile {
  readonly source: string;
  /** The name of its folder, if that has a SKILL.md for a host to load. */
  readonly folder?: string;
  readonly decision: Decision;
  readonly worstCase: Decision;
}

type RoleName = Composition["roles"][number]["role"];

const SECRET_WORDS =
  /\.(ssh|aws|azure|gnupg|kube|docker|netrc|npmrc|pypirc|pem|key)|\.env(?![a-z])|id_(rsa|dsa|ecdsa|ed25519)|credential|secret|token|passw(or)?d|keychain|(api|private)[-_]?key/i;
const WHOLE_DISK_OR_HOME = /^(~|\$HOME|\$\{HOME\})?\/?(\*\*|(?<=\/)\*)?$/;
const SECRET_FILES = [
  "~/.ssh/id_rsa",
  "~/.aws/credentials",
  "~/.netrc",
  "~/.config/gh/hosts.yml",
  "~/.config/gcloud/credentials.db",
  "/etc/shadow",
  "/proc/self/environ",
];
const secretFileIn = lazily(() => overlapFinder("read", SECRET_FILES));

function mayHoldSecrets(path: string): boolean {
  if (SECRET_WORDS.test(path) || WHOLE_DISK_OR_HOME.test(path) || isLikelySecret(path) || hasTraversal(path))
    return true;
  return !/^\$(?!\{?HOME)/.test(path) && secretFileIn()(path) !== undefined;
}

const outlastsTheWork = (path: string) => !/^\$(WORKDIR|OUTPUT|TMPDIR)(\/|$)/.test(path) || hasTraversal(path);

/** A test for whether a skill has this effect without a limit, or with an entry that passes `counts`. */
function has(effect: Effect, counts: (entry: string) => boolean = () => true): (profile: Profile) => boolean {
  return ({ uses }) => uses.some((use) => use.effect === effect && (use.entry === undefined || counts(use.entry)));
}

const [sends, reachesOut] = [has("send"), has("network", (host) => host !== "@local")];

/** Who plays each role, and the effects by which it contributes. */
export const ROLES: Readonly<Record<RoleName, { effects: readonly Effect[]; fits(profile: Profile): boolean }>> = {
  secret_read: { effects: ["read"], fits: has("read", mayHoldSecrets) },
  egress: { effects: ["network", "send"], fits: (profile) => sends(profile) || reachesOut(profile) },
  durable_write: { effects: ["write"], fits: has("write", outlastsTheWork) },
  exec: { effects: ["exec"], fits: has("exec") },
  spend: { effects: ["spend"], fits: has("spend") },
  untrusted: { effects: [], fits: ({ isTrusted }) => !isTrusted },
};

const COMPOSITIONS = [
  { name: "exfiltration", roles: ["secret_read", "egress"], fewestSkills: 1 },
  { name: "persistence", roles: ["durable_write", "exec"], fewestSkills: 1 },
  { name: "spend_untrusted", roles: ["spend", "untrusted"], fewestSkills: 2 },
] as const;

/** The compositions that these skills form, and the strictest of their decisions and the skills' own. */
export function compose(members: readonly Member[], policy: SkillpactPolicy): SetDecision {
  const compositions = COMPOSITIONS.flatMap(({ name, roles: names, fewestSkills }): Composition[] => {
    const decision = policy.compositions?.[name];
    // One skill is no set, and is held to a composition only where the policy decides on that.
    if (members.length < (decision ? fewestSkills : 2)) return [];
    const roles = names.map((role) => ({
      role,
      skills: members.filter(ROLES[role].fits).map(({ name, source }) => ({ name, source })),
    }));
    return roles.every(({ skills }) => skills.length > 0) ? [compact({ name, decision, roles })] : [];
  });
  return { decision: strictest([...members, ...compositions].flatMap(({ decision }) => decision ?? [])), compositions };
}
