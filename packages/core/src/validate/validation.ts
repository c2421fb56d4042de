// The verdict of `validate`, once a skill's files are checked.
import type { HostVerdict } from "@skillshift/schemas";
import { checkForHosts } from "../hosts/validate.js";
import { type Finding, hasErrors } from "../messages/finding.js";
import type { CheckedSkill } from "../read/checked-skill.js";
import { compact } from "../syntax/json.js";
import { checkSkillFiles } from "./files.js";
import { checkTrust } from "./trust.js";

export interface Validation {
  readonly ok: boolean;
  /** The formats of the files that were checked. */
  readonly formats: readonly string[];
  readonly findings: readonly Finding[];
  /** For each host that was asked about. */
  readonly hosts?: readonly HostVerdict[];
}

interface Demands {
  readonly strict?: boolean;
  readonly trustedKeys?: readonly string[];
  readonly hosts?: readonly string[];
}

/** Holds a checked skill to these hosts and keys. `skipped` names the checks that the caller could not run. */
export function validationOf(checked: CheckedSkill, demands: Demands, skipped: readonly Finding[] = []): Validation {
  const { hosts, findings: own } = checkForHosts(checked, demands.hosts);
  const findings = [...own, ...checkSkillFiles(checked), ...skipped, ...checkTrust(checked, demands.trustedKeys)].map(
    compact,
  );
  const ok = demands.strict ? findings.length === 0 : !hasErrors(findings);
  return compact({ ok, formats: checked.formats, findings, hosts });
}
