import { error, type Finding, SkillError, warn } from "../../../messages/finding.js";
import { counted, listed, quote } from "../../../messages/wording.js";
import { type Privacy, TEMPORARY_ENDING, WHY_PRIVATE } from "../../../model/file-kinds.js";
import type { Folder } from "../../../model/folder.js";
import type { Edit } from "../../../syntax/edit.js";
import { asData, asList, type Data, equal, groupBy, own } from "../../../syntax/json.js";
import { valueAt } from "../../../syntax/pointer.js";
import { isAtLeast, isVersion } from "../versions.js";
import { filesToCover, isBytecode, MAX_FILES, pathProblem } from "./coverage.js";

/** Changes to a contract's `integrity`, and how they are told. */
export interface IntegrityPlan {
  readonly edits: readonly Edit[];
  readonly summary: string;
  readonly findings?: readonly Finding[];
}

/** The hashes of the files that a contract has to list. Refuses, before it reads any, a folder that cannot be hashed. */
function hashesFor(contract: Data, folder: Folder): Record<string, string> {
  const covered = filesToCover(contract, folder);
  const files = covered.files.filter((file) => !file.endsWith(TEMPORARY_ENDING));
  const refusal = (path: string, problem: string, hint?: string) =>
    error("INTEGRITY_PATH", `${quote(path, 200)} ${problem}`, undefined, hint);
  const problems = [
    ...(files.length > MAX_FILES ? [refusal(folder.name, "has more than the limit of 10,000 files")] : []),
    ...covered.links.map((link) =>
      refusal(link, "is a symbolic link", "hash the built copy of the skill, or put the file itself there"),
    ),
    ...files.flatMap((file) => {
      if (isBytecode(file))
        return refusal(file, "is Python bytecode, which could run in place of its source", "delete it");
      const problem = pathProblem(file);
      return problem ? refusal(file, problem) : [];
    }),
  ];
  if (problems.length > 0) throw new SkillError(problems.slice(0, 10));
  return Object.fromEntries(files.map((file) => [file, folder.hash(file)]));
}

/** The warning for a signature that no longer fits, and is taken away. */
export function removalOf(signature: unknown): Finding {
  const signer = quote(own(signature, "signer") ?? own(signature, "identity") ?? own(signature, "key"));
  const hint = "sign again with `skill sign --key <file>`";
  return warn("SIGNATURE_REMOVED", `removed the signature of ${signer}`, undefined, hint);
}

/** A hashed file has to be shipped, unchanged, for the skill to be valid, and a private one never is. */
function privateHashed(files: readonly string[], privacy: ReadonlyMap<string, Privacy>): Finding[] {
  const hashed = groupBy(
    files.filter((file) => privacy.has(file)),
    (file) => privacy.get(file) ?? "ignored",
  );
  return [...hashed].map(([why, paths]) => {
    const subject =
      paths.length > 1 ? `each of ${listed(paths.map((path) => quote(path, 200)))}` : quote(paths[0], 200);
    const code = why === "secret" ? "SECRET_HASHED" : why === "junk" ? "JUNK_HASHED" : "PRIVATE_HASHED";
    const message = `${subject} ${WHY_PRIVATE[why]}, and is hashed, so the skill cannot be copied or installed`;
    return warn(code, message, undefined, "move it out or add it to integrity.exclude, and hash again");
  });
}

/** The edits that list every file of a skill in its contract. Signatures go if that changes anything. */
export function planHashes(contract: Data, folder: Folder, privacy: ReadonlyMap<string, Privacy>): IntegrityPlan {
  const files = hashesFor(contract, folder);
  const count = counted(Object.keys(files).length, "file");
  const warnings = privateHashed(Object.keys(files), privacy);
  if (equal(files, valueAt(contract, "/integrity/files")))
    return { edits: [], summary: `${count}, all hashed already`, findings: warnings };

  const signatures = asList(valueAt(contract, "/integrity/signatures"));
  const isJcs = isVersion(contract.contract_version) && isAtLeast(contract.contract_version, "0.4");
  const values = {
    algorithm: "sha256",
    ...(isJcs && { canonicalization: "jcs" }),
    files,
    ...(signatures.length > 0 && { signatures: [] }),
  };
  const changed = Object.entries(values).filter(([key, value]) => !equal(value, asData(contract.integrity)?.[key]));
  return {
    edits: changed.map(([key, value]): Edit => ({ op: "set", at: `/integrity/${key}`, value })),
    summary: `hashed ${count}`,
    findings: [...signatures.map(removalOf), ...warnings],
  };
}
