// `policy` exists for skillpact's policies alone. This holds a skill of any format against one.
import type { SkillpactPolicy } from "@skillshift/schemas";
import { unreadFindings } from "../evidence/capabilities/infer.js";
import { sightingsIn } from "../evidence/capabilities/sightings.js";
import type { Survey } from "../evidence/survey.js";
import type { Format } from "../formats/kit/format.js";
import { skillpact } from "../formats/skillpact/index.js";
import { findingsInPolicy, readPolicy } from "../formats/skillpact/policy/check.js";
import type { Profile } from "../formats/skillpact/policy/compose.js";
import { type DecideOptions, decideOn, strictest, type Verdict } from "../formats/skillpact/policy/decide.js";
import type { Finding } from "../messages/finding.js";
import type { Folder } from "../model/folder.js";
import { documentOf, looseJsonIn } from "../read/document.js";
import type { Input } from "../read/input.js";
import { manifestOf, manifestsIn } from "../read/manifests.js";
import { asWarnings, type ReadOptions, readFolder } from "../read/read.js";
import type { Source } from "../read/source.js";
import { surveyOf } from "../read/survey.js";
import { authorsOf, contractIn } from "../validate/trust.js";
import { checkFolder } from "../validate/validate.js";
import { profileOf } from "./profile.js";
import { type Review, reviewOf, type Surveyed } from "./review.js";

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
  if (source.format.recordEvidence) return { scripts: [], textOf: () => undefined };
  const { main } = source;
  const isInFolder = folder && manifestsIn(formats, folder).some(({ path }) => folder.label(path) === main.file);
  // Only a survey by command has the paths that a script reaches through its modules, and a reviewer is shown those.
  return surveyOf(formats, isInFolder ? { ...source, main: documentOf({ ...main, folder }) } : source, true);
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
    main,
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
): { verdict: Verdict; input: Input; survey: Survey; beside?: Surveyed } {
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
  return { ...chosen, beside, verdict: noMilderThan(beside.verdict, chosen.verdict) };
}

/** A policy that is ready to decide on many folders. */
export interface Judge {
  readonly policy: SkillpactPolicy;
  /** About the policy itself. */
  readonly findings: readonly Finding[];
  /** The verdict, with the file that was read and what is wrong with it. `review` hashes the skill's files. */
  decide(
    folder: Folder,
    options: ReadOptions,
  ): { verdict: Verdict; file?: string; findings: Finding[]; review(): Review; profile: Profile };
}

/** The judge for the text of a policy's file. Refuses a policy that is not valid. */
export function judgeFor(formats: readonly Format[], text: string, file: string): Judge {
  const policy = readPolicy(text, file);
  return {
    policy,
    findings: findingsInPolicy(policy).map((finding) => ({ ...finding, file })),
    decide(folder, options) {
      const { verdict, input, survey, beside } = decideOnFolder(formats, folder, policy, options);
      const { main } = input.source;
      const unread = unreadFindings(survey, (path) => folder.label(path));
      return {
        verdict,
        file: main.file,
        findings: [...asWarnings(looseJsonIn(main)), ...input.findings, ...unread],
        review: () => reviewOf(formats, folder, { input, survey }, beside),
        profile: profileOf({ input, survey, beside }, policy, () => verifiedAuthors(formats, input.source)),
      };
    },
  };
}
