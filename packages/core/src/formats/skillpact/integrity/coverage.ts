// Which files of a skill must be hashed (specification §11.2).
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { TEMPORARY_ENDING } from "../../../model/file-kinds.js";
import type { Folder, Listing } from "../../../model/folder.js";
import { coversPath } from "../../../model/globs.js";
import { hasTraversal } from "../../../model/scope.js";
import { asData, asTexts, type Data } from "../../../syntax/json.js";
import { valueAt } from "../../../syntax/pointer.js";
import { namedByCommands } from "./named-files.js";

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
  return utf8ToBytes(path).length > 1024 || path.split("/").length > 32
    ? "passes the limit of 1,024 bytes or 32 segments"
    : undefined;
}

/** The files that the contract has to list, and every link in the folder. */
export function filesToCover(contract: Data, folder: Folder): Listing {
  const { files, links } = folder.list((path) => path !== ".git");
  const isNamed = namedByCommands(contract);
  const excluded = [".git", "**/.DS_Store", ...(asTexts(valueAt(contract, "/integrity/exclude")) ?? [])];
  const isProtected = (file: string) => NEVER_EXCLUDED.some((rule) => rule.test(file)) || isNamed(file);
  const needsHash = (file: string) => !excluded.some((pattern) => coversPath(pattern, file)) || isProtected(file);
  return { files: files.filter((file) => file !== CONTRACT_FILE && needsHash(file)), links };
}

/** True for Python bytecode, which could run in place of its source. */
export function isBytecode(file: string): boolean {
  return /\.py[co]$/.test(file);
}

/** The hashes of the files that a contract has to list and does not. What cannot be hashed is left for a person. */
export function unlistedHashes(contract: Data, folder: Folder): Record<string, string> {
  const listed = asData(valueAt(contract, "/integrity/files")) ?? {};
  const { files } = filesToCover(contract, folder);
  const canBeHashed = (file: string) => !pathProblem(file) && !isBytecode(file) && !file.endsWith(TEMPORARY_ENDING);
  const added = files.filter((file) => !Object.hasOwn(listed, file) && canBeHashed(file));
  return files.length > MAX_FILES ? {} : Object.fromEntries(added.map((file) => [file, folder.hash(file)]));
}
