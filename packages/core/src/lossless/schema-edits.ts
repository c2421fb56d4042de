// The three-way merge of a schema, keyword by keyword, so that all which the visible format could not say stays:
//
//   original  { "type": ["string", "null"] }    base  {}    edited  { "description": "A query." }
//   result    { "type": ["string", "null"], "description": "A query." }
import { isAnnotation } from "../schema/inline.js";
import { localFragment, moveSchema, resolverFor } from "../schema/refs.js";
import { BY_NAME, ONE_OR_LIST, rewriteSchema, visitSchema } from "../schema/walk.js";
import { asData, asList, type Data, equal, hasKey, isData, own, unique } from "../syntax/json.js";
import { isWithin, valueAt, withValue } from "../syntax/pointer.js";
import { asLists, asObjects, mergeData, mergeEntries, mergeItems, type Sides, unordered } from "./three-way.js";

const SETS = ["required", "enum", "type"];
const BRANCHES = ["allOf", "anyOf", "oneOf"];
const DEFINITION = /^\/(\$defs|definitions)\/[^/]+$/;
/** Where a format that takes only objects puts any other input. */
const WRAPPED = "/properties/input";

/** The original schema as a whole, while a part of it is edited. */
interface Root {
  readonly targetOf: (schema: Data) => { at: string; schema: Data | boolean } | undefined;
  /** True for a definition that one reference alone reaches, so that it can be edited where it stands. */
  readonly isUsedOnce: (at: string) => boolean;
  readonly editedDefinitions: Map<string, unknown>;
  /** The references that were followed at this very place, which may go in a circle. */
  readonly followed: readonly string[];
}

function rootOf(root: Data): Root {
  const resolve = resolverFor(root);
  function targetOf({ $ref }: Data) {
    const fragment = localFragment($ref, root);
    return fragment === undefined ? undefined : resolve(fragment);
  }
  const targets: string[] = [];
  visitSchema(root, (schema) => targets.push(targetOf(schema)?.at ?? ""));
  const isUsedOnce = (at: string) => DEFINITION.test(at) && targets.filter((to) => isWithin(to, at)).length === 1;
  return { targetOf, isUsedOnce, editedDefinitions: new Map(), followed: [] };
}

/** A schema that can stand in a second place. */
function copyOf({ $id, $anchor, $schema, $defs, definitions, ...copy }: Data): Data {
  return copy;
}

/** One property gone and one added with the same schema is a new name, which takes along all that was carried. */
function withRenamed(properties: Sides<Data>): Sides<Data> {
  const { original, base, edited } = properties;
  const onlyIn = (one: Data, other: Data) => Object.keys(one).filter((name) => !Object.hasOwn(other, name));
  const [from, alsoGone] = onlyIn(base, edited);
  const [to, alsoNew] = onlyIn(edited, base);
  if (from === undefined || to === undefined || alsoGone || alsoNew) return properties;
  if (!equal(base[from], edited[to])) return properties;
  const renamed = (data: Data) =>
    Object.fromEntries(Object.entries(data).map(([name, schema]) => [name === from ? to : name, schema]));
  return { original: renamed(original), base: renamed(base), edited };
}

function mergeKeyword(sides: Sides, keyword: string, root: Root): unknown {
  const inner = (parts: Sides) => mergeSubschema(parts, { ...root, followed: [] });
  const [lists, objects] = [asLists(sides), asObjects(sides)];
  if (lists && SETS.includes(keyword)) return mergeItems(lists, ({ edited }) => edited);
  if (lists && BRANCHES.includes(keyword)) return mergeItems(lists, inner);
  if (lists && ONE_OR_LIST.has(keyword))
    return lists.edited.map((edited, i) => inner({ original: lists.original[i], base: lists.base[i], edited }));
  if (ONE_OR_LIST.has(keyword)) return inner(sides);
  return objects && BY_NAME.has(keyword)
    ? mergeEntries(keyword === "properties" ? withRenamed(objects) : objects, inner)
    : mergeData(sides);
}

function mergeKeywords({ original, base, edited }: Sides<Data>, root: Root): Data {
  // Beside a reference that was cut, `oneOf` is written as `anyOf`.
  const isLoosened = original.oneOf && !original.anyOf && base.anyOf && !edited.oneOf;
  const asOriginal = ({ anyOf, ...rest }: Data) => ({ ...rest, oneOf: anyOf });
  const sides = isLoosened
    ? { original, base: asOriginal(base), edited: asOriginal(edited) }
    : { original, base, edited };
  return mergeEntries(sides, (parts, keyword) => mergeKeyword(parts, keyword, root));
}

/** An edit to a reference that was written out. A definition that others use is copied, as they were not edited. */
function mergeInlined(sides: Sides<Data>, at: string, target: Data, root: Root): unknown {
  const { original, base, edited } = sides;
  const { $ref, ...siblings } = original;
  const editedKeys = unique([...Object.keys(base), ...Object.keys(edited)]).filter(
    (key) => !equal(own(base, key), own(edited, key)),
  );
  // Beside other constraints, the definition was written as the last of `allOf`.
  if (!Object.keys(copyOf(siblings)).every(isAnnotation)) {
    const spread = { ...siblings, allOf: [...asList(siblings.allOf), { $ref }] };
    const result = mergeKeywords({ ...sides, original: spread }, root);
    return equal(result.allOf, spread.allOf) ? withValue({ $ref, ...result }, "/allOf", siblings.allOf) : result;
  }
  const staysBeside = (key: string) =>
    Object.hasOwn(siblings, key) ? key in edited || !(key in target) : isAnnotation(key) && !(key in base);
  const beside = editedKeys.filter(staysBeside);
  const part = (schema: Data, isBeside: boolean) =>
    Object.fromEntries(Object.entries(schema).filter(([key]) => beside.includes(key) === isBeside));
  const reference = mergeKeywords({ original, base: part(base, true), edited: part(edited, true) }, root);
  if (beside.length === editedKeys.length) return reference;

  const further = { ...root, followed: [...root.followed, at] };
  if (root.isUsedOnce(at) && !editedKeys.some((key) => Object.hasOwn(siblings, key) && !staysBeside(key))) {
    const rest = { original: target, base: part(base, false), edited: part(edited, false) };
    root.editedDefinitions.set(at, mergeSubschema(rest, further));
    return reference;
  }
  const copy = { ...copyOf(target), ...siblings };
  const result = mergeSubschema({ ...sides, original: copy }, { ...further, isUsedOnce: () => false });
  return equal(result, copy) ? original : result;
}

function mergeSubschema(sides: Sides, root: Root): unknown {
  if (equal(sides.base, sides.edited)) return sides.original;
  const objects = asObjects(sides);
  if (!objects) return sides.edited;
  const target = objects.base.$ref === undefined ? root.targetOf(objects.original) : undefined;
  if (!target) return mergeKeywords(objects, root);
  if (!isData(target.schema) || root.followed.includes(target.at)) return sides.edited;
  return mergeInlined(objects, target.at, target.schema, root);
}

/** A reference to a property was shown as a schema of its own, so it keeps its meaning when that property is edited. */
function withOldTargets(merged: Data, { targetOf }: Root): Data {
  return rewriteSchema(merged, (schema, at) => {
    const target = targetOf(schema);
    if (!target?.at.startsWith("/properties/") || !isData(target.schema)) return schema;
    if (isWithin(at, target.at) || equal(valueAt(merged, target.at), target.schema)) return schema;
    const { $ref, ...siblings } = schema;
    const copy = copyOf(target.schema);
    if (Object.keys(siblings).every(isAnnotation)) return { ...copy, ...siblings };
    return { ...siblings, allOf: [...asList(siblings.allOf), copy] };
  });
}

/** The original input or output schema, with the edits. */
export function mergeSchema(sides: Sides): unknown {
  const objects = asObjects(sides);
  if (!objects) return mergeData(sides);
  const { original, base, edited } = objects;
  if (equal(valueAt(base, WRAPPED), moveSchema(original, "", WRAPPED)) && !equal(original, {})) {
    const unwrapped = (schema: Data) => moveSchema(asData(valueAt(schema, WRAPPED)) ?? {}, WRAPPED, "");
    const wrapper = (schema: Data) => unordered(withValue(schema, WRAPPED, isData(valueAt(schema, WRAPPED))));
    if (wrapper(base) !== wrapper(edited)) return edited;
    return mergeSchema({ original, base: unwrapped(base), edited: unwrapped(edited) });
  }
  const root = rootOf(original);
  let merged = asData(mergeSubschema(objects, root)) ?? edited;
  for (const [at, definition] of root.editedDefinitions) merged = withValue(merged, at, definition);
  return hasKey(base, "$ref") ? merged : withOldTargets(merged, root);
}
