import { createPublicKey, type KeyObject, verify } from "node:crypto";
import type { Finding } from "@skillshift/core";
import {
  asData,
  asList,
  below,
  type Data,
  error,
  isAtLeast,
  quote,
  signingInput,
  spelled,
  valueAt,
  warn,
} from "@skillshift/core/internal";
import type { SkillpactContract } from "@skillshift/schemas";

const PUBLIC_KEY = /^ed25519:([A-Za-z0-9+/]{43}=)$/;

/** A public key as a contract and a policy spell it. */
export function publicKeyText(key: KeyObject): string {
  const { x = "" } = createPublicKey(key).export({ format: "jwk" });
  return `ed25519:${Buffer.from(x, "base64url").toString("base64")}`;
}

/** True for text that spells an ed25519 public key. */
export const isPublicKey = (text: string): boolean => PUBLIC_KEY.test(text);

function verifies(input: string | undefined, key: unknown, sig: unknown): boolean {
  const [, raw] = PUBLIC_KEY.exec(spelled(key)) ?? [];
  if (input === undefined || raw === undefined || !/^[A-Za-z0-9+/]{86}==$/.test(spelled(sig))) return false;
  const jwk = { kty: "OKP", crv: "Ed25519", x: Buffer.from(raw, "base64").toString("base64url") };
  return verify(
    null,
    Buffer.from(input),
    createPublicKey({ key: jwk, format: "jwk" }),
    Buffer.from(spelled(sig), "base64"),
  );
}

/** Checks every signature. `authors` are the keys whose signature holds and proves the author's role. */
export function checkSignatures(data: Data): { findings: Finding[]; authors: string[] } {
  const contract = data as unknown as SkillpactContract;
  const signsRole = isAtLeast(contract.contract_version, "0.8");
  const [findings, authors]: [Finding[], string[]] = [[], []];
  const seen = new Set<string>();
  const inputs = new Map<unknown, string | undefined>();
  for (const [i, signature] of asList(valueAt(data, "/integrity/signatures")).entries()) {
    const { type, key, sig, identity, issuer, role = "author" } = asData(signature) ?? {};
    const [at, signer] = [
      below("/integrity/signatures", i),
      type === "sigstore" ? `${spelled(issuer)}|${spelled(identity)}` : spelled(key),
    ];
    if (seen.has(signer)) findings.push(error("DUP_SIGNATURE", `${quote(signer)} signs twice`, at));
    seen.add(signer);
    if (type === "sigstore")
      findings.push(warn("SIGSTORE_UNVERIFIED", "a Sigstore signature cannot be verified offline", at));
    if (type !== "ed25519") continue;
    // The schema allows three roles; more would make this quadratic.
    if (!inputs.has(role) && inputs.size < 3) inputs.set(role, signingInput(contract, spelled(role)));
    if (!verifies(inputs.get(role), key, sig)) {
      findings.push(
        error(
          "SIGNATURE_INVALID",
          `the signature of ${quote(key)} does not fit this contract`,
          at,
          "if the change is yours, run `skill sign` again",
        ),
      );
    } else if (signsRole && role === "author") authors.push(signer);
  }
  if (seen.size > 0 && !signsRole) {
    findings.push(
      warn(
        "SIGNATURE_ROLE_UNSIGNED",
        "before 0.8 a signature does not cover its role",
        "/integrity/signatures",
        "run `skill migrate`, then sign again",
      ),
    );
  }
  return { findings, authors };
}
