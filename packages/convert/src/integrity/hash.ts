import { hashContract } from "@skillshift/core/internal";
import type { BatchOptions } from "../batch.js";
import { diskFolder } from "../files/folder.js";
import { sweepBelow } from "../files/temporary.js";
import { editContracts, type SignResult } from "./contract-file.js";

/** Lists every file of each skill in its contract, with its hash. Signatures go if that changes anything. */
export function hashFiles(inputs: readonly string[], options: BatchOptions<SignResult> = {}): Promise<SignResult[]> {
  return editContracts(inputs, options, ({ dir, folder }) => {
    sweepBelow(dir);
    // The search's listing may still have what was swept.
    return hashContract({ ...folder, list: diskFolder(dir).list });
  });
}
