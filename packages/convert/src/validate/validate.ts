import { type Finding, SkillError } from "@skillshift/core";
import {
  type CheckedSkill,
  checkFolder,
  type Document,
  HOST_NAMES,
  placed,
  validationOf,
} from "@skillshift/core/internal";
import { compact, type Format } from "@skillshift/core/kit";
import type { ValidateOutput } from "@skillshift/schemas";
import { type AnyFormatName, type BatchOptions, eachSkill, engineOf } from "../batch.js";
import { failureOf } from "../files/failure.js";
import { type Found, findSkills } from "../files/find.js";
import { allChosen } from "../usage.js";
import { checkTrustedKeys } from "./trusted-keys.js";

export interface ValidateOptions extends BatchOptions<ValidateOutput> {
  /** Checks this format alone, and requires it. */
  readonly from?: AnyFormatName;
  /** Warnings fail too. */
  readonly strict?: boolean;
  /** Fails a skill that none of these public keys signed as its author. */
  readonly trustedKeys?: readonly string[];
  /** Fails a skill that one of these hosts would not load, or whose limits it would not honour. */
  readonly hosts?: readonly string[];
}

/** Where a document's examples break its own schemas. No format calls that an error. */
async function checkSamples(document: Document): Promise<Finding[]> {
  const samples = document.format.samples?.(document.data) ?? [];
  if (samples.length === 0) return [];
  const { checkAgainst } = await import("./user-schema.js");
  const findings = samples.flatMap(({ schema, values, fillsDefaults }) =>
    checkAgainst(schema, structuredClone(values), "EXAMPLE_MISMATCH", fillsDefaults),
  );
  return placed(findings, document).map((finding) => ({ ...finding, level: "warn" }));
}

/** Checks one skill: every manifest of a folder, or the one file that was named. */
export async function checkFound(found: Found, formats: readonly Format[], from?: string): Promise<CheckedSkill> {
  try {
    if (found.problem) throw new SkillError(found.problem);
    const checked = checkFolder(formats, found.folder, { from, file: found.file });
    const mismatches = await Promise.all(checked.documents.map(checkSamples));
    return { ...checked, findings: [...checked.findings, ...mismatches.flat()].map(compact) };
  } catch (thrown) {
    return { formats: [], documents: [], findings: failureOf(thrown, found.path).map(compact) };
  }
}

/** Checks every skill and policy in these files, folders, trees and globs. One result for each. */
export async function validateFiles(
  inputs: readonly string[],
  options: ValidateOptions = {},
): Promise<ValidateOutput[]> {
  checkTrustedKeys(options.trustedKeys);
  const hostNames = allChosen("host", options.hosts ?? [], HOST_NAMES);
  const { formats } = engineOf(options);
  const { found } = await findSkills(inputs, { formats, withOthers: true });
  return eachSkill(found, options, async (skill) => {
    const checked = await checkFound(skill, formats, options.from);
    const { hosts, ok, findings } = validationOf(checked, { ...options, hosts: hostNames });
    return compact({
      source: skill.path,
      formats: checked.formats,
      hosts: hosts && [...hosts],
      ok,
      findings: [...findings],
    });
  });
}
