// `hash` and `sign` exist for contracts alone. Each is an edit of the contract's text.
import { FORMATS } from "../formats/index.js";
import { skillpact } from "../formats/skillpact/index.js";
import { type IntegrityPlan, planHashes } from "../formats/skillpact/integrity/hash.js";
import { planSignature, type Signer } from "../formats/skillpact/integrity/sign.js";
import { checkSection } from "../formats/skillpact/section.js";
import { type Finding, findingsOf, refuse, SkillError, unlessRefused } from "../messages/finding.js";
import type { Folder } from "../model/folder.js";
import { parseAs } from "../read/detect.js";
import type { Document } from "../read/document.js";
import { sortedFilesOf } from "../read/files.js";
import { readFolder } from "../read/read.js";
import { editText } from "../syntax/edit.js";
import type { Data } from "../syntax/json.js";
import { placed } from "../syntax/positions.js";

export interface Sealed {
  /** The contract's new text. Undefined if it needs no change. */
  readonly text?: string;
  readonly summary: string;
  readonly findings: readonly Finding[];
}

const FATAL = ["SCHEMA", "CONTRACT_VERSION_UNSUPPORTED"];

function readContract(folder: Folder): { text: string; contract: Document } {
  const file = folder.label(skillpact.fileName);
  if (!folder.has("SKILL.md")) refuse("SKILL_MD_MISSING", "there is no SKILL.md beside the contract", { file });
  const text = folder.text(skillpact.fileName);
  const contract = parseAs(skillpact, text, { file });
  const faults = [
    ...skillpact.check(contract.data).filter(({ code }) => FATAL.includes(code)),
    ...contract.findings.map((finding): Finding => ({ ...finding, code: "CONTRACT_JSON", level: "error" })),
  ];
  if (faults.length > 0) throw new SkillError(placed(faults, contract));
  return { text, contract };
}

/** A stale section would be sealed with the rest. */
function checkSkillMd(contract: Data, folder: Folder): Finding[] {
  const text = unlessRefused(() => folder.text("SKILL.md")) ?? "";
  return checkSection(contract, text).map((finding) => ({ ...finding, file: folder.label("SKILL.md") }));
}

function seal(folder: Folder, plan: (contract: Data) => IntegrityPlan): Sealed {
  const { text, contract } = readContract(folder);
  try {
    const { edits, summary, findings = [] } = plan(contract.data);
    return {
      text: edits.length > 0 ? editText(text, edits) : undefined,
      summary,
      findings: [...findings, ...checkSkillMd(contract.data, folder)],
    };
  } catch (thrown) {
    throw new SkillError(placed(findingsOf(thrown), contract));
  }
}

/** The folder's contract with the hash of every file. Signatures go if that changes anything. */
export function hashContract(folder: Folder): Sealed {
  const privacy = unlessRefused(() => {
    const { source } = readFolder(FORMATS, folder, { from: skillpact.name }, { ignoresSettings: true });
    return sortedFilesOf(FORMATS, source, folder).private;
  });
  return seal(folder, (contract) => planHashes(contract, folder, privacy ?? new Map()));
}

/** The folder's contract with a signature, in place of any earlier one by the same key. Refuses stale hashes. */
export function signContract(folder: Folder, signer: Signer): Sealed {
  return seal(folder, (contract) => planSignature(contract, folder, signer));
}
