import type { Decision, EffectDecision, SkillpactPolicy } from "@skillshift/schemas";
import { quote } from "../../../messages/wording.js";
import type { Effect, Permission } from "../../../model/permissions.js";
import { hasTraversal, takesPaths, uncovered } from "../../../model/scope.js";

/** One effect of one capability. */
export interface Use {
  readonly effect: Effect;
  readonly permission: Permission;
  /** Undefined for no limit. */
  readonly scope: readonly string[] | undefined;
  readonly conditional: boolean;
}

function ruleCovers(outer: readonly string[] | undefined, { effect, scope }: Use): boolean {
  if (outer === undefined) return true;
  if (scope === undefined) return outer.length === 1 && (outer[0] === "*" || outer[0] === "**");
  return scope.length > 0 && uncovered(effect, outer, scope).length === 0;
}

function byRules(use: Use, { rules = [], defaults }: SkillpactPolicy): [Decision, string] {
  const unsafe = takesPaths(use.effect) ? use.scope?.find(hasTraversal) : undefined;
  if (unsafe !== undefined) return ["deny", `the scope ${quote(unsafe)} has traversal`];
  const index = rules.findIndex(({ effect, scope }) => effect === use.effect && ruleCovers(scope, use));
  const rule = rules[index];
  if (!rule) return [defaults[use.effect], `defaults.${use.effect}`];
  return [rule.decision, rule.id === undefined ? `rules[${index}]` : `rule ${quote(rule.id)}`];
}

function reasonToAsk(
  { effect, permission }: Use,
  { never_auto_allow_any = ["spend", "send"] }: SkillpactPolicy,
): string | undefined {
  if (permission.level === "any" && never_auto_allow_any.includes(effect)) return "never_auto_allow_any";
  return permission.confirm === "each" ? 'confirm: "each"' : undefined;
}

/** The decision on one effect, with the rule that made it. */
export function decideEffect(use: Use, policy: SkillpactPolicy): EffectDecision {
  const [decision, reason] = byRules(use, policy);
  const doubt = decision === "allow" ? reasonToAsk(use, policy) : undefined;
  const { effect, conditional } = use;
  return doubt
    ? { effect, conditional, decision: "ask", reason: `${reason}, then ${doubt}` }
    : { effect, conditional, decision, reason };
}
