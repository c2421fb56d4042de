import { type Finding, warn } from "../messages/finding.js";
import { didYouMean, quote } from "../messages/wording.js";
import { isData } from "../syntax/json.js";
import { below } from "../syntax/pointer.js";
import { visitSchema } from "./walk.js";

// Too many ordinary words lie close to the short keywords, such as `file` to `title`, so those are never suggested.
const SUGGESTED = new Set([
  ...["properties", "required", "additionalProperties", "patternProperties", "minProperties", "maxProperties"],
  ...["prefixItems", "minItems", "maxItems", "uniqueItems", "minLength", "maxLength", "pattern", "minimum", "maximum"],
  ...["exclusiveMinimum", "exclusiveMaximum", "multipleOf", "description", "default"],
]);
// Skipped only to save time.
const COMMONEST = new Set(["type", "items", "enum", "title", "format", "examples"]);

/** JSON Schema allows any key and ignores the ones it does not know, so a misspelt keyword is a rule that never applies. */
export function misspeltKeywords(schema: unknown, at: string): Finding[] {
  const findings: Finding[] = [];
  const visit = (subschema: object, pointer: string) => {
    for (const key of Object.keys(subschema)) {
      if (SUGGESTED.has(key) || COMMONEST.has(key) || key.startsWith("x-")) continue;
      const hint = didYouMean(key, SUGGESTED);
      if (hint)
        findings.push(warn("UNKNOWN_KEYWORD", `${quote(key)} is no keyword of JSON Schema`, below(pointer, key), hint));
    }
  };
  if (isData(schema)) visitSchema(schema, visit, at);
  return findings;
}
