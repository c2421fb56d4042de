import type { CapabilityDecision, Decision, SkillpactPolicy } from "@skillshift/schemas";
import { type Effect, granted } from "../../../model/permissions.js";
import { possibleEffects } from "../../../model/reach.js";
import type { Capability, Skill } from "../../../model/skill.js";
import { unlessEmpty } from "../../../syntax/json.js";
import { isVersion, LATEST } from "../versions.js";
import { decideEffect, type Ruling } from "./effect.js";
import { decideSightings, type Ground } from "./sightings.js";
import { doubtAbout, type Subject, spelledName } from "./subject.js";

export interface DecideOptions {
  /**
   * For `require_signature`: the keys whose author signature the caller has verified, on a 0.8 contract with no
   * validation error and full file coverage.
   */
  readonly signers?: readonly string[];
}

export interface Verdict {
  readonly decision: Decision;
  /** The decision if every conditional effect occurs. */
  readonly decision_worst_case: Decision;
  readonly reason: string;
  /** Empty when the skill is denied as a whole. */
  readonly capabilities: readonly CapabilityDecision[];
}

/** `deny` before `ask` before `allow`. */
export function strictest(decisions: readonly Decision[]): Decision {
  return decisions.includes("deny") ? "deny" : decisions.includes("ask") ? "ask" : "allow";
}

const asking = (reason: string): Ground => ({ decision: "ask", reason });

function isOlder(version: string, minimum: string): boolean {
  return version.localeCompare(minimum, "en", { numeric: true }) < 0;
}

function reasonToDeny(subject: Subject, policy: SkillpactPolicy, signers: readonly string[]): string | undefined {
  const { skill, data } = subject;
  const { skills, min_contract_version: minimum, require_signature, trusted_keys = [] } = policy;
  const version = isVersion(data.contract_version) ? data.contract_version : LATEST;
  if (skills?.deny?.some((name) => name === spelledName(subject) || name === skill.name)) return "skills.deny names it";
  if (minimum !== undefined && isOlder(version, minimum))
    return `min_contract_version is ${minimum}, and it is at ${version}`;
  if (!require_signature || signers.some((key) => trusted_keys.includes(key))) return undefined;
  return "require_signature: it is not a valid, fully hashed 0.8 contract with a trusted author's signature";
}

/** The decisions on what a capability declares. */
function decideUses({ permissions }: Skill, capability: Capability, policy: SkillpactPolicy): Ruling[] {
  const decideUse = (effect: Effect, conditional: boolean, own?: readonly string[]) => {
    const permission = permissions[effect];
    // A narrower scope counts only where the permission has one to narrow.
    const scope = { any: undefined, none: [], scoped: own ?? permission.scope }[permission.level];
    return decideEffect({ effect, permission, scope, conditional }, policy);
  };
  return [
    ...capability.effects.map((effect) => decideUse(effect, false, capability.scopes?.[effect])),
    // A conditional effect with an empty scope has the permission's.
    ...(capability.conditional ?? []).map(({ effect, scope }) => decideUse(effect, true, unlessEmpty(scope))),
  ];
}

/** `others` are the grounds beside the capability's own effects. */
function decideCapability(id: string, uses: readonly Ruling[], others: readonly Ground[]): CapabilityDecision {
  const always = uses.filter(({ conditional }) => !conditional);
  const grounds = [
    ...always.map(({ effect, decision, reason }) => ({ decision, reason: `${effect}: ${reason}` })),
    ...others,
  ];
  const decision = strictest(grounds.map((ground) => ground.decision));
  return {
    id,
    decision,
    decision_worst_case: strictest([decision, ...uses.map((use) => use.decision)]),
    reason: grounds.flatMap((ground) => (ground.decision === decision ? ground.reason : [])).join("; ") || "no effects",
    effects: uses.map(({ reachesBan, ...use }) => use),
  };
}

/** The decisions on permissions that no capability owns up to. A host grants them all the same. */
function decideUnused({ permissions, capabilities }: Skill, policy: SkillpactPolicy): Ruling[] {
  const used = new Set(capabilities.flatMap(possibleEffects));
  return granted(permissions)
    .filter((effect) => !used.has(effect))
    .map((effect) => {
      const permission = permissions[effect];
      const scope = permission.level === "any" ? undefined : permission.scope;
      return decideEffect({ effect, permission, scope, conditional: false }, policy);
    });
}

/** Holds a skill against a valid policy. */
export function decideOn(subject: Subject, policy: SkillpactPolicy, { signers = [] }: DecideOptions = {}): Verdict {
  const denial = reasonToDeny(subject, policy, signers);
  if (denial) return { decision: "deny", decision_worst_case: "deny", reason: denial, capabilities: [] };

  const { skill } = subject;
  const declared = skill.capabilities.map((capability) => ({
    capability,
    uses: decideUses(skill, capability, policy),
  }));
  const unused = decideUnused(skill, policy);
  const reachingBans = [...declared.flatMap(({ uses }) => uses), ...unused].filter(
    ({ reachesBan, conditional }) => reachesBan && !conditional,
  );
  // These hold for every capability, as any of them may run any of the skill's code.
  const doubt = doubtAbout(subject);
  const doubts = [...decideSightings(subject.sightings, reachingBans, policy), ...(doubt ? [asking(doubt)] : [])];
  const capabilities = declared.map(({ capability, uses }) => {
    const asksFirst = capability.destructive && policy.ask_on_destructive !== false;
    const others = asksFirst ? [asking("ask_on_destructive"), ...doubts] : doubts;
    return decideCapability(capability.id ?? skill.name ?? "", uses, others);
  });
  const grounds = [
    ...doubts,
    ...reachingBans.map(({ effect, reason }) => asking(`${effect}: ${reason}`)),
    { decision: strictest(capabilities.map((item) => item.decision)), reason: "its strictest capability" },
    ...unused.map(({ effect, decision, reason }) => ({
      decision,
      reason: `it asks for ${effect}, which no capability lists: ${reason}`,
    })),
  ];
  const decision = strictest(grounds.map((ground) => ground.decision));
  const decision_worst_case = strictest([decision, ...capabilities.map((item) => item.decision_worst_case)]);
  const isListed = policy.allowlist_overrides_ask && policy.skills?.allow?.includes(spelledName(subject));
  if (decision === "ask" && isListed && doubts.length === 0 && reachingBans.length === 0) {
    return { decision: "allow", decision_worst_case, reason: "skills.allow names it", capabilities };
  }
  const reason = grounds.find((ground) => ground.decision === decision)?.reason ?? "";
  return { decision, decision_worst_case, reason, capabilities };
}
