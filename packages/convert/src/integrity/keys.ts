import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject, sign } from "node:crypto";
import { lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Signer } from "@skillshift/core/internal";
import { refuse } from "@skillshift/core/kit";
import { refuseWrite, unlessRefused } from "../files/failure.js";
import { readText } from "../files/read.js";

/** A public key as a contract and a policy spell it. */
function publicKeyText(key: KeyObject): string {
  const { x = "" } = createPublicKey(key).export({ format: "jwk" });
  return `ed25519:${Buffer.from(x, "base64url").toString("base64")}`;
}

/** Writes a new private key that only its owner can read, never over another file, and gives the public key. */
export function createKey(file: string): string {
  const { privateKey } = generateKeyPairSync("ed25519");
  try {
    if (lstatSync(file, { throwIfNoEntry: false }))
      refuse("FILE_EXISTS", "this file exists, and a key is never written over anything", { file });
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, privateKey.export({ type: "pkcs8", format: "pem" }), { flag: "wx", mode: 0o600 });
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).syscall === "write") unlessRefused(() => rmSync(file));
    refuseWrite(thrown, file);
  }
  return publicKeyText(privateKey);
}

/** The ed25519 private key in a PKCS#8 PEM file. No message ever quotes the file. */
export function readKey(file: string): Pick<Signer, "publicKey" | "sign"> {
  const text = readText(file);
  try {
    const key = createPrivateKey({ key: text, passphrase: "" });
    if (key.asymmetricKeyType === "ed25519")
      return { publicKey: publicKeyText(key), sign: (input) => sign(null, Buffer.from(input), key).toString("base64") };
  } catch {
    // The one message below fits every cause.
  }
  return refuse("BAD_KEY", "this is not an unencrypted ed25519 private key in PEM form", {
    file,
    hint: "`skill keygen <file>` makes one",
  });
}
