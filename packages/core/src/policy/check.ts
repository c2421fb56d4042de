import type { SkillpactPolicy } from "@skillshift/schemas";
import { isSkillpactPolicy } from "@skillshift/schemas/validators";
import { parse } from "../document/parse.js";
import { below } from "../document/pointer.js";
import { placed } from "../document/positions.js";
import { schemaFindings } from "../document/schema-errors.js";
import { type Finding, hasErrors, SkillError, warn } from "../finding.js";
import { listed, quote } from "../wording.js";

const NOT_EVALUATED = ["limits", "sandbox", "hooks", "audit", "compositions"] as const;

/** A rule for a URL matches no host, and if it denies, that goes unnoticed. */
function urlsInRules({ rules = [] }: SkillpactPolicy): Finding[] {
  return rules.flatMap(({ effect, scope = [] }, i) =>
    scope.flatMap((entry, j) => {
      if (effect !== "network" || !entry.includes("/")) return [];
      return warn(
        "SCOPE_NOT_HOST",
        `${quote(entry)} is no host, so it matches nothing`,
        below("/rules", i, "scope", j),
        "write one such as api.example.com",
      );
    }),
  );
}

/** What is wrong with a policy. */
export function checkPolicy(data: unknown): Finding[] {
  return isSkillpactPolicy(data) ? urlsInRules(data) : schemaFindings(isSkillpactPolicy, data);
}

/** A valid policy from data or text. Refuses any other: a rule that was misread could allow too much. */
export function readPolicy(document: unknown, file?: string): SkillpactPolicy {
  const parsed = parse(document, { file });
  const findings = checkPolicy(parsed.data);
  if (hasErrors(findings)) throw new SkillError(placed(findings, { ...parsed, file }));
  return parsed.data as SkillpactPolicy;
}

/** Names the parts of a policy that are for a running host to enforce. */
export function unevaluatedParts(policy: SkillpactPolicy): Finding[] {
  const parts = NOT_EVALUATED.filter((part) => part in policy);
  return parts.length > 0
    ? [warn("POLICY_NOT_EVALUATED", `checked, but not evaluated: the policy's ${listed(parts)}`)]
    : [];
}
