// A contract has no description of its own: that lives in the SKILL.md beside it.
import { error, type Finding } from "../../messages/finding.js";
import { quote } from "../../messages/wording.js";
import type { Data } from "../../syntax/json.js";
import { valueAt } from "../../syntax/pointer.js";
import type { IncludedFile } from "../kit/format.js";
import { includedSkillMd } from "../skill-md/index.js";
import { checkSection } from "./section.js";
import { errorFrom, isVersion } from "./versions.js";

function checkName(contract: Data, frontmatter: Data): Finding[] {
  const name = valueAt(contract, "/skill/name");
  if (typeof name !== "string" || name === frontmatter.name) return [];
  const message = `the name is ${quote(name)} here and ${quote(frontmatter.name)} in SKILL.md`;
  return [error("NAME_MISMATCH", message, "/skill/name")];
}

/** The specification has one code for a SKILL.md that cannot be read, and ties the folder's name to the version. */
function regrade(finding: Finding, contract: Data | undefined): Finding {
  const version = contract?.contract_version;
  if (finding.code === "SYNTAX" || finding.code === "ENCODING") return { ...finding, code: "FRONTMATTER_MISSING" };
  return finding.code === "FM_NAME_DIR" && isVersion(version) ? errorFrom("0.7", version, finding) : finding;
}

function checkStale(contract: Data, { body }: Data): Finding[] {
  return typeof body === "string" ? checkSection(contract, body) : [];
}

export const skillMdOfContract: IncludedFile = { ...includedSkillMd, check: checkName, checkStale, regrade };
