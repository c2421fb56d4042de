// Whether a trusted key vouches for a skill that was checked.
import { skillpact } from "../formats/skillpact/index.js";
import { checkSignatures, SIGNATURES } from "../formats/skillpact/integrity/signatures.js";
import { policyDocument } from "../formats/skillpact/policy/check.js";
import { error, type Finding, hasErrors } from "../messages/finding.js";
import { listed } from "../messages/wording.js";
import type { CheckedSkill } from "../read/checked-skill.js";
import { asList } from "../syntax/json.js";
import { valueAt } from "../syntax/pointer.js";
import { placed } from "../syntax/positions.js";

/** The contract among the files that were checked. */
export const contractIn = ({ documents }: CheckedSkill) => documents.find(({ format }) => format === skillpact);

/** The keys that vouch for a skill as its author: none, unless it has no error and every file is hashed. */
export function authorsOf(checked: CheckedSkill): string[] {
  const contract = contractIn(checked);
  return contract?.folder && !hasErrors(checked.findings) ? checkSignatures(contract.data).authors : [];
}

function whyUntrusted(checked: CheckedSkill): string {
  const contract = contractIn(checked);
  if (hasErrors(checked.findings)) return "a signature vouches only for a skill without errors";
  if (!contract) return "only a contract holds signatures, and none was checked";
  if (!contract.folder) return "the contract is not in its skill's folder, so its files went unchecked";
  if (asList(valueAt(contract.data, SIGNATURES)).length === 0) return "it is not signed";
  const authors = authorsOf(checked);
  if (authors.length > 0) return `it is signed by ${listed(authors)}`;
  return "it has no ed25519 signature in the author's role on a 0.8 contract";
}

/** The error for a skill that none of these keys signed as its author. A policy is no skill, and needs no signature. */
export function checkTrust(checked: CheckedSkill, trustedKeys: readonly string[] | undefined): Finding[] {
  const isPolicy = checked.documents.length === 0 && checked.formats.includes(policyDocument.name);
  if (!trustedKeys || isPolicy || authorsOf(checked).some((key) => trustedKeys.includes(key))) return [];
  const finding = error(
    "SIGNATURE_UNTRUSTED",
    `no trusted key signed this skill as its author: ${whyUntrusted(checked)}`,
  );
  const contract = contractIn(checked);
  return contract ? placed([finding], contract) : [finding];
}
