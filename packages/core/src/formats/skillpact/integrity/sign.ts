import type { Signature, SkillpactContract } from "@skillshift/schemas";
import { refuse, SkillError } from "../../../messages/finding.js";
import type { Folder } from "../../../model/folder.js";
import { compact, type Data } from "../../../syntax/json.js";
import { below } from "../../../syntax/pointer.js";
import { checkFiles } from "./check-files.js";
import { type IntegrityPlan, removalOf } from "./hash.js";
import { checkSignatures, SIGNATURES } from "./signatures.js";
import { signingInput } from "./signing-input.js";

/** Someone with a private key, which never enters this package. */
export interface Signer {
  /** As `ed25519:<base64>`. */
  readonly publicKey: string;
  readonly role: NonNullable<Signature["role"]>;
  readonly name?: string;
  /** The signature of a text's UTF-8 bytes, in base64. */
  sign(text: string): string;
}

/** The edit that signs a contract whose hashes are up to date. The key's earlier signature goes, and any that is broken. */
export function planSignature(data: Data, folder: Folder, { publicKey, role, name, sign }: Signer): IntegrityPlan {
  const contract = data as unknown as SkillpactContract;
  if (!contract.integrity?.files)
    refuse("INTEGRITY_EMPTY", "the skill's files are not hashed", { hint: "run `skill hash` first" });
  const stale = checkFiles(data, folder).filter(({ level }) => level === "error");
  if (stale.length > 0) throw new SkillError(stale);
  const input =
    signingInput(contract, role) ??
    refuse("SIGNATURE_INVALID", "before 0.4, a contract that holds a fraction cannot be signed", {
      hint: "run `skill migrate`",
    });
  const signature = compact({ type: "ed25519", key: publicKey, sig: sign(input), signer: name, role });
  const { findings } = checkSignatures(data);
  const invalid = new Set(findings.filter(({ code }) => code === "SIGNATURE_INVALID").map(({ pointer }) => pointer));
  const signatures = contract.integrity.signatures ?? [];
  const broken = signatures.filter((other, i) => other.key !== publicKey && invalid.has(below(SIGNATURES, i)));
  const others = signatures.filter((other) => other.key !== publicKey && !broken.includes(other));
  return {
    edits: [{ op: "set", at: SIGNATURES, value: [...others, signature] }],
    findings: broken.map(removalOf),
    summary: `signed as ${role} with ${publicKey}`,
  };
}
