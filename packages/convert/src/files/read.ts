import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { MAX_BYTES, textOfBytes } from "@skillshift/core/internal";
import { newHash } from "../text/sha256.js";

/** The name of standard input, as an argument and in reports. */
export const STDIN = "-";

const chunk = Buffer.allocUnsafe(64 * 1024);
let standardInput: Buffer = Buffer.alloc(0);

/** Hands each piece of a file to `take`, until that returns false. A piece is valid only during the call. */
export function readChunks(path: string, take: (piece: Buffer) => unknown): void {
  const descriptor = openSync(path, "r");
  try {
    let length = readSync(descriptor, chunk);
    while (length > 0 && take(chunk.subarray(0, length)) !== false) length = readSync(descriptor, chunk);
  } finally {
    closeSync(descriptor);
  }
}

/** The SHA-256 of a file of any size. */
export function hashOf(path: string): string {
  const hash = newHash();
  readChunks(path, (piece) => hash.update(piece));
  return hash.digest("hex");
}

function readBounded(path: string): Buffer {
  const pieces: Buffer[] = [];
  let size = 0;
  readChunks(path, (piece) => {
    size += piece.length;
    return pieces.push(Buffer.from(piece)) && size <= MAX_BYTES;
  });
  return pieces.length === 1 && pieces[0] ? pieces[0] : Buffer.concat(pieces);
}

/** Takes in standard input, up to just past the limit, for `readText` to give. */
export async function receiveStandardInput(): Promise<void> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of process.stdin) {
    pieces.push(piece);
    size += piece.length;
    if (size > MAX_BYTES) break;
  }
  standardInput = Buffer.concat(pieces);
}

/** The text of a UTF-8 file within the size limit. Refuses any other. */
export function readText(file: string): string {
  return decoded(file === STDIN ? standardInput : readBounded(file), file);
}

/** The same for a file's bytes. */
export function decoded(bytes: Uint8Array, file: string): string {
  if (bytes.length > MAX_BYTES || !isUtf8(bytes)) return textOfBytes(bytes, file);
  // A byte-order mark is kept, so that a file which is edited in place keeps it too.
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
}
