// Which files of a skill must be hashed (specification §11.2).
import { createHash } from "node:crypto";
import {
  asTexts,
  commandsIn,
  coversPath,
  type Data,
  fileNamedBy,
  hasTraversal,
  valueAt,
} from "@skillshift/core/internal";
import { type Listing, listFolder } from "../files/listing.js";
import { readChunks } from "../files/read.js";

export const CONTRACT_FILE = "skill.contract.json";
export const MAX_FILES = 10_000;

const NEVER_EXCLUDED = [
  /(^|\/)(SKILL\.md|CLAUDE\.md|AGENTS\.md|GEMINI\.md|\.mcp\.json)$/,
  /^((\.claude-plugin|\.claude|\.cursor|\.codex|\.gemini|\.agents|hooks)\/|(package\.json|pyproject\.toml)$)/,
  /\.(py[cod]?|pth|(ba|z|fi)?sh|[mc]?[jt]s|rb|p[lm]|php|lua|psm?1|bat|cmd|exe|so|dylib|dll|jar|class|wasm)$/i,
];

/** Why a path may not stand in `integrity.files`. */
export function pathProblem(path: string): string | undefined {
  if (/^(\/|[A-Za-z]:)/.test(path)) return "is absolute";
  if (hasTraversal(path)) return 'has a backslash, or a ".", ".." or empty segment';
  if (/[^ -~\u0080-\u{10ffff}]/u.test(path)) return "has a control character";
  return Buffer.byteLength(path) > 1024 || path.split("/").length > 32
    ? "passes the limit of 1,024 bytes or 32 segments"
    : undefined;
}

/** The files that the contract has to list, and every link in the folder. */
export function filesToCover(contract: Data, folder: string): Listing {
  const { files, links } = listFolder(folder, (path) => path !== ".git");
  const commands = commandsIn(contract).flatMap((at) => asTexts(valueAt(contract, at)) ?? []);
  const named = new Set(commands.map(fileNamedBy));
  const excluded = [".git", "**/.DS_Store", ...(asTexts(valueAt(contract, "/integrity/exclude")) ?? [])];
  const isProtected = (file: string) => named.has(file) || NEVER_EXCLUDED.some((rule) => rule.test(file));
  const needsHash = (file: string) => isProtected(file) || !excluded.some((pattern) => coversPath(pattern, file));
  return { files: files.filter((file) => file !== CONTRACT_FILE && needsHash(file)), links };
}

/** The SHA-256 of a file of any size. */
export function hashOf(path: string): string {
  const hash = createHash("sha256");
  readChunks(path, (piece) => hash.update(piece));
  return hash.digest("hex");
}
