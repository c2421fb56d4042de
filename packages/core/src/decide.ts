// `policy` exists for skillpact's policies alone. This holds a skill of any format against one.
import type { SkillpactPolicy } from "@skillshift/schemas";
import type { Format } from "./formats/kit/format.js";
import { skillpact } from "./formats/skillpact/index.js";
import { checkSignatures } from "./formats/skillpact/integrity/signatures.js";
import { type DecideOptions, decideOn, type Verdict } from "./formats/skillpact/policy/decide.js";
import { hasErrors } from "./messages/finding.js";
import type { Source } from "./read/source.js";
import { type CheckedSkill, checkFolder } from "./validate/validate.js";

/** The keys that vouch for a skill as its author: none, unless it has no error and every file is hashed. */
export function authorsOf({ documents, findings }: CheckedSkill): string[] {
  const contract = documents.find(({ format }) => format === skillpact);
  return contract?.folder && !hasErrors(findings) ? checkSignatures(contract.data).authors : [];
}

/** The decision on a source. For one that lies in its folder, the signatures are verified here. */
export function decideOnSource(
  formats: readonly Format[],
  { format, main, skill }: Source,
  policy: SkillpactPolicy,
  { signers = [] }: DecideOptions = {},
): Verdict {
  const isContract = format === skillpact;
  const folder = policy.require_signature && isContract ? main.folder : undefined;
  const verified = folder ? authorsOf(checkFolder(formats, folder, { from: format.name })) : [];
  const subject = { skill, data: main.data, isContract, notes: main.reading().notes ?? [] };
  return decideOn(subject, policy, { signers: [...signers, ...verified] });
}
