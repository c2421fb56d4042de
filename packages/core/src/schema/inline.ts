import { asList, compact, type Data } from "../syntax/json.js";
import { below, isWithin, withValue } from "../syntax/pointer.js";
import type { OnRewrite } from "./dialects.js";
import { localFragment, mappingOf, resolverFor } from "./refs.js";
import { mapSubschemas, someSchema } from "./walk.js";

export type { OnRewrite };

/** The characters that the schemas of one document may still grow by, between them. */
export interface Allowance {
  characters: number;
}

// Definitions that use each other twice double at every step. Past these bounds a reference is cut like a recursive one.
const MAX_INLINED_CHARACTERS = 500_000;
// A schema can always grow to this many times its size, whatever the others have used up.
const OWN_GROWTH = 4;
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

/** The allowance for one document. */
export function newAllowance(): Allowance {
  return { characters: MAX_INLINED_CHARACTERS };
}

/** Replaces each local `$ref` by what it points to. The result accepts everything that the schema did. */
export function inlineRefs(root: Data, onRewrite: OnRewrite, shared: Allowance): Data {
  const isLocal = (ref: unknown) => localFragment(ref, root) !== undefined;
  if (!someSchema(root, ({ $ref, $dynamicRef }) => isLocal($ref) || isLocal($dynamicRef))) return root;

  const resolve = resolverFor(root);
  const ownShare = OWN_GROWTH * JSON.stringify(root).length;
  let [budget, cuts] = [Math.min(MAX_INLINED_CHARACTERS, ownShare + shared.characters), 0];
  const sharedFrom = budget - ownShare;

  function cut(at: string, cause: string): Data {
    cuts++;
    onRewrite(at, `any value is accepted here: v1 has no $ref, and ${cause}`);
    return {};
  }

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
    const cause = !target ? "it points to nothing" : isRecursive ? "it is recursive" : "it expands too far";
    return cut(below(at, "$ref"), cause);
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
    if (isLocal(kept.$dynamicRef)) {
      watching("$dynamicRef", () => cut(below(at, "$dynamicRef"), "it expands too far"));
      delete kept.$dynamicRef;
    }
    if (Object.values(mappingOf(kept) ?? {}).some(isLocal)) {
      kept.discriminator = withValue(kept, "/discriminator/mapping", undefined).discriminator;
      onRewrite(
        below(at, "discriminator", "mapping"),
        "left out, as the schemas that it points to are written in place",
      );
    }
    const inlined = mapSubschemas(kept, at, (subschema, pointer, keyword) =>
      watching(keyword, () => inline(subschema, pointer, trail, depth + 1)),
    );
    const target = fragment === undefined ? undefined : watching("$ref", () => follow(fragment, at, trail, depth));
    const siblings = withoutNarrowing(inlined, cutUnder);
    if (!target) return siblings;
    const onlyAnnotates = Object.keys(siblings).every(isAnnotation);
    return onlyAnnotates ? { ...target, ...siblings } : { ...siblings, allOf: [...asList(siblings.allOf), target] };
  }

  const inlined = inline(root, "", [], 0);
  shared.characters = Math.max(0, shared.characters - Math.max(0, sharedFrom - budget));
  return inlined;
}
