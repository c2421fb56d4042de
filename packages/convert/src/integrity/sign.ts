import { type KeyObject, sign } from "node:crypto";
import { dirname } from "node:path";
import { compact, refuse, signingInput } from "@skillshift/core/internal";
import type { Signature, SkillpactContract } from "@skillshift/schemas";
import type { Found } from "../files/find.js";
import { isInside, realPathOf } from "../files/paths.js";
import { checkFiles } from "./check.js";
import { editContract, refuseIfAny, type Sealing } from "./contract-file.js";
import { publicKeyText } from "./signatures.js";

export interface SignOptions {
  readonly key: KeyObject;
  readonly keyFile: string;
  readonly role: NonNullable<Signature["role"]>;
  readonly signer?: string;
}

/** Signs a contract whose hashes are up to date, in place of any earlier signature by the same key. */
export function signSkill(found: Found, { key, keyFile, role, signer }: SignOptions): Sealing {
  return editContract(found, (document, folder) => {
    const contract = document.data as unknown as SkillpactContract;
    if ([keyFile, dirname(keyFile)].some((path) => isInside(realPathOf(path), realPathOf(folder)))) {
      refuse("KEY_IN_SKILL", "the private key lies inside the skill, and would be published with it", {
        file: keyFile,
        hint: "move it out, then run `skill hash`",
      });
    }
    if (!contract.integrity?.files)
      refuse("INTEGRITY_EMPTY", "the skill's files are not hashed", {
        file: document.file,
        hint: "run `skill hash` first",
      });
    refuseIfAny(
      checkFiles(document.data, folder).filter(({ level }) => level === "error"),
      document,
    );
    const input = signingInput(contract, role);
    if (input === undefined)
      refuse("SIGNATURE_INVALID", "before 0.4, a contract that holds a fraction cannot be signed", {
        file: document.file,
        hint: "run `skill migrate`",
      });

    const publicKey = publicKeyText(key);
    const signature = compact({
      type: "ed25519",
      key: publicKey,
      sig: sign(null, Buffer.from(input), key).toString("base64"),
      signer,
      role,
    });
    const others = contract.integrity.signatures?.filter((other) => other.key !== publicKey) ?? [];
    return {
      edits: [{ op: "set", at: "/integrity/signatures", value: [...others, signature] }],
      summary: `signed as ${role} with ${publicKey}`,
    };
  });
}
