// What `hash` and `sign` share: finding contracts, and editing each in place.

import { dirname, resolve } from "node:path";
import { CONTRACT_FILE, type Sealed } from "@skillshift/core/internal";
import { compact } from "@skillshift/core/kit";
import type { SignOutput } from "@skillshift/schemas";
import { type BatchOptions, eachSkill, engineOf } from "../batch.js";
import { failureOf } from "../files/failure.js";
import { type Found, findSkills, likeliestFile, needContract } from "../files/find.js";
import { writeFiles } from "../files/write.js";

/** What `hash` or `sign` did to one skill. */
export type SignResult = SignOutput & { readonly summary?: string };

type Planner = (found: Found) => Sealed;

function editContract(found: Found, plan: Planner): SignResult {
  try {
    needContract(found);
    const source = found.folder.label(CONTRACT_FILE);
    const { text, summary, findings } = plan(found);
    if (text !== undefined) writeFiles([{ path: source, content: text }]);
    return { source, ok: true, summary, findings: findings.map(compact) };
  } catch (thrown) {
    return { source: found.path, ok: false, findings: failureOf(thrown, found.path).map(compact) };
  }
}

/** A skill's hashes cover the contracts below it, so those are edited first. */
function innerFirst(skills: readonly Found[]): Found[] {
  const dirs = new Set(skills.map(({ dir }) => resolve(dir)));
  function depthOf(dir: string): number {
    const parent = dirname(dir);
    return parent === dir ? 0 : depthOf(parent) + Number(dirs.has(parent));
  }
  const ranked = skills.map((skill) => ({ skill, depth: depthOf(resolve(skill.dir)) }));
  return ranked.sort((a, b) => b.depth - a.depth).map(({ skill }) => skill);
}

/** Makes the edits that `plan` asks for, and no others, to the contract of every skill among the inputs. */
export async function editContracts(
  inputs: readonly string[],
  options: BatchOptions<SignResult>,
  plan: Planner,
): Promise<SignResult[]> {
  const { formats } = engineOf(options);
  // A skill's hashes cover all below it, so nothing there is a skill to seal by itself.
  const { found } = await findSkills(inputs, { formats, shallow: true });
  const isOther = (skill: Found) =>
    !skill.problem && !skill.file && likeliestFile(skill, formats).format?.fileName !== CONTRACT_FILE;
  const contracts = innerFirst(found.filter((skill) => !isOther(skill)));
  return eachSkill(contracts.length > 0 ? contracts : found.slice(0, 1), options, (skill) => editContract(skill, plan));
}
