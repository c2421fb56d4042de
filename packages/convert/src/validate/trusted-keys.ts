import { isPublicKey } from "@skillshift/core/internal";
import { UsageError } from "../usage.js";

/** Refuses a trusted key that is none, such as the path of a key file. */
export function checkTrustedKeys(keys: readonly string[] = []): void {
  if (!Array.isArray(keys) || !keys.every(isPublicKey))
    throw new UsageError("--trusted-key takes a public key as `skill keygen` prints it: ed25519:…");
}
