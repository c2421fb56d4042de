import { type Finding, SkillError } from "@skillshift/core";
import { type Document, decideOnFolder, findingsInPolicy, readPolicy } from "@skillshift/core/internal";
import { compact, type Format } from "@skillshift/core/kit";
import type { PolicyOutput, SkillpactPolicy } from "@skillshift/schemas";
import { type AnyFormatName, type BatchOptions, eachSkill, engineOf } from "../batch.js";
import { failureOf } from "../files/failure.js";
import { type Found, findSkills } from "../files/find.js";
import { readText } from "../files/read.js";

export interface DecideFilesOptions extends BatchOptions<PolicyOutput> {
  /** The path of a skillpact policy. */
  readonly policy: string;
  readonly from?: AnyFormatName;
}

/** What is read here although the format's hosts refuse it: comments in a contract. */
function looseJsonIn({ format: { codeIfNotJson }, findings }: Document): Finding[] {
  return findings.flatMap((finding) =>
    codeIfNotJson && finding.code === "JSON_EXTENDED" ? { ...finding, code: codeIfNotJson } : [],
  );
}

function decideOnFound(found: Found, formats: readonly Format[], policy: SkillpactPolicy, from?: string): PolicyOutput {
  try {
    if (found.problem) throw new SkillError(found.problem);
    const { verdict, input } = decideOnFolder(formats, found.folder, policy, { from, file: found.file });
    const { source, findings } = input;
    return {
      source: source.main.file ?? found.path,
      ...verdict,
      capabilities: [...verdict.capabilities],
      findings: [...looseJsonIn(source.main), ...findings],
    };
  } catch (thrown) {
    const findings = [...failureOf(thrown, found.path)];
    const verdict = { decision: "deny", decision_worst_case: "deny", reason: "it cannot be read" } as const;
    return { source: found.path, ...verdict, capabilities: [], findings };
  }
}

/** Holds every skill in these files, folders, trees and globs against a policy. What cannot be read is denied. */
export async function decideFiles(inputs: readonly string[], options: DecideFilesOptions): Promise<PolicyOutput[]> {
  const { formats } = engineOf(options);
  const { policy: file, from } = options;
  const policy = readPolicy(readText(file), file);
  const aboutPolicy = findingsInPolicy(policy).map((finding) => ({ ...finding, file }));
  const { found } = await findSkills(inputs, { formats });
  return eachSkill(found, options, (skill) => {
    const output = decideOnFound(skill, formats, policy, from);
    return { ...output, findings: [...output.findings, ...aboutPolicy].map(compact) };
  });
}
