// In a project of create-skill, one script runs every capability, and its first argument says which.
import type { ContractCapability } from "@skillshift/schemas";
import { type Finding, warn } from "../../messages/finding.js";
import { quote } from "../../messages/wording.js";
import type { Folder } from "../../model/folder.js";
import { below } from "../../syntax/pointer.js";

/** By the script, a file which shows that it is the generated one. Another skill's run.py has its own arguments. */
const RUNNERS = {
  "scripts/run.mjs": "src/runtime/contract.ts",
  "scripts/run.py": "scripts/runtime/contract.py",
};

function faultIn({ id, entry }: ContractCapability, at: string, script: string, isAlone: boolean): Finding | undefined {
  const words = entry?.cli ?? [];
  const index = words.findIndex((word) => word === script || word.endsWith(`/${script}`));
  if (index < 0) return undefined;
  const fault = (message: string, hint: string, ...keys: number[]) =>
    warn("ENTRY_WRONG", `\`entry.cli\` of ${quote(id)} ${message}`, below(at, "entry", "cli", ...keys), hint);

  const path = `$SKILL_DIR/${script}`;
  if (words[index] !== path)
    return fault(`names ${quote(words[index])}, but commands run in the user's folder`, `write ${quote(path)}`, index);
  const [chosen, extra] = words.slice(index + 1).filter((word) => !word.startsWith("-"));
  if (chosen === undefined)
    return isAlone ? undefined : fault("does not say which capability to run", `add ${quote(id)} as its last word`);
  if (chosen !== id)
    return fault(`runs ${quote(chosen)}`, `write ${quote(id)} in its place`, words.lastIndexOf(chosen));
  if (extra === undefined) return undefined;
  return fault(`has ${quote(extra)} where the input goes`, "remove it", words.lastIndexOf(extra));
}

/** Warns where a capability's command would not start that capability. `isAlone` is true if the skill has no other. */
export function* checkRunner(
  capability: ContractCapability,
  at: string,
  isAlone: boolean,
  folder: Pick<Folder, "has">,
): Generator<Finding> {
  for (const [script, telltale] of Object.entries(RUNNERS)) {
    const fault = faultIn(capability, at, script, isAlone);
    if (fault && folder.has(telltale)) yield fault;
  }
}
