// The checks that take a contract together with its SKILL.md and its files.
import type { Finding } from "@skillshift/core";
import {
  error,
  errorFrom,
  type Identified,
  isData,
  isVersion,
  placed,
  quote,
  valueAt,
  warn,
} from "@skillshift/core/internal";
import type { Checked } from "./document.js";

/** The findings of a SKILL.md, under the codes and severities that the contract beside it gives them. */
export function besideContract({ findings }: Checked, contract: Identified | undefined): Finding[] {
  const version = contract?.data.contract_version;
  return findings.map((finding) => {
    if (["SYNTAX", "ENCODING"].includes(finding.code)) return { ...finding, code: "FRONTMATTER_MISSING" };
    return finding.code === "FM_NAME_DIR" && isVersion(version) ? errorFrom("0.7", version, finding) : finding;
  });
}

function checkName(contract: Identified, skillMd: Identified | undefined): Finding[] {
  const [name, other] = [valueAt(contract.data, "/skill/name"), skillMd?.data.name];
  if (typeof name !== "string" || !skillMd || name === other) return [];
  return [error("NAME_MISMATCH", `the name is ${quote(name)} here and ${quote(other)} in SKILL.md`, "/skill/name")];
}

/** What is left to check once each file has been. Without a folder, the contract is kept away from its skill. */
export async function checkTogether(
  contract: Identified,
  skillMd: Checked | undefined,
  folder: string | undefined,
): Promise<{ findings: Finding[]; authors: string[] }> {
  const { findings: integrity = [], authors = [] } = isData(contract.data.integrity)
    ? (await import("../integrity/check.js")).checkIntegrity(contract.data, folder)
    : {};
  const missing = error(
    "SKILL_MD_MISSING",
    "there is no SKILL.md beside the contract",
    undefined,
    "`skill convert --to skill-md --write` composes one",
  );
  const skipped = warn(
    "CHECKS_SKIPPED",
    "the skill's folder is not here, so SKILL.md, entry files and file hashes went unchecked",
  );
  const findings = [
    ...(folder === undefined ? [skipped] : skillMd ? [] : [missing]),
    ...checkName(contract, skillMd?.document),
    ...integrity,
  ];
  return { findings: placed(findings, contract), authors: folder === undefined ? [] : authors };
}
