import type { FormatName } from "@skillshift/core";
import { compact, decideOn } from "@skillshift/core/internal";
import type { PolicyOutput, SkillpactPolicy } from "@skillshift/schemas";
import { failureOf } from "../files/failure.js";
import type { Found } from "../files/find.js";
import { load } from "../files/load.js";
import { validateSkill } from "../validate/validate.js";

/** Holds one skill against a policy. What cannot be read is denied. */
export async function judgeSkill(found: Found, policy: SkillpactPolicy, from?: FormatName): Promise<PolicyOutput> {
  try {
    const { source, file, findings, looseJson } = await load(found, from);
    const isSigned = policy.require_signature && source.format.name === "skillpact";
    const signers = isSigned ? (await validateSkill(found, { from: "skillpact" })).authors : [];
    const { capabilities, ...verdict } = decideOn(source, policy, { signers });
    return {
      source: file,
      ...verdict,
      capabilities: [...capabilities],
      findings: [...looseJson, ...source.findings, ...findings].map(compact),
    };
  } catch (thrown) {
    const findings = failureOf(thrown, found.path).map(compact);
    return {
      source: found.path,
      decision: "deny",
      decision_worst_case: "deny",
      reason: "it cannot be read",
      capabilities: [],
      findings,
    };
  }
}
