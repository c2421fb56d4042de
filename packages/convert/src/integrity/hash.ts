import { join } from "node:path";
import type { Finding } from "@skillshift/core";
import {
  asData,
  asList,
  counted,
  type Edit,
  equal,
  error,
  type Identified,
  isAtLeast,
  isVersion,
  own,
  quote,
  valueAt,
  warn,
} from "@skillshift/core/internal";
import type { Found } from "../files/find.js";
import { editContract, refuseIfAny, type Sealing } from "./contract-file.js";
import { filesToCover, hashOf, MAX_FILES, pathProblem } from "./coverage.js";

/** The hashes of the files that a contract has to list. Refuses, before it reads any, a folder that cannot be hashed. */
function hashesFor(contract: Identified, folder: string): Record<string, string> {
  const { files, links } = filesToCover(contract.data, folder);
  const refusal = (path: string, problem: string, hint?: string) =>
    error("INTEGRITY_PATH", `${quote(path, 200)} ${problem}`, undefined, hint);
  const problems = [
    ...(files.length > MAX_FILES ? [refusal(folder, "has more than the limit of 10,000 files")] : []),
    ...links.map((link) =>
      refusal(link, "is a symbolic link", "hash the built copy of the skill, or put the file itself there"),
    ),
    ...files.flatMap((file) => {
      if (/\.py[co]$/.test(file))
        return refusal(file, "is Python bytecode, which could run in place of its source", "delete it");
      const problem = pathProblem(file);
      return problem ? refusal(file, problem) : [];
    }),
  ];
  refuseIfAny(problems.slice(0, 10), contract);
  return Object.fromEntries(files.map((file) => [file, hashOf(join(folder, file))]));
}

function removalOf(signature: unknown): Finding {
  const signer = quote(own(signature, "signer") ?? own(signature, "identity") ?? own(signature, "key"));
  return warn(
    "SIGNATURE_REMOVED",
    `removed the signature of ${signer}`,
    undefined,
    "sign again with `skill sign --key <file>`",
  );
}

/** A hashed file has to be shipped for the skill to be valid. */
function likelySecrets(files: readonly string[]): Finding[] {
  const secrets = files.filter((file) => /(^|\/)(\.env(\.local)?|id_rsa|id_ed25519)$|\.(pem|key)$/.test(file));
  return secrets.map((file) =>
    warn(
      "SECRET_HASHED",
      `${quote(file)} may hold a secret, and is now part of the skill`,
      undefined,
      "move it out, and hash again",
    ),
  );
}

/** Lists every file of a skill in its contract, with its hash. Signatures go if that changes anything. */
export function hashSkill(found: Found): Sealing {
  return editContract(found, (contract, folder) => {
    const { data } = contract;
    const files = hashesFor(contract, folder);
    const count = counted(Object.keys(files).length, "file");
    if (equal(files, valueAt(data, "/integrity/files"))) return { edits: [], summary: `${count}, all hashed already` };

    const signatures = asList(valueAt(data, "/integrity/signatures"));
    const isJcs = isVersion(data.contract_version) && isAtLeast(data.contract_version, "0.4");
    const values = {
      algorithm: "sha256",
      ...(isJcs && { canonicalization: "jcs" }),
      files,
      ...(signatures.length > 0 && { signatures: [] }),
    };
    const changed = Object.entries(values).filter(([key, value]) => !equal(value, asData(data.integrity)?.[key]));
    return {
      edits: changed.map(([key, value]): Edit => ({ op: "set", at: `/integrity/${key}`, value })),
      summary: `hashed ${count}`,
      findings: [...signatures.map(removalOf), ...likelySecrets(Object.keys(files))],
    };
  });
}
