import { join } from "node:path";
import { type Finding, SkillError } from "@skillshift/core";
import { compact, type Edit, editText, type Identified, identify, placed, refuse } from "@skillshift/core/internal";
import type { SignOutput } from "@skillshift/schemas";
import { failureOf } from "../files/failure.js";
import type { Found } from "../files/find.js";
import { looseJsonIn } from "../files/load.js";
import { isFile } from "../files/paths.js";
import { readText } from "../files/read.js";
import { writeFiles } from "../files/write.js";
import { CONTRACT_FILE } from "./coverage.js";

/** What `hash` or `sign` did to one skill. */
export type Sealing = SignOutput & { readonly summary?: string };

export interface SealingPlan {
  readonly edits: readonly Edit[];
  readonly summary: string;
  readonly findings?: readonly Finding[];
}

/** Refuses with these findings, if there are any. */
export function refuseIfAny(findings: readonly Finding[], contract: Identified): void {
  if (findings.length > 0)
    throw new SkillError(placed(findings, contract).map((finding) => ({ ...finding, level: "error" })));
}

/** Reads the contract in a skill's folder, and makes the edits that `plan` asks for and no others. */
export function editContract(
  { path, folder, problem }: Found,
  plan: (contract: Identified, folder: string) => SealingPlan,
): Sealing {
  try {
    if (problem) throw new SkillError(problem);
    const file = join(folder ?? path, CONTRACT_FILE);
    if (folder === undefined || !isFile(file)) {
      refuse("CONTRACT_MISSING", `this needs a skill's folder with a ${CONTRACT_FILE}`, {
        file: path,
        hint: "`skill convert --to skillpact --write` makes one",
      });
    }
    if (!isFile(join(folder, "SKILL.md")))
      refuse("SKILL_MD_MISSING", "there is no SKILL.md beside the contract", { file });
    const text = readText(file);
    const contract = identify(text, { from: "skillpact", file });
    refuseIfAny(
      contract.format
        .check(contract.data)
        .filter(({ code }) => code === "SCHEMA" || code === "CONTRACT_VERSION_UNSUPPORTED"),
      contract,
    );
    refuseIfAny(looseJsonIn(contract), contract);
    const { edits, summary, findings = [] } = plan(contract, folder);
    if (edits.length > 0) writeFiles([{ path: file, content: editText(text, edits) }]);
    return { source: file, ok: true, summary, findings: findings.map(compact) };
  } catch (thrown) {
    return { source: path, ok: false, findings: failureOf(thrown, path).map(compact) };
  }
}
