import { asList, compact, type Data } from "../syntax/json.js";
import { below, isWithin } from "../syntax/pointer.js";
import { localFragment, resolverFor } from "./refs.js";
import { mapSubschemas, visitSchema } from "./walk.js";

/** Hears of each place where a schema was rewritten, and why. */
export type OnRewrite = (at: string, reason: string) => void;

// Definitions that use each other twice double at every step. Past these bounds a reference is cut like a recursive one.
const MAX_INLINED_CHARACTERS = 500_000;
const MAX_NESTING = 24;
const ANNOTATIONS = new Set([
  "title",
  "description",
  "default",
  "examples",
  "deprecated",
  "$comment",
  "$schema",
  "$id",
]);

/** True for a keyword that describes, and constrains nothing. */
export function isAnnotation(keyword: string): boolean {
  return ANNOTATIONS.has(keyword) || keyword.startsWith("x-");
}

/** A cut reference allows anything. Under these keywords that would forbid more, so they give way. */
function withoutNarrowing(schema: Data, cutUnder: ReadonlySet<string>): Data {
  const result: Record<string, unknown> = { ...schema };
  const drop = (...keywords: string[]) => {
    for (const keyword of keywords) delete result[keyword];
  };
  if (cutUnder.has("not")) drop("not");
  if (cutUnder.has("if")) drop("if", "then", "else");
  if (cutUnder.has("contains")) drop("maxContains");
  if (cutUnder.has("oneOf")) {
    if (result.anyOf === undefined) result.anyOf = result.oneOf;
    drop("oneOf");
  }
  if (cutUnder.size > 0) drop("unevaluatedProperties", "unevaluatedItems");
  return result;
}

/** Replaces each local `$ref` by what it points to. The result accepts everything that the schema did. */
export function inlineRefs(root: Data, onRewrite: OnRewrite): Data {
  let hasRefs = false;
  visitSchema(root, (schema) => {
    hasRefs ||= localFragment(schema.$ref, root) !== undefined;
  });
  if (!hasRefs) return root;

  const resolve = resolverFor(root);
  let [budget, cuts] = [MAX_INLINED_CHARACTERS, 0];

  function follow(fragment: string, at: string, trail: readonly string[], depth: number): Data {
    const target = resolve(fragment);
    if (typeof target?.schema === "boolean") return target.schema ? {} : { not: {} };
    const isRecursive = target && [...trail, at].some((pointer) => isWithin(pointer, target.at));
    if (target && !isRecursive && budget > 0 && depth + trail.length < MAX_NESTING) {
      budget -= JSON.stringify(target.schema).length;
      onRewrite(target.at, "written out where it is used, as v1 has no $ref");
      onRewrite(below(at, "$ref"), "replaced by the schema that it points to, as v1 has no $ref");
      const inlined = inline(target.schema, target.at, [...trail, at], depth);
      return compact({ ...inlined, $anchor: undefined, $id: undefined });
    }
    cuts++;
    const cause = !target ? "it points to nothing" : isRecursive ? "it is recursive" : "it expands too far";
    onRewrite(below(at, "$ref"), `any value is accepted here: v1 has no $ref, and ${cause}`);
    return {};
  }

  function inline(schema: Data, at: string, trail: readonly string[], depth: number): Data {
    const cutUnder = new Set<string>();
    const watching = (keyword: string, work: () => Data) => {
      const before = cuts;
      const result = work();
      if (cuts > before) cutUnder.add(keyword);
      return result;
    };
    const fragment = localFragment(schema.$ref, root);
    const { $defs, definitions, ...kept }: Record<string, unknown> = schema;
    if (fragment !== undefined) delete kept.$ref;
    const inlined = mapSubschemas(kept, at, (subschema, pointer, keyword) =>
      watching(keyword, () => inline(subschema, pointer, trail, depth + 1)),
    );
    const target = fragment === undefined ? undefined : watching("$ref", () => follow(fragment, at, trail, depth));
    const siblings = withoutNarrowing(inlined, cutUnder);
    if (!target) return siblings;
    const onlyAnnotates = Object.keys(siblings).every(isAnnotation);
    return onlyAnnotates ? { ...target, ...siblings } : { ...siblings, allOf: [...asList(siblings.allOf), target] };
  }

  return inline(root, "", [], 0);
}
