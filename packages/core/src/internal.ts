// For skillshift's own packages. Nothing here is promised to stay as it is.

export type { CompanionFate } from "./convert/companion.js";
export { convertSource, LOSS_KINDS } from "./convert/convert.js";
export { coverage } from "./convert/coverage.js";
export { capabilityIds, splitNames } from "./convert/narrow.js";
export type { Values } from "./convert/set.js";
export { FORMAT_NAMES, FORMATS, formatNamed, type KnownFormat } from "./formats/index.js";
export type { Folder } from "./formats/kit/format.js";
export { describeSchema } from "./formats/skill-md/body.js";
export { prose } from "./formats/skill-md/markdown.js";
export { commandsIn } from "./formats/skillpact/carry.js";
export { fileNamedBy } from "./formats/skillpact/check-capabilities.js";
export { asRemark, migrateIn } from "./formats/skillpact/migrate/migrate.js";
export { checkPolicy, readPolicy, unevaluatedParts } from "./formats/skillpact/policy/check.js";
export { decideOn } from "./formats/skillpact/policy/decide.js";
export { signingInput } from "./formats/skillpact/signing.js";
export { errorFrom, isAtLeast, isVersion, LATEST, schemaUrl, VERSIONS } from "./formats/skillpact/versions.js";
export { error, hasErrors, refuse, warn } from "./messages/finding.js";
export { counted, didYouMean, listed, quote } from "./messages/wording.js";
export { coversPath } from "./model/globs.js";
export { isSlug, isSpdx, slugOf } from "./model/identity.js";
export { EFFECTS, type Effect, isEffect } from "./model/permissions.js";
export { hasTraversal, isHostPattern, takesPaths } from "./model/scope.js";
export type { Skill } from "./model/skill.js";
export { lengthOf } from "./model/text.js";
export {
  detectFormat,
  formatOfFile,
  type Identified,
  identify,
  identifyParsed,
  isPolicy,
  parseAs,
} from "./read/identify.js";
export { openSource, type Source } from "./read/source.js";
export { splitExamples } from "./schema/examples.js";
export { selectedInput } from "./schema/multiplex.js";
export { localFragment, resolverFor } from "./schema/refs.js";
export { asJsonSchema } from "./schema/validity.js";
export { rewriteSchema } from "./schema/walk.js";
export type { Edit } from "./syntax/edit.js";
export { editText } from "./syntax/edit.js";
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
} from "./syntax/json.js";
export { isTooLarge, MAX_BYTES, TOO_LARGE } from "./syntax/limits.js";
export { normalized, parse } from "./syntax/parse.js";
export { below, keysOf, patternOf, valueAt, without, withValue } from "./syntax/pointer.js";
export { placed } from "./syntax/positions.js";
export { printDocument, printJson } from "./syntax/print.js";
export { schemaFindings } from "./syntax/schema-errors.js";
