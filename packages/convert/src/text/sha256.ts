/** A SHA-256 that takes its input in pieces. Few runs need one, and loading `node:crypto` would slow every start. */
export function newHash(): { update(piece: string | Uint8Array): unknown; digest(encoding: "hex"): string } {
  return process.getBuiltinModule("node:crypto").createHash("sha256");
}

/** The SHA-256 of a text. */
export function sha256(text: string): string {
  const hash = newHash();
  hash.update(text);
  return hash.digest("hex");
}
