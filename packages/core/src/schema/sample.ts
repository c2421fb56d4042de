import { asData, asList, asText, asTexts, type Data, own } from "../syntax/json.js";
import { localFragment, resolverFor } from "./refs.js";

const BY_TYPE = { string: "text", number: 1, integer: 1, boolean: true, array: [], null: null };
const BY_FORMAT = {
  date: "2030-01-31",
  "date-time": "2030-01-31T12:00:00Z",
  time: "12:00:00Z",
  email: "name@example.com",
  uri: "https://example.com/",
  uuid: "00000000-0000-4000-8000-000000000000",
};
/** References can make a small schema stand for an endless value. */
const MAX_VALUES = 100;

/** A small value for a schema, as a start for someone's own: it has the right keys and types, and may break other rules. */
export function sampleOf(root: Data = {}): unknown {
  const resolve = resolverFor(root);
  let valuesLeft = MAX_VALUES;

  function sample(value: unknown): unknown {
    if (valuesLeft-- <= 0) return null;
    const schema = asData(value) ?? {};
    const given = asList(schema.examples)[0] ?? schema.default ?? schema.const ?? asList(schema.enum)[0];
    if (given !== undefined) return given;
    const fragment = localFragment(schema.$ref, root);
    if (fragment !== undefined) return sample(resolve(fragment)?.schema);
    const [branch] = asList(schema.anyOf ?? schema.oneOf ?? schema.allOf);
    if (branch !== undefined && schema.type === undefined && !schema.properties) return sample(branch);

    const [type = "object"] = [schema.type].flat();
    if (type === "array" && schema.minItems) return [sample(schema.items)];
    if (type !== "object")
      return schema.minimum ?? own(BY_FORMAT, asText(schema.format) ?? "") ?? own(BY_TYPE, asText(type) ?? "") ?? null;
    const required = asTexts(schema.required) ?? [];
    return Object.fromEntries(required.map((key) => [key, sample(own(schema.properties, key))]));
  }
  return sample(root);
}
