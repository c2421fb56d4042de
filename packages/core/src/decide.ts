// `policy` exists for skillpact's policies alone. This holds a skill of any format against one.
import type { SkillpactPolicy } from "@skillshift/schemas";
import { unreadFindings } from "./evidence/capabilities/infer.js";
import { sightingsIn } from "./evidence/capabilities/sightings.js";
import type { Survey } from "./evidence/survey.js";
import type { Format } from "./formats/kit/format.js";
import { skillpact } from "./formats/skillpact/index.js";
import { checkSignatures, SIGNATURES } from "./formats/skillpact/integrity/signatures.js";
import { findingsInPolicy, policyDocument, readPolicy } from "./formats/skillpact/policy/check.js";
import { type DecideOptions, decideOn, strictest, type Verdict } from "./formats/skillpact/policy/decide.js";
import { error, type Finding, hasErrors } from "./messages/finding.js";
import { listed } from "./messages/wording.js";
import type { Folder } from "./model/folder.js";
import { documentOf, looseJsonIn } from "./read/document.js";
import { manifestOf, manifestsIn } from "./read/manifests.js";
import { asWarnings, type Input, type ReadOptions, readFolder } from "./read/read.js";
import type { Source } from "./read/source.js";
import { surveyOf } from "./read/survey.js";
import { asList } from "./syntax/json.js";
import { valueAt } from "./syntax/pointer.js";
import { placed } from "./syntax/positions.js";
import { type CheckedSkill, checkFolder } from "./validate/validate.js";

const contractIn = ({ documents }: CheckedSkill) => documents.find(({ format }) => format === skillpact);

/** The keys that vouch for a skill as its author: none, unless it has no error and every file is hashed. */
export function authorsOf(checked: CheckedSkill): string[] {
  const contract = contractIn(checked);
  return contract?.folder && !hasErrors(checked.findings) ? checkSignatures(contract.data).authors : [];
}

function whyUntrusted(checked: CheckedSkill): string {
  const contract = contractIn(checked);
  if (hasErrors(checked.findings)) return "a signature vouches only for a skill without errors";
  if (!contract) return "only a contract holds signatures, and none was checked";
  if (!contract.folder) return "the contract is not in its skill's folder, so its files went unchecked";
  if (asList(valueAt(contract.data, SIGNATURES)).length === 0) return "it is not signed";
  const authors = authorsOf(checked);
  if (authors.length > 0) return `it is signed by ${listed(authors)}`;
  return "it has no ed25519 signature in the author's role on a 0.8 contract";
}

/** The error for a skill that none of these keys signed as its author. A policy is no skill, and needs no signature. */
export function checkTrust(checked: CheckedSkill, trustedKeys: readonly string[] | undefined): Finding[] {
  const isPolicy = checked.documents.length === 0 && checked.formats.includes(policyDocument.name);
  if (!trustedKeys || isPolicy || authorsOf(checked).some((key) => trustedKeys.includes(key))) return [];
  const finding = error(
    "SIGNATURE_UNTRUSTED",
    `no trusted key signed this skill as its author: ${whyUntrusted(checked)}`,
  );
  const contract = contractIn(checked);
  return contract ? placed([finding], contract) : [finding];
}

/** The keys that vouch for this very file. Another contract beside it lends it none. */
function verifiedAuthors(formats: readonly Format[], { format, main }: Source): string[] {
  if (format !== skillpact || !main.folder) return [];
  const checked = checkFolder(formats, main.folder, { from: format.name });
  return contractIn(checked)?.file === main.file ? authorsOf(checked) : [];
}

function faultsOf({ source, errors = [] }: Input): Finding[] {
  return [...looseJsonIn(source.main), ...errors.filter(({ code }) => /INTEGRITY|SIGNATURE/.test(code))];
}

/** What a source's scripts and instructions show. A contract with no SKILL.md still has the scripts around it. */
function surveyAround(formats: readonly Format[], source: Source, folder?: Folder): Survey {
  // Such a source declares nothing: its permissions are worked out from this evidence already.
  if (source.format.recordEvidence) return { scripts: [] };
  const { main } = source;
  const isInFolder = folder && manifestsIn(formats, folder).some(({ path }) => folder.label(path) === main.file);
  return surveyOf(formats, isInFolder ? { ...source, main: documentOf({ ...main, folder }) } : source);
}

/** The decision on what was read. For a source that lies in its folder, the signatures are verified here. */
export function decideOnInput(
  formats: readonly Format[],
  input: Input,
  policy: SkillpactPolicy,
  { signers = [] }: DecideOptions = {},
  survey = surveyAround(formats, input.source),
): Verdict {
  const { source } = input;
  const { format, main, skill } = source;
  const verified = policy.require_signature ? verifiedAuthors(formats, source) : [];
  const isContract = format === skillpact;
  const fileName = main.file?.replace(/^.*[\\/]/, "") ?? format.fileName;
  const hasUnread = survey.scripts.some(({ role, read }) => role !== "development" && read !== "whole");
  const subject = {
    skill,
    data: main.data,
    reading: main.reading(),
    isContract,
    faults: faultsOf(input),
    sightings: sightingsIn(survey, skill, { fileName, listsVariables: format.listsRequirements === true }),
    hasUnvouchedCode: hasUnread && !isContract,
  };
  return decideOn(subject, policy, { signers: [...signers, ...verified] });
}

/** The verdict on another manifest, made no milder than that on the contract beside it. */
function noMilderThan(contract: Verdict, other: Verdict): Verdict {
  const decision = strictest([contract.decision, other.decision]);
  const decision_worst_case = strictest([contract.decision_worst_case, other.decision_worst_case]);
  if (decision === other.decision && decision_worst_case === other.decision_worst_case) return other;
  if (decision !== contract.decision) return { ...other, decision_worst_case };
  return { ...contract, decision_worst_case, reason: `the contract beside it: ${contract.reason}` };
}

/** The decision on a folder, and what was read. Its settings are its author's word, so they count for nothing here. */
export function decideOnFolder(
  formats: readonly Format[],
  folder: Folder,
  policy: SkillpactPolicy,
  options: DecideOptions & ReadOptions = {},
): { verdict: Verdict; input: Input; survey: Survey } {
  function decideFrom({ from, file }: ReadOptions) {
    const input = readFolder(formats, folder, { from, file }, { ignoresSettings: true });
    const survey = surveyAround(formats, input.source, folder);
    return { verdict: decideOnInput(formats, input, policy, options, survey), input, survey };
  }
  const chosen = decideFrom(options);
  const contract = manifestOf(skillpact, manifestsIn(formats, folder));
  const { format, main } = chosen.input.source;
  if (!contract || (format === skillpact && main.file === folder.label(contract.path))) return chosen;
  const beside = decideFrom({ from: skillpact.name, file: contract.path });
  return { ...chosen, verdict: noMilderThan(beside.verdict, chosen.verdict) };
}

/** A policy that is ready to decide on many folders. */
export interface Judge {
  /** About the policy itself. */
  readonly findings: readonly Finding[];
  /** The verdict, with the file that was read and what is wrong with it. */
  decide(folder: Folder, options: ReadOptions): { verdict: Verdict; file?: string; findings: Finding[] };
}

/** The judge for the text of a policy's file. Refuses a policy that is not valid. */
export function judgeFor(formats: readonly Format[], text: string, file: string): Judge {
  const policy = readPolicy(text, file);
  return {
    findings: findingsInPolicy(policy).map((finding) => ({ ...finding, file })),
    decide(folder, options) {
      const { verdict, input, survey } = decideOnFolder(formats, folder, policy, options);
      const { main } = input.source;
      const unread = unreadFindings(survey, (path) => folder.label(path));
      return { verdict, file: main.file, findings: [...asWarnings(looseJsonIn(main)), ...input.findings, ...unread] };
    },
  };
}
