// For skillshift's own packages. Nothing here is promised to stay as it is.
export type { CompanionFate } from "./companion.js";
export { convertSource, LOSS_KINDS, type SourceOptions } from "./convert.js";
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
  put,
  spelled,
  unique,
  unlessEmpty,
} from "./document/json.js";
export { isTooLarge, MAX_BYTES, TOO_LARGE } from "./document/limits.js";
export { normalized, parse } from "./document/parse.js";
export { below, keysOf, patternOf, valueAt, without, withValue } from "./document/pointer.js";
export { type Parsed, placed } from "./document/positions.js";
export { printDocument, printJson } from "./document/print.js";
export { schemaFindings } from "./document/schema-errors.js";
export { error, findingsOf, hasErrors, refuse, warn } from "./finding.js";
export type { Folder } from "./formats/format.js";
export { FORMAT_NAMES, FORMATS, formatNamed, type KnownFormat } from "./formats/index.js";
export { describeSchema } from "./formats/skill-md/body.js";
export { prose } from "./formats/skill-md/markdown.js";
export { commandsIn } from "./formats/skillpact/carry.js";
export { fileNamedBy } from "./formats/skillpact/check-capabilities.js";
export { signingInput } from "./formats/skillpact/signing.js";
export { errorFrom, isAtLeast, isVersion, LATEST, schemaUrl, VERSIONS } from "./formats/skillpact/versions.js";
export {
  detectFormat,
  formatOfFile,
  type Identified,
  identify,
  identifyParsed,
  isPolicy,
  parseAs,
} from "./identify.js";
export { splitExamples } from "./json-schema/examples.js";
export { selectedInput } from "./json-schema/multiplex.js";
export { localFragment, resolverFor } from "./json-schema/refs.js";
export { asJsonSchema } from "./json-schema/validity.js";
export { mapSubschemas, rewriteSchema } from "./json-schema/walk.js";
export type { Edit } from "./migrate/edit.js";
export { editText } from "./migrate/edit-text.js";
export { asRemark, migrateIn } from "./migrate/migrate.js";
export { coversPath } from "./model/globs.js";
export { isSlug, isSpdx, slugOf } from "./model/identity.js";
export { EFFECTS, type Effect, isEffect } from "./model/permissions.js";
export { hasTraversal, takesPaths } from "./model/scope.js";
export type { Capability, Skill } from "./model/skill.js";
export { lengthOf, oneLine, shorten } from "./model/text.js";
export { capabilityIds, splitNames } from "./narrow.js";
export { checkPolicy, readPolicy, unevaluatedParts } from "./policy/check.js";
export { decideOn } from "./policy/decide.js";
export type { Values } from "./set.js";
export { openSource, type Source } from "./source.js";
export { counted, didYouMean, listed, quote } from "./wording.js";
