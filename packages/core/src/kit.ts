// What a format is built from: `@skillshift/core/kit`.

export { assume, changed, type Draft, fill } from "./formats/kit/draft.js";
export { anyObject, descriptionFor, nameFor, versionFor } from "./formats/kit/fallbacks.js";
export type { CustomSyntax, Format, IncludedFile } from "./formats/kit/format.js";
export type { Note, Origin, Reading } from "./formats/kit/reading.js";
export { ifGiven, needData, needList, needOneOf, needText, needTexts } from "./formats/kit/required-values.js";
export { includedSkillMd } from "./formats/skill-md/index.js";
export { error, hasErrors, refuse, warn } from "./messages/finding.js";
export { shellWord } from "./messages/shell-word.js";
export { counted, didYouMean, listed, quote } from "./messages/wording.js";
export { isInstalled } from "./model/file-kinds.js";
export { semverOf, slugOf } from "./model/identity.js";
export { byEffect, EFFECTS, type Effect, granted, type Permission, type Permissions } from "./model/permissions.js";
export { type Capability, partOf, type Skill } from "./model/skill.js";
export { asData, asList, asText, asTexts, compact, type Data, equal, isData, own, unique } from "./syntax/json.js";
export { below, keysOf, valueAt, withValue } from "./syntax/pointer.js";
