/** The SHA-256 of a text. Few runs need it, and loading `node:crypto` would slow every start. */
export function sha256(text: string): string {
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(text).digest("hex");
}
