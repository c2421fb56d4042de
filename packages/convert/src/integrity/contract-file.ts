// What `hash` and `sign` share: finding contracts, and editing each in place.

import { type Finding, SkillError } from "@skillshift/core";
import {
  checkSection,
  type Document,
  editText,
  formatNamed,
  type IntegrityPlan,
  parseAs,
  placed,
} from "@skillshift/core/internal";
import { compact, type Data, refuse } from "@skillshift/core/kit";
import type { SignOutput } from "@skillshift/schemas";
import { type BatchOptions, eachSkill, engineOf } from "../batch.js";
import { failureOf, unlessRefused } from "../files/failure.js";
import { type Found, findSkills, likeliestFile } from "../files/find.js";
import { writeFiles } from "../files/write.js";

/** What `hash` or `sign` did to one skill. */
export type SignResult = SignOutput & { readonly summary?: string };

type Planner = (contract: Data, found: Found) => IntegrityPlan;

const FATAL = ["SCHEMA", "CONTRACT_VERSION_UNSUPPORTED"];

function readContract({ path, folder, standsAlone, problem }: Found): { text: string; contract: Document } {
  if (problem) throw new SkillError(problem);
  const format = formatNamed("skillpact");
  if (standsAlone || !folder.has(format.fileName)) {
    const hint = "`skill convert --to skillpact --write` makes one";
    refuse("CONTRACT_MISSING", `this needs a skill's folder with a ${format.fileName}`, { file: path, hint });
  }
  const file = folder.label(format.fileName);
  if (!folder.has("SKILL.md")) refuse("SKILL_MD_MISSING", "there is no SKILL.md beside the contract", { file });
  const text = folder.text(format.fileName);
  const contract = parseAs(format, text, { file });
  const faults = [
    ...format.check(contract.data).filter(({ code }) => FATAL.includes(code)),
    ...contract.findings.map((finding): Finding => ({ ...finding, code: "CONTRACT_JSON", level: "error" })),
  ];
  if (faults.length > 0) throw new SkillError(placed(faults, contract));
  return { text, contract };
}

/** A stale section would be sealed with the rest. */
function checkSkillMd(contract: Data, { folder }: Found): Finding[] {
  const text = unlessRefused(() => folder.text("SKILL.md")) ?? "";
  return checkSection(contract, text).map((finding) => ({ ...finding, file: folder.label("SKILL.md") }));
}

function editContract(found: Found, plan: Planner): SignResult {
  let contract: Document | undefined;
  try {
    const read = readContract(found);
    contract = read.contract;
    const { file: source = found.path } = contract;
    const { edits, summary, findings = [] } = plan(contract.data, found);
    const ofSkillMd = checkSkillMd(contract.data, found);
    if (edits.length > 0) writeFiles([{ path: source, content: editText(read.text, edits) }]);
    return { source, ok: true, summary, findings: [...findings, ...ofSkillMd].map(compact) };
  } catch (thrown) {
    const findings = failureOf(thrown, found.path);
    return { source: found.path, ok: false, findings: (contract ? placed(findings, contract) : findings).map(compact) };
  }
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
    !skill.problem && !skill.file && likeliestFile(skill, formats).format?.name !== "skillpact";
  const contracts = found.filter((skill) => !isOther(skill));
  return eachSkill(contracts.length > 0 ? contracts : found.slice(0, 1), options, (skill) => editContract(skill, plan));
}
