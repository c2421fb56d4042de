import { type Data, isData, put } from "../syntax/json.js";
import { below } from "../syntax/pointer.js";

// Only these keywords hold schemas. A `$ref` inside `default`, `const` or `examples` is the user's data.
export const ONE_OR_LIST = new Set([
  ...["allOf", "anyOf", "oneOf", "not", "if", "then", "else", "items", "prefixItems", "additionalItems", "contains"],
  ...["additionalProperties", "propertyNames", "unevaluatedItems", "unevaluatedProperties", "contentSchema"],
]);
export const BY_NAME = new Set([
  "properties",
  "patternProperties",
  "dependentSchemas",
  "dependencies",
  "$defs",
  "definitions",
]);

/** A copy of a schema with `change` applied to each schema directly inside it. `at` is the schema's own pointer. */
export function mapSubschemas(
  schema: Data,
  at: string,
  change: (subschema: Data, at: string, keyword: string) => unknown,
): Record<string, unknown> {
  const result: Record<string, unknown> = {};
  for (const keyword of Object.keys(schema)) {
    const value = schema[keyword];
    const visit = (item: unknown, ...keys: (string | number)[]) =>
      isData(item) ? change(item, below(at, keyword, ...keys), keyword) : item;
    if (ONE_OR_LIST.has(keyword)) {
      result[keyword] = Array.isArray(value) ? value.map((item, i) => visit(item, i)) : visit(value);
    } else if (BY_NAME.has(keyword) && isData(value)) {
      result[keyword] = Object.fromEntries(Object.keys(value).map((name) => [name, visit(value[name], name)]));
    } else {
      put(result, keyword, value);
    }
  }
  return result;
}

/** A copy of a schema with `change` applied to it and to every schema inside it, innermost first. */
export function rewriteSchema(schema: Data, change: (schema: Data, at: string) => Data, at = ""): Data {
  return change(
    mapSubschemas(schema, at, (subschema, pointer) => rewriteSchema(subschema, change, pointer)),
    at,
  );
}

/** Calls `visit` for a schema and every schema inside it. */
export function visitSchema(schema: Data, visit: (schema: Data, at: string) => void, at = ""): void {
  visit(schema, at);
  for (const keyword of Object.keys(schema)) {
    const value = schema[keyword];
    if (typeof value !== "object" || value === null) continue;
    if (ONE_OR_LIST.has(keyword) && isData(value)) visitSchema(value, visit, below(at, keyword));
    else if (ONE_OR_LIST.has(keyword) || BY_NAME.has(keyword)) {
      for (const [key, item] of Object.entries(value))
        if (isData(item)) visitSchema(item, visit, below(at, keyword, key));
    }
  }
}

/** True when a schema, or any schema inside it, passes `test`. It builds no pointers, so it is the cheap way to ask. */
export function someSchema(schema: unknown, test: (schema: Data) => boolean): boolean {
  if (!isData(schema)) return false;
  if (test(schema)) return true;
  for (const keyword of Object.keys(schema)) {
    const value = schema[keyword];
    if (typeof value !== "object" || value === null || !(ONE_OR_LIST.has(keyword) || BY_NAME.has(keyword))) continue;
    const parts = isData(value) && ONE_OR_LIST.has(keyword) ? [value] : Object.values(value);
    if (parts.some((part) => someSchema(part, test))) return true;
  }
  return false;
}
