import type { Decision, EffectDecision, SkillpactPolicy } from "@skillshift/schemas";
import { quote } from "../../../messages/wording.js";
import { banTest } from "../../../model/bans.js";
import type { Effect, Permission } from "../../../model/permissions.js";
import { hasTraversal, isPlainHost, takesPaths, uncovered } from "../../../model/scope.js";

/** One effect of one capability. */
export interface Use {
  readonly effect: Effect;
  readonly permission: Permission;
  /** Undefined for no limit. */
  readonly scope: readonly string[] | undefined;
  readonly conditional: boolean;
}

type Rule = NonNullable<SkillpactPolicy["rules"]>[number];

const STRICTNESS = { allow: 0, ask: 1, deny: 2 } as const;

/** A rule is held against each entry of each skill, so its hosts are respelt only once. */
const banTests = new WeakMap<Rule, (entry: string) => boolean>();

/** The first entry of a network scope that is no host, and that the rule does not spell out. */
function strayEntry({ effect, scope = [] }: Use, rule?: Rule): string | undefined {
  if (effect !== "network") return undefined;
  return scope.find((entry) => !isPlainHost(entry) && !rule?.scope?.includes(entry));
}

function ruleCovers(rule: Rule, use: Use): boolean {
  const { effect, scope } = use;
  const outer = rule.scope;
  if (rule.effect !== effect) return false;
  if (outer === undefined) return true;
  if (scope === undefined) return outer.length === 1 && (outer[0] === "*" || outer[0] === "**");
  // As a glob, *.example.com would cover https://other.test/a.example.com.
  if (rule.decision !== "deny" && strayEntry(use, rule) !== undefined) return false;
  return scope.length > 0 && uncovered(effect, outer, scope).length === 0;
}

/** True for a rule that covers the use once ports and the spelling of hosts are set aside. */
function coversRespelt(rule: Rule, use: Use): boolean {
  const { effect, scope } = use;
  if (rule.effect !== effect || rule.scope === undefined) return false;
  const isBanned = banTests.get(rule) ?? banTest(effect, rule.scope);
  banTests.set(rule, isBanned);
  if (scope !== undefined) return scope.length > 0 && scope.every(isBanned);
  return effect === "network" && rule.scope.length === 1 && isBanned("**");
}

/** The index of the first rule that covers the use, or of an earlier and stricter one that only a spelling evades. */
function decidingRule(use: Use, { rules = [], defaults }: SkillpactPolicy): number {
  const index = rules.findIndex((rule) => ruleCovers(rule, use));
  const decision = rules[index]?.decision ?? defaults[use.effect];
  const evaded = (index < 0 ? rules : rules.slice(0, index)).findIndex(
    (rule) => STRICTNESS[rule.decision] > STRICTNESS[decision] && coversRespelt(rule, use),
  );
  return evaded < 0 ? index : evaded;
}

function byRules(use: Use, policy: SkillpactPolicy): [Decision, string] {
  const { rules = [], defaults } = policy;
  const unsafe = takesPaths(use.effect) ? use.scope?.find(hasTraversal) : undefined;
  if (unsafe !== undefined) return ["deny", `the scope ${quote(unsafe)} has traversal`];
  const index = decidingRule(use, policy);
  const rule = rules[index];
  if (!rule) return [defaults[use.effect], `defaults.${use.effect}`];
  return [rule.decision, rule.id === undefined ? `rules[${index}]` : `rule ${quote(rule.id)}`];
}

/** By the specification a rule has to cover the whole scope, so asking for one more host would lift a ban. */
function byStrictestEntry(use: Use, policy: SkillpactPolicy): [Decision, string] {
  const { scope = [] } = use;
  let strictest = byRules(use, policy);
  for (const entry of scope.length > 1 ? scope : []) {
    const [decision, reason] = byRules({ ...use, scope: [entry] }, policy);
    if (STRICTNESS[decision] > STRICTNESS[strictest[0]]) strictest = [decision, `${reason}, for ${quote(entry)}`];
  }
  return strictest;
}

function reasonToAsk(
  use: Use,
  { rules = [], never_auto_allow_any = ["spend", "send"] }: SkillpactPolicy,
): string | undefined {
  const { effect, permission } = use;
  // Such an entry may have slipped past a rule that was meant for its host.
  const stray = strayEntry(
    use,
    rules.find((rule) => ruleCovers(rule, use)),
  );
  const limitsHosts = rules.some((rule) => rule.effect === effect && rule.scope !== undefined);
  if (stray !== undefined && limitsHosts) return `${quote(stray)} is no host`;
  if (permission.level === "any" && never_auto_allow_any.includes(effect)) return "never_auto_allow_any";
  return permission.confirm === "each" ? 'confirm: "each"' : undefined;
}

/** The decision on one effect, with the rule that made it. */
export function decideEffect(use: Use, policy: SkillpactPolicy): EffectDecision {
  const [decision, reason] = byStrictestEntry(use, policy);
  const doubt = decision === "allow" ? reasonToAsk(use, policy) : undefined;
  const { effect, conditional } = use;
  return doubt
    ? { effect, conditional, decision: "ask", reason: `${reason}, then ${doubt}` }
    : { effect, conditional, decision, reason };
}
