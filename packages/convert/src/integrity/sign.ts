import { dirname } from "node:path";
import { type Signer, signContract } from "@skillshift/core/internal";
import { refuse } from "@skillshift/core/kit";
import type { BatchOptions } from "../batch.js";
import { isInside, realPathOf } from "../files/paths.js";
import { chosen } from "../usage.js";
import { editContracts, type SignResult } from "./contract-file.js";
import { readKey } from "./keys.js";

export interface SignOptions extends BatchOptions<SignResult> {
  /** The path of the private key. */
  readonly key: string;
  /** `author` unless given. */
  readonly role?: Signer["role"];
  /** A name to show beside the signature. */
  readonly signer?: string;
}

/** Signs each contract whose hashes are up to date, in place of any earlier signature by the same key. */
export async function signFiles(inputs: readonly string[], options: SignOptions): Promise<SignResult[]> {
  const { key: file, signer: name } = options;
  const role = chosen("role", options.role ?? "author", ["author", "reviewer", "scanner"]);
  const signer = { ...readKey(file), role, name };
  return editContracts(inputs, options, ({ dir, folder }) => {
    if ([file, dirname(file)].some((path) => isInside(realPathOf(path), realPathOf(dir)))) {
      const hint = "move it out, then run `skill hash`";
      refuse("KEY_IN_SKILL", "the private key lies inside the skill, and would be published with it", { file, hint });
    }
    return signContract(folder, signer);
  });
}
