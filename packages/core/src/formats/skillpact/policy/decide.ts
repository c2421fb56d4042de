import type { CapabilityDecision, Decision, SkillpactPolicy } from "@skillshift/schemas";
import { type Effect, guessedEffects } from "../../../model/permissions.js";
import type { Capability, Skill } from "../../../model/skill.js";
import type { Data } from "../../../syntax/json.js";
import type { Note } from "../../kit/reading.js";
import { isVersion, LATEST } from "../versions.js";
import { decideEffect } from "./effect.js";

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

/** A skill of any format, as a policy sees it. */
export interface Subject {
  readonly skill: Skill;
  /** Its main file. */
  readonly data: Data;
  readonly isContract: boolean;
  readonly notes: readonly Note[];
}

const GUESS = "its permissions are a guess";

function strictest(decisions: readonly Decision[]): Decision {
  return decisions.includes("deny") ? "deny" : decisions.includes("ask") ? "ask" : "allow";
}

function isOlder(version: string, minimum: string): boolean {
  return version.localeCompare(minimum, "en", { numeric: true }) < 0;
}

function reasonToDeny(
  { skill, data }: Subject,
  policy: SkillpactPolicy,
  signers: readonly string[],
): string | undefined {
  const { skills, min_contract_version: minimum, require_signature, trusted_keys = [] } = policy;
  const version = isVersion(data.contract_version) ? data.contract_version : LATEST;
  if (skills?.deny?.includes(skill.name ?? "")) return "skills.deny names it";
  if (minimum !== undefined && isOlder(version, minimum))
    return `min_contract_version is ${minimum}, and it is at ${version}`;
  if (!require_signature || signers.some((key) => trusted_keys.includes(key))) return undefined;
  return "require_signature: it is not a valid, fully hashed 0.8 contract with a trusted author's signature";
}

function decideCapability(
  { name = "", permissions }: Skill,
  capability: Capability,
  policy: SkillpactPolicy,
  isGuess: boolean,
): CapabilityDecision {
  const decideUse = (effect: Effect, conditional: boolean, own?: readonly string[]) => {
    const permission = permissions[effect];
    // A narrower scope counts only where the permission has one to narrow.
    const scope = { any: undefined, none: [], scoped: own ?? permission.scope }[permission.level];
    return decideEffect({ effect, permission, scope, conditional }, policy);
  };
  const always = capability.effects.map((effect) => decideUse(effect, false, capability.scopes?.[effect]));
  const sometimes = (capability.conditional ?? []).map(({ effect, scope }) => decideUse(effect, true, scope));
  const doubts = [
    ...(capability.destructive && policy.ask_on_destructive !== false ? ["ask_on_destructive"] : []),
    ...(isGuess ? [GUESS] : []),
  ];
  const grounds = [
    ...always.map(({ effect, decision, reason }) => ({ decision, reason: `${effect}: ${reason}` })),
    ...doubts.map((reason) => ({ decision: "ask" as const, reason })),
  ];
  const decision = strictest(grounds.map((ground) => ground.decision));
  return {
    id: capability.id ?? name,
    decision,
    decision_worst_case: strictest([decision, ...sometimes.map((use) => use.decision)]),
    reason: grounds.flatMap((ground) => (ground.decision === decision ? ground.reason : [])).join("; ") || "no effects",
    effects: [...always, ...sometimes],
  };
}

/** True when reading the skill as a contract takes a guess, or leaves out something that it asks for. */
function isGuesswork({ isContract, skill, notes }: Subject): boolean {
  const isUnmapped = notes.some(({ kind }) => kind === "undeclared");
  return !isContract && (isUnmapped || guessedEffects(skill.permissions).length > 0);
}

/** Holds a skill against a valid policy. */
export function decideOn(source: Subject, policy: SkillpactPolicy, { signers = [] }: DecideOptions = {}): Verdict {
  const denial = reasonToDeny(source, policy, signers);
  if (denial) return { decision: "deny", decision_worst_case: "deny", reason: denial, capabilities: [] };

  const { skill } = source;
  const isGuess = isGuesswork(source);
  const capabilities = skill.capabilities.map((item) => decideCapability(skill, item, policy, isGuess));
  const decision = strictest(capabilities.map((item) => item.decision));
  const decision_worst_case = strictest(capabilities.map((item) => item.decision_worst_case));
  const isListed = policy.allowlist_overrides_ask && policy.skills?.allow?.includes(skill.name ?? "");
  if (decision === "ask" && isListed && !isGuess) {
    return { decision: "allow", decision_worst_case, reason: "skills.allow names it", capabilities };
  }
  const reason = decision === "ask" && isGuess ? GUESS : "its strictest capability";
  return { decision, decision_worst_case, reason, capabilities };
}
