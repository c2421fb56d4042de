// For skillshift's own packages. Nothing here is promised to stay as it is.

export { unusedEntries } from "./convert/accept.js";
export type { Converted } from "./convert/convert.js";
export { coverage } from "./convert/coverage.js";
export { type Arrival, type Gathered, gather } from "./convert/gather.js";
export { privacyFindings } from "./convert/kept-at-home.js";
export { convertPart } from "./convert/part.js";
export { partTestsFor } from "./convert/part-tests.js";
export { LOSS_KINDS, type OutputFolder } from "./convert/request.js";
export type { SetValues } from "./convert/set.js";
export { type Part, partName, partsFor, split } from "./convert/split.js";
export { type Imported, importSource } from "./create/imported.js";
export { type NewManifest, newManifest } from "./create/new-manifest.js";
export { approvalsText, parseApprovals } from "./decide/approvals-file.js";
export { type Judge, judgeFor } from "./decide/decide.js";
export { factInWords, permissionsOf, widenedSince } from "./decide/facts.js";
export type { Review } from "./decide/review.js";
export { bannedAmong, needsApproval, settled } from "./decide/settle.js";
export { profileOfUnread } from "./decide/unread.js";
export { CHANGE_KINDS } from "./diff/change.js";
export { diffFolders } from "./diff/folders.js";
export { isSecretName } from "./evidence/capabilities/requirements.js";
export { isAmbient } from "./evidence/catalog/variables.js";
export { skillFilesOf } from "./files/skill-files.js";
export { PLUGIN_MANIFESTS } from "./files/surroundings.js";
export { formatNamed, HOST_FORMAT } from "./formats/index.js";
export { prose } from "./formats/skill-md/markdown.js";
export { CONTRACT_FILE } from "./formats/skillpact/integrity/coverage.js";
export type { Signer } from "./formats/skillpact/integrity/sign.js";
export { isPublicKey } from "./formats/skillpact/integrity/signatures.js";
export { type Implementation, newContract } from "./formats/skillpact/new-contract.js";
export { compose, type Member, type Profile } from "./formats/skillpact/policy/compose.js";
export { LATEST } from "./formats/skillpact/versions.js";
export type { ForHosts } from "./hosts/convert.js";
export { convertHostCopy } from "./hosts/copy.js";
export { hostCoverage } from "./hosts/coverage.js";
export { compileSettings, SETTINGS_HOSTS, type SettingsHost } from "./hosts/settings/compile.js";
export type { Project } from "./hosts/settings/host.js";
export { HOST_NAMES, HOSTS, type Host, hostNamed } from "./hosts/table.js";
export {
  APPROVALS_FILE,
  HOST_FOLDERS,
  isFixture,
  isInstalled,
  isLikelySecret,
  isSystemJunk,
  LOCK_FILE,
  mayLieInCopy,
  spellsSecret,
  TEMPORARY_ENDING,
} from "./model/file-kinds.js";
export { foldersAbove, type Listing, type Surroundings } from "./model/folder.js";
export { type GivenPermissions, scopeFrom, scopeProblem } from "./model/given-permissions.js";
export { coversPath } from "./model/globs.js";
export { isSpdx } from "./model/identity.js";
export { possibleEffects, reachOf } from "./model/reach.js";
export { capabilityIds } from "./model/skill.js";
export { casesAsExamples } from "./model/test-calls.js";
export { CONTROLS } from "./model/text.js";
export { checkHashes, filesToCopy, folderToBe, notCopied, replacedByOutput } from "./output/copies.js";
export { hostTexts, isReadFrom, originalOf, outputText } from "./output/texts.js";
export type { CheckedSkill } from "./read/checked-skill.js";
export {
  CLAUDE_PLUGIN,
  isPluginFolder,
  MARKETPLACE,
  PLUGIN_MARKS,
  pluginsListedIn,
} from "./read/claude-plugin/manifests.js";
export { hasOwnParts } from "./read/claude-plugin/read.js";
export { formatsOfFile, isOtherDocument, parseAs } from "./read/detect.js";
export { type Document, fileText } from "./read/document.js";
export type { Input } from "./read/input.js";
export { formatWithFile, isSkillFolder, manifestsIn } from "./read/manifests.js";
export { readFolder, versionIn } from "./read/read.js";
export { readSettings, SETTINGS_FILE } from "./read/settings.js";
export { type Callee, calleeOf, importsPackage } from "./run/callee.js";
export { bannedPaths, decideCall, hostsOf } from "./run/policy.js";
export {
  type Call,
  callOf,
  caseCommand,
  caseFolderOf,
  caseWord,
  fixturesOf,
  mayUseShell,
  RECORDED,
  shellLine,
} from "./run/record/case-command.js";
export { clockAt } from "./run/record/clock.js";
export { caseNamed, type Recording, withHashes, withRecording } from "./run/record/contract-edits.js";
export { draftOutputs, formatOptionOf } from "./run/record/draft-outputs.js";
export { casesOfExamples, type RecordedCase } from "./run/record/example-cases.js";
export { masked, secretIn, type Unstorable, whyUnstorable, withTexts } from "./run/record/masks.js";
export { privacyIn } from "./run/record/private-inputs.js";
export { filesThatFollow, withContract } from "./run/record/stale-files.js";
export { steadyJson, type Yardsticks } from "./run/record/steady-json.js";
export { steadyText } from "./run/record/steady-text.js";
export { commandTools } from "./run/tools.js";
export { cliOnlyNames } from "./schema/cli-only.js";
export { selectedInput } from "./schema/multiplex.js";
export { pythonTypes } from "./schema/python-types.js";
export { sampleOf } from "./schema/sample.js";
export { TYPE_LANGUAGES, type TypeLanguage, typeLanguageOf } from "./schema/type-languages.js";
export { withTypeNames } from "./schema/type-names.js";
export { planTypes, type TypedCapability } from "./schema/type-plan.js";
export type { Declaration } from "./schema/type-schemas.js";
export { checkJsonSchema, forValidator } from "./schema/validity.js";
export { hashContract, type Sealed, signContract } from "./seal/seal.js";
export { lockFor } from "./sync/lock.js";
export { skillMdParts } from "./sync/new-skill-md.js";
export { managerOfProject, managerThatStartedUs, type PackageManager } from "./sync/package-manager.js";
export { syncProject } from "./sync/project.js";
export { type FolderSync, hasContractAsSource, syncFolder } from "./sync/sync.js";
export type { SyncTools } from "./sync/tools.js";
export { textOfBytes } from "./syntax/bytes.js";
export { editText } from "./syntax/edit.js";
export { groupBy } from "./syntax/json.js";
export { keptByName, lazily } from "./syntax/kept.js";
export { MAX_BYTES } from "./syntax/limits.js";
export { normalized, parse } from "./syntax/parse.js";
export { patternOf } from "./syntax/pointer.js";
export { placed } from "./syntax/positions.js";
export { printJson } from "./syntax/print.js";
export { schemaFindings } from "./syntax/schema-errors.js";
export { checkTrust } from "./validate/trust.js";
export { checkFolder } from "./validate/validate.js";
export { validationOf } from "./validate/validation.js";
