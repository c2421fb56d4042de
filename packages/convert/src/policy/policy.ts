import type { Member } from "@skillshift/core/internal";
import { compact } from "@skillshift/core/kit";
import type { PolicyOutput } from "@skillshift/schemas";
import { type AnyFormatName, type BatchOptions, eachSkill, engineOf } from "../batch.js";
import { failureOf } from "../files/failure.js";
import { type Found, findSkills } from "../files/find.js";
import { type Assessor, openAssessor } from "./assess.js";
import { memberOf, setOf } from "./set.js";

export interface DecideFilesOptions extends BatchOptions<PolicyOutput> {
  /** The path of a skillpact policy. */
  readonly policy: string;
  readonly from?: AnyFormatName;
}

function decideOnFound(found: Found, assessor: Assessor, members: Member[]): PolicyOutput {
  try {
    const { verdict, file = found.path, findings, standing, profile } = assessor.assess(found);
    const approval = standing && { approval: { state: standing.state, widened: standing.widened } };
    const output = { source: file, ...verdict, ...approval, capabilities: [...verdict.capabilities], findings };
    members.push(memberOf(found, profile, output));
    return output;
  } catch (thrown) {
    const findings = [...failureOf(thrown, found.path)];
    const verdict = { decision: "deny", decision_worst_case: "deny", reason: "it cannot be read" } as const;
    return { source: found.path, ...verdict, capabilities: [], findings };
  }
}

/** Holds every skill in these files, folders, trees and globs against a policy and its approvals. What cannot be read is denied. */
export async function decideFiles(inputs: readonly string[], options: DecideFilesOptions): Promise<PolicyOutput[]> {
  return (await decideSet(inputs, options)).outputs;
}

/** The same, with the skill that was `found` for each, and those that were read. The last result has the compositions that they form. */
export async function decideSet(inputs: readonly string[], options: DecideFilesOptions) {
  const { formats } = engineOf(options);
  const assessor = openAssessor(options.policy, formats, options.from);
  const { judge } = assessor;
  const { found } = await findSkills(inputs, { formats, plugins: "parts" });
  const members: Member[] = [];
  const outputs = await eachSkill(found, options, (skill): PolicyOutput => {
    const output = decideOnFound(skill, assessor, members);
    const set = skill === found.at(-1) ? setOf(members, found.length, judge.policy) : undefined;
    return { ...output, ...(set && { set }), findings: [...output.findings, ...judge.findings].map(compact) };
  });
  return { found, outputs, members, policy: judge.policy };
}
