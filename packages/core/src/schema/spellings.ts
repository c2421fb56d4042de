// The keywords of one schema object, from its own dialect into JSON Schema 2020-12.
import { compact, type Data, isData, unlessEmpty } from "../syntax/json.js";
import type { Dialect } from "./resources.js";
import { BY_NAME, ONE_OR_LIST } from "./walk.js";

/** The first dialect in which a keyword means something. In an earlier one it is ignored. */
const SINCE = new Map<string, Dialect>([
  ...["if", "then", "else"].map((keyword) => [keyword, 7] as const),
  ...["dependentRequired", "dependentSchemas", "minContains", "maxContains"].map((key) => [key, 2019] as const),
  ...["unevaluatedItems", "unevaluatedProperties", "$recursiveRef"].map((keyword) => [keyword, 2019] as const),
  ...["prefixItems", "$dynamicRef"].map((keyword) => [keyword, 2020] as const),
]);
const ASSERTIONS = new Set([
  ...["type", "enum", "const", "format", "required", "minProperties", "maxProperties", "minItems", "maxItems"],
  ...["uniqueItems", "minLength", "maxLength", "pattern", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"],
  "multipleOf",
]);
const BOUNDS = { exclusiveMinimum: "minimum", exclusiveMaximum: "maximum" };

function constrains(keyword: string): boolean {
  if (keyword === "$defs" || keyword === "definitions") return false;
  return ASSERTIONS.has(keyword) || ONE_OR_LIST.has(keyword) || BY_NAME.has(keyword);
}

function whyIgnored(keyword: string, schema: Data, dialect: Dialect): string | undefined {
  if ((SINCE.get(keyword) ?? 0) > dialect) return "its dialect has no such keyword";
  if (dialect <= 7 && typeof schema.$ref === "string" && constrains(keyword))
    return "its dialect ignores it beside $ref";
  if (keyword === "additionalItems" && dialect < 2020 && !Array.isArray(schema.items)) return "there is no tuple";
  return Object.hasOwn(BOUNDS, keyword) && schema[keyword] === false ? "it says nothing" : undefined;
}

/** True for a tuple as draft-07 wrote it, or an exclusive bound as draft-04 did. Those mean one thing in any dialect. */
export function hasOldSpelling({ items, exclusiveMinimum, exclusiveMaximum }: Data): boolean {
  return Array.isArray(items) || typeof exclusiveMinimum === "boolean" || typeof exclusiveMaximum === "boolean";
}

/** The schema's own keywords as 2020-12 spells them, with the old name of each that has a new one. */
export function respelled(schema: Data, dialect: Dialect, onChange: (keyword: string, reason: string) => void) {
  const keywords: Record<string, unknown> = { ...schema };
  const oldNames = new Map<string, string>();
  for (const keyword of Object.keys(schema)) {
    const why = whyIgnored(keyword, schema, dialect);
    if (!why) continue;
    delete keywords[keyword];
    onChange(keyword, `left out, as ${why}`);
  }
  function move(from: string, to: string, value: unknown): void {
    [keywords[to], keywords[from]] = [value, undefined];
    oldNames.set(to, from);
    if (value !== undefined) onChange(from, `written as \`${to}\`, as JSON Schema 2020-12 spells it`);
  }
  if (Array.isArray(keywords.items)) {
    move("items", "prefixItems", unlessEmpty(keywords.items));
    move("additionalItems", "items", keywords.additionalItems);
  }
  for (const [exclusive, bound] of Object.entries(BOUNDS))
    if (keywords[exclusive] === true) move(bound, exclusive, keywords[bound]);
  if (dialect <= 7 && isData(keywords.dependencies)) {
    const entries = Object.entries(keywords.dependencies);
    const those = (areLists: boolean) =>
      unlessEmpty(Object.fromEntries(entries.filter(([, needed]) => Array.isArray(needed) === areLists)));
    move("dependencies", "dependentRequired", those(true));
    move("dependencies", "dependentSchemas", those(false));
  }
  return { keywords: compact(keywords), oldNames };
}
