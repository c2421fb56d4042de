import { asData, asList, asText, asTexts, own } from "@skillshift/core/kit";

const PLACEHOLDERS = { string: "text", number: 1, integer: 1, boolean: true, array: [], null: null };

/** A small value for a schema, as a start for the user's own: it has the right keys and types, and may break other rules. */
export function sampleOf(schema: unknown): unknown {
  const {
    type,
    properties,
    required,
    examples,
    default: byDefault,
    const: only,
    enum: choices,
    minimum,
  } = asData(schema) ?? {};
  const given = asList(examples)[0] ?? byDefault ?? only ?? asList(choices)[0] ?? minimum;
  const [kind = "object"] = [type].flat();
  if (given !== undefined || kind !== "object") return given ?? own(PLACEHOLDERS, asText(kind) ?? "");
  return Object.fromEntries((asTexts(required) ?? []).map((key) => [key, sampleOf(own(properties, key))]));
}
