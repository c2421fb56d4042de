// Every dialect as JSON Schema 2020-12, in one resource, with plain pointers:
//
//   { "$schema": "…draft-07…", "items": [{ "$id": "#n" }, { "$ref": "#n", "minimum": 1 }] }
//   { "$schema": "…2020-12…", "prefixItems": [{}, { "$ref": "#/prefixItems/0" }] }
import { asData, asList, asText, type Data, equal, isData, own } from "../syntax/json.js";
import { below, valueAt } from "../syntax/pointer.js";
import { dialectOf, fragmentOf, type Resource, resourcesOf } from "./resources.js";
import { hasOldSpelling, respelled } from "./spellings.js";
import { mapSubschemas, someSchema } from "./walk.js";

/** Hears of each place where a schema was rewritten, and why. */
export type OnRewrite = (at: string, reason: string) => void;

const MODERN = "https://json-schema.org/draft/2020-12/schema";
const NAMES = ["$id", "$schema", "$anchor", "$dynamicAnchor", "$recursiveAnchor"];
const REFERENCES = ["$ref", "$dynamicRef", "$recursiveRef"];
// A part is copied for each meaning that its dynamic references can take, and those can multiply.
const MAX_COPIED_PARTS = 20_000;

/** What each dynamic anchor stands for: the outermost resource on the way here decides. */
type DynamicAnchors = ReadonlyMap<string, string>;

function entering(scope: DynamicAnchors, { dynamicAnchors }: Resource): DynamicAnchors {
  const added = [...dynamicAnchors].filter(([name]) => !scope.has(name));
  return added.length > 0 ? new Map([...scope, ...added]) : scope;
}

const keyOf = (at: string, scope: DynamicAnchors) => JSON.stringify([at, ...[...scope.values()].sort()]);
const asReference = (at: string) => `#${encodeURI(at).replaceAll("#", "%23")}`;
const isOld = (schema: Data) => (dialectOf(schema) ?? 2020) < 2020 || hasOldSpelling(schema);

function usesNames(schema: Data, root: Data): boolean {
  const { $ref, $id, $anchor, $dynamicAnchor, $dynamicRef } = schema;
  if (typeof $ref === "string" && $ref !== "#" && !$ref.startsWith("#/")) return true;
  return ($anchor ?? $dynamicAnchor ?? $dynamicRef ?? (schema === root ? undefined : $id)) !== undefined;
}

function rewritten(root: Data, onRewrite: OnRewrite): Data | undefined {
  const { around, find, absolute } = resourcesOf(root);
  const places = new Map<string, string>();
  const links: { holder: Record<string, unknown>; at: string; target: string; scope: DynamicAnchors }[] = [];

  function link(
    holder: Record<string, unknown>,
    keyword: string,
    ref: string,
    at: string,
    scope: DynamicAnchors,
  ): void {
    const first = find(ref, at);
    holder.$ref = first === undefined ? absolute(ref, at) : ref;
    if (first === undefined) return;
    const isDynamic = keyword !== "$ref" && around(first).dynamicAnchors.get(fragmentOf(ref)) === first;
    const target = (isDynamic ? scope.get(fragmentOf(ref)) : undefined) ?? first;
    links.push({ holder, at: below(at, keyword), target, scope: entering(scope, around(target)) });
  }

  /** `at` is the part's pointer in the source, and `to` in the result. */
  function convert(schema: Data, at: string, to: string, outer: DynamicAnchors): Record<string, unknown> {
    const resource = around(at);
    const scope = entering(outer, resource);
    places.set(keyOf(at, scope), to);
    const { keywords, oldNames } = respelled(schema, resource.dialect, (key, why) => onRewrite(below(at, key), why));
    const result = mapSubschemas(keywords, "", (part, path, keyword) => {
      const oldPath = `/${oldNames.get(keyword) ?? keyword}${path.slice(keyword.length + 1)}`;
      return convert(part, at + oldPath, to + path, scope);
    });
    for (const name of NAMES.filter((key) => key in result)) {
      if (at === "" && to === "" && (name === "$schema" || (name === "$id" && !/#./.test(`${asText(root.$id)}`))))
        continue;
      delete result[name];
      onRewrite(below(at, name), "left out, as references are written as pointers");
    }
    for (const keyword of REFERENCES) {
      const ref = asText(result[keyword]);
      if (ref === undefined || (keyword === "$recursiveRef" && resource.dialect !== 2019)) continue;
      if (keyword !== "$ref") delete result[keyword];
      const holder = keyword === "$ref" || result.$ref === undefined ? result : {};
      if (holder !== result) result.allOf = [...asList(result.allOf), holder];
      link(holder, keyword, ref, at, scope);
    }
    return result;
  }

  const modern = convert(root, "", "", new Map());
  const [copies, ownParts] = [new Map<string, unknown>(), places.size];
  /** A target with no place in the result, such as one under an ignored keyword, becomes a definition. */
  function placeOf(target: string, scope: DynamicAnchors): string {
    const known = places.get(keyOf(target, scope));
    if (known !== undefined) return known;
    const schema = valueAt(root, target);
    if (!isData(schema) && valueAt(modern, target) === schema) return target;
    let name = `part${copies.size + 1}`;
    while (own(modern.$defs, name) !== undefined) name += "_";
    const place = below("/$defs", name);
    copies.set(name, isData(schema) ? convert(schema, target, place, scope) : schema);
    return place;
  }
  for (const { holder, at, target, scope } of links) {
    const place = placeOf(target, scope);
    if (places.size - ownParts > MAX_COPIED_PARTS) return undefined;
    const ref = asText(holder.$ref) ?? "";
    if (ref.startsWith("#") && fragmentOf(ref) === place && at.endsWith("/$ref")) continue;
    holder.$ref = asReference(place);
    onRewrite(at, "written as a pointer to the same schema");
  }
  if (copies.size > 0) modern.$defs = { ...asData(modern.$defs), ...Object.fromEntries(copies) };
  if ((dialectOf(root) ?? 2020) < 2020) modern.$schema = MODERN;
  return modern;
}

/**
 * A schema of draft-06, draft-07, 2019-09 or 2020-12 as one of 2020-12 that means the same, in which every local
 * reference is a `$ref` with a JSON Pointer. A schema that is so already is returned itself. So is one whose dynamic
 * references take too many meanings to write out.
 */
export function asModern(schema: Data, onRewrite: OnRewrite = () => {}): Data {
  if (!someSchema(schema, (part) => isOld(part) || usesNames(part, schema))) return schema;
  const modern = rewritten(schema, onRewrite) ?? schema;
  if (modern.$schema !== schema.$schema) onRewrite("/$schema", "the schema is written as JSON Schema 2020-12");
  return modern;
}

/** As `asModern`, but a schema that reads the same in its own dialect and in 2020-12 keeps its `$schema`. */
export function asPortable(schema: Data, onRewrite: OnRewrite): Data {
  const modern = asModern(schema, onRewrite);
  return modern === schema || equal({ ...modern, $schema: schema.$schema }, schema) ? schema : modern;
}

/** For a schema that stays a document of its own, where `$anchor` can stay too. Validators get the rest wrong too often. */
export function asStandalone(schema: Data, onRewrite: OnRewrite): Data {
  const isIntricate = (part: Data) => (part.$dynamicRef ?? (part === schema ? undefined : part.$id)) !== undefined;
  return someSchema(schema, (part) => isOld(part) || isIntricate(part)) ? asPortable(schema, onRewrite) : schema;
}
