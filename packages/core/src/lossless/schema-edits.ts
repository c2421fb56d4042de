// An edit to a schema, made keyword by keyword, so that all which the visible format could not say stays:
//
//   carried  { "type": ["string", "null"] }    written  {}    shown  { "description": "A query." }
//   result   { "type": ["string", "null"], "description": "A query." }
import { isAnnotation } from "../schema/inline.js";
import { localFragment, moveSchema, resolverFor } from "../schema/refs.js";
import { BY_NAME, ONE_OR_LIST, rewriteSchema, visitSchema } from "../schema/walk.js";
import { asData, asList, type Data, equal, hasKey, isData, own, unique } from "../syntax/json.js";
import { isWithin, valueAt, withValue } from "../syntax/pointer.js";
import { asLists, asObjects, editData, editEntries, editItems, unordered, type Views } from "./views.js";

const SETS = ["required", "enum", "type"];
const BRANCHES = ["allOf", "anyOf", "oneOf"];
const DEFINITION = /^\/(\$defs|definitions)\/[^/]+$/;
/** Where a format that takes only objects puts any other input. */
const WRAPPED = "/properties/input";

/** The carried schema as a whole, while a part of it is edited. */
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
function withRenamed(properties: Views<Data>): Views<Data> {
  const { carried, written, shown } = properties;
  const onlyIn = (one: Data, other: Data) => Object.keys(one).filter((name) => !Object.hasOwn(other, name));
  const [from, alsoGone] = onlyIn(written, shown);
  const [to, alsoNew] = onlyIn(shown, written);
  if (from === undefined || to === undefined || alsoGone || alsoNew) return properties;
  if (!equal(written[from], shown[to])) return properties;
  const renamed = (data: Data) =>
    Object.fromEntries(Object.entries(data).map(([name, schema]) => [name === from ? to : name, schema]));
  return { carried: renamed(carried), written: renamed(written), shown };
}

function editKeyword(views: Views, keyword: string, root: Root): unknown {
  const inner = (parts: Views) => editSubschema(parts, { ...root, followed: [] });
  const [lists, objects] = [asLists(views), asObjects(views)];
  if (lists && SETS.includes(keyword)) return editItems(lists, ({ shown }) => shown);
  if (lists && BRANCHES.includes(keyword)) return editItems(lists, inner);
  if (lists && ONE_OR_LIST.has(keyword))
    return lists.shown.map((shown, i) => inner({ carried: lists.carried[i], written: lists.written[i], shown }));
  if (ONE_OR_LIST.has(keyword)) return inner(views);
  return objects && BY_NAME.has(keyword)
    ? editEntries(keyword === "properties" ? withRenamed(objects) : objects, inner)
    : editData(views);
}

function editKeywords({ carried, written, shown }: Views<Data>, root: Root): Data {
  // Beside a reference that was cut, `oneOf` is written as `anyOf`.
  const isLoosened = carried.oneOf && !carried.anyOf && written.anyOf && !shown.oneOf;
  const asCarried = ({ anyOf, ...rest }: Data) => ({ ...rest, oneOf: anyOf });
  const views = isLoosened
    ? { carried, written: asCarried(written), shown: asCarried(shown) }
    : { carried, written, shown };
  return editEntries(views, (parts, keyword) => editKeyword(parts, keyword, root));
}

/** An edit to a reference that was written out. A definition that others use is copied, as they were not edited. */
function editInlined(views: Views<Data>, at: string, target: Data, root: Root): unknown {
  const { carried, written, shown } = views;
  const { $ref, ...siblings } = carried;
  const edited = unique([...Object.keys(written), ...Object.keys(shown)]).filter(
    (key) => !equal(own(written, key), own(shown, key)),
  );
  // Beside other constraints, the definition was written as the last of `allOf`.
  if (!Object.keys(copyOf(siblings)).every(isAnnotation)) {
    const spread = { ...siblings, allOf: [...asList(siblings.allOf), { $ref }] };
    const result = editKeywords({ ...views, carried: spread }, root);
    return equal(result.allOf, spread.allOf) ? withValue({ $ref, ...result }, "/allOf", siblings.allOf) : result;
  }
  const staysBeside = (key: string) =>
    Object.hasOwn(siblings, key) ? key in shown || !(key in target) : isAnnotation(key) && !(key in written);
  const beside = edited.filter(staysBeside);
  const part = (schema: Data, isBeside: boolean) =>
    Object.fromEntries(Object.entries(schema).filter(([key]) => beside.includes(key) === isBeside));
  const reference = editKeywords({ carried, written: part(written, true), shown: part(shown, true) }, root);
  if (beside.length === edited.length) return reference;

  const further = { ...root, followed: [...root.followed, at] };
  if (root.isUsedOnce(at) && !edited.some((key) => Object.hasOwn(siblings, key) && !staysBeside(key))) {
    const rest = { carried: target, written: part(written, false), shown: part(shown, false) };
    root.editedDefinitions.set(at, editSubschema(rest, further));
    return reference;
  }
  const copy = { ...copyOf(target), ...siblings };
  const result = editSubschema({ ...views, carried: copy }, { ...further, isUsedOnce: () => false });
  return equal(result, copy) ? carried : result;
}

function editSubschema(views: Views, root: Root): unknown {
  if (equal(views.written, views.shown)) return views.carried;
  const objects = asObjects(views);
  if (!objects) return views.shown;
  const target = objects.written.$ref === undefined ? root.targetOf(objects.carried) : undefined;
  if (!target) return editKeywords(objects, root);
  if (!isData(target.schema) || root.followed.includes(target.at)) return views.shown;
  return editInlined(objects, target.at, target.schema, root);
}

/** A reference to a property was shown as a schema of its own, so it keeps its meaning when that property is edited. */
function withOldTargets(edited: Data, { targetOf }: Root): Data {
  return rewriteSchema(edited, (schema, at) => {
    const target = targetOf(schema);
    if (!target?.at.startsWith("/properties/") || !isData(target.schema)) return schema;
    if (isWithin(at, target.at) || equal(valueAt(edited, target.at), target.schema)) return schema;
    const { $ref, ...siblings } = schema;
    const copy = copyOf(target.schema);
    if (Object.keys(siblings).every(isAnnotation)) return { ...copy, ...siblings };
    return { ...siblings, allOf: [...asList(siblings.allOf), copy] };
  });
}

/** The carried input or output schema, with the edits. */
export function editSchema(views: Views): unknown {
  const objects = asObjects(views);
  if (!objects) return editData(views);
  const { carried, written, shown } = objects;
  if (equal(valueAt(written, WRAPPED), moveSchema(carried, "", WRAPPED)) && !equal(carried, {})) {
    const unwrapped = (schema: Data) => moveSchema(asData(valueAt(schema, WRAPPED)) ?? {}, WRAPPED, "");
    const wrapper = (schema: Data) => unordered(withValue(schema, WRAPPED, isData(valueAt(schema, WRAPPED))));
    if (wrapper(written) !== wrapper(shown)) return shown;
    return editSchema({ carried, written: unwrapped(written), shown: unwrapped(shown) });
  }
  const root = rootOf(carried);
  let edited = asData(editSubschema(objects, root)) ?? shown;
  for (const [at, definition] of root.editedDefinitions) edited = withValue(edited, at, definition);
  return hasKey(written, "$ref") ? edited : withOldTargets(edited, root);
}
