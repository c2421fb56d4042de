// For skillshift's own packages. Nothing here is promised to stay as it is.

export { convertSource, LOSS_KINDS } from "./convert.js";
export { coverage } from "./coverage.js";
export {
  asData,
  asList,
  asNumber,
  asText,
  asTexts,
  compact,
  type Data,
  equal,
  isData,
  own,
  spelled,
  unique,
} from "./document/json.js";
export { isTooLarge, MAX_BYTES, TOO_LARGE } from "./document/limits.js";
export { normalized, parse } from "./document/parse.js";
export { below, keysOf, patternOf, valueAt, without, withValue } from "./document/pointer.js";
export { placed } from "./document/positions.js";
export { printDocument, printJson } from "./document/print.js";
export { schemaFindings } from "./document/schema-errors.js";
export { error, hasErrors, refuse, warn } from "./finding.js";
export type { Folder } from "./formats/format.js";
export { FORMAT_NAMES, FORMATS, formatNamed, type KnownFormat } from "./formats/index.js";
export { describeSchema } from "./formats/skill-md/body.js";
export { prose } from "./formats/skill-md/markdown.js";
export { commandsIn } from "./formats/skillpact/carry.js";
export { fileNamedBy } from "./formats/skillpact/check-capabilities.js";
export { signingInput } from "./formats/skillpact/signing.js";
export { errorFrom, isAtLeast, isVersion, LATEST, schemaUrl, VERSIONS } from "./formats/skillpact/versions.js";
export { splitExamples } from "./json-schema/examples.js";
export { selectedInput } from "./json-schema/multiplex.js";
export { localFragment, resolverFor } from "./json-schema/refs.js";
export { asJsonSchema } from "./json-schema/validity.js";
export { rewriteSchema } from "./json-schema/walk.js";
export type { Edit } from "./migrate/edit.js";
export { editText } from "./migrate/edit-text.js";
export { asRemark, migrateIn } from "./migrate/migrate.js";
export { coversPath } from "./model/globs.js";
export { isSlug, isSpdx, slugOf } from "./model/identity.js";
export { EFFECTS, type Effect, isEffect } from "./model/permissions.js";
export { hasTraversal, isHostPattern, takesPaths } from "./model/scope.js";
export type { Skill } from "./model/skill.js";
export { lengthOf } from "./model/text.js";
export type { CompanionFate } from "./output/companion.js";
export { capabilityIds, splitNames } from "./output/narrow.js";
export type { Values } from "./output/set.js";
export { checkPolicy, readPolicy, unevaluatedParts } from "./policy/check.js";
export { decideOn } from "./policy/decide.js";
export {
  detectFormat,
  formatOfFile,
  type Identified,
  identify,
  identifyParsed,
  isPolicy,
  parseAs,
} from "./source/identify.js";
export { openSource, type Source } from "./source/source.js";
export { counted, didYouMean, listed, quote } from "./wording.js";
