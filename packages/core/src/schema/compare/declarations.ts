// What two schemas declare at the same place in a value: properties and defaults, which validity alone does not show.
import { asData, asList, type Data, equal, groupBy, isData, own, unique } from "../../syntax/json.js";
import { below } from "../../syntax/pointer.js";
import { doubtsAbout } from "./advisory.js";
import type { Version } from "./translate.js";
import { type Direction, EACH_ITEM, EACH_PROPERTY, type Path } from "./wording.js";

const MAX_PLACES = 20_000;
const ABOUT_OTHERS = ["additionalProperties", "patternProperties", "unevaluatedProperties", "propertyNames"];

type Part = { schema: Data; at: string };
type Place = { path: Path; pointer: string };

export interface Declarations {
  readonly added: Place[];
  /** Only from objects that still let the property through: where one refuses it, validity shows that. */
  readonly removed: Place[];
  readonly defaults: (Place & { before: unknown; after: unknown })[];
  readonly doubts: (Place & { change: string })[];
  /** The names that only one of the schemas declares at some place. */
  readonly changedNames: Set<string>;
  /** For each object of the old schema, the new properties that its callers are taken not to have sent. */
  readonly unsent: Map<Data, string[]>;
}

function partAt({ schema, at }: Part, ...keys: (string | number)[]): Part[] {
  const inner = keys.reduce<unknown>((value, key) => own(value, String(key)), schema);
  return isData(inner) ? [{ schema: inner, at: below(at, ...keys) }] : [];
}

/** The parts, and all that describe the same value through references and branches. */
function withBranches(start: readonly Part[], version: Version): Part[] {
  const parts = new Map(start.map((part) => [part.at, part]));
  for (const part of parts.values()) {
    const target = version.follow(part.schema.$ref);
    const inner = [
      ...(target && isData(target.schema) ? [{ schema: target.schema, at: target.at }] : []),
      ...["allOf", "anyOf", "oneOf", "dependentSchemas"].flatMap((keyword) =>
        Object.keys(part.schema[keyword] ?? {}).flatMap((key) => partAt(part, keyword, key)),
      ),
      ...["then", "else"].flatMap((keyword) => partAt(part, keyword)),
    ];
    for (const found of inner) parts.set(found.at, found);
  }
  return [...parts.values()];
}

/** Each declared property, with the pointer to it. To forbid a name is not to declare it. */
function propertiesOf(parts: readonly Part[]): Map<string, string> {
  const declared = ({ schema, at }: Part) =>
    Object.keys(asData(schema.properties) ?? {})
      .filter((name) => own(schema.properties, name) !== false)
      .map((name) => [name, below(at, "properties", name)] as const);
  return new Map(parts.flatMap(declared));
}

/** The names that a schema asks for without declaring them. */
function askedFor({ schema }: Part): unknown[] {
  const dependencies = Object.entries({ ...asData(schema.dependentSchemas), ...asData(schema.dependentRequired) });
  const condition = asData(schema.if) ?? {};
  const tested = [...Object.keys(asData(condition.properties) ?? {}), ...asList(condition.required)];
  return [...asList(schema.required), ...dependencies.flat(2), ...tested];
}

const isSilent = (parts: readonly Part[]) => !parts.some(({ schema }) => ABOUT_OTHERS.some((key) => key in schema));
const isOpen = ({ schema }: Part) => [true, {}].some((any) => equal(schema.additionalProperties, any));
const listsValues = ({ schema }: Part) => ["minProperties", "enum", "const"].some((key) => key in schema);
const isObject = ({ schema }: Part) => isData(schema.properties) || [schema.type].flat().includes("object");
const defaultsOf = (parts: readonly Part[]) => parts.filter(({ schema }) => schema.default !== undefined);

/** The properties with one fixed value, by which a branch of a union is told from the others. Empty if there are none. */
function tagOf({ schema }: Part): string {
  const valuesOf = (inner: unknown) =>
    own(inner, "const") === undefined ? asList(own(inner, "enum")) : [own(inner, "const")];
  return Object.entries(asData(schema.properties) ?? {})
    .flatMap(([name, inner]) => (valuesOf(inner).length === 1 ? JSON.stringify([name, valuesOf(inner)]) : []))
    .sort()
    .join();
}

/** The properties that a branch of a union has lost, though another branch may still declare them. */
function goneFromBranches(was: readonly Part[], is: readonly Part[]): [string, string][] {
  const byTag = groupBy(is, tagOf);
  const shared = propertiesOf(byTag.get("") ?? []);
  return was.flatMap((part) => {
    const tag = tagOf(part);
    const twins = tag === "" ? undefined : byTag.get(tag);
    if (!twins || !isSilent(twins)) return [];
    const kept = propertiesOf(twins);
    return [...propertiesOf([part])].filter(([name]) => !kept.has(name) && !shared.has(name));
  });
}

/** Walks both schemas side by side. Throws a RangeError if they have too many places. */
export function compareDeclarations(before: Version, after: Version, side: Direction): Declarations {
  const found: Declarations = {
    added: [],
    removed: [],
    defaults: [],
    doubts: [],
    changedNames: new Set(),
    unsent: new Map(),
  };
  const sent = new Map<Data, unknown[]>();
  const seen = new Set<string>();
  const queue = [{ path: [] as Path, was: [{ schema: before.root, at: "" }], is: [{ schema: after.root, at: "" }] }];
  for (const { path, ...starts } of queue) {
    const was = withBranches(starts.was, before);
    const is = withBranches(starts.is, after);
    const key = JSON.stringify([was, is].map((parts) => parts.map(({ at }) => at)));
    if (seen.has(key)) continue;
    seen.add(key);
    if (seen.size > MAX_PLACES) throw new RangeError("Too many places");

    const oldNames = propertiesOf(was);
    const newNames = propertiesOf(is);
    const added = [...newNames].filter(([name]) => !oldNames.has(name));
    const removed = [...oldNames].filter(([name]) => !newNames.has(name));
    const placeOf = ([name, pointer]: [string, string]) => ({ path: [...path, name], pointer });
    for (const [name] of [...added, ...removed]) found.changedNames.add(name);
    found.added.push(...added.map(placeOf));
    if (isSilent(is.filter((part) => !isOpen(part))) && is.some(isObject))
      found.removed.push(...[...new Map([...goneFromBranches(was, is), ...removed])].map(placeOf));
    const schemasOf = (parts: readonly Part[]) => parts.map(({ schema }) => schema);
    for (const change of doubtsAbout(schemasOf(was), schemasOf(is), side))
      found.doubts.push({ path, pointer: is[0]?.at ?? "", change });

    // One definition may serve several places: a name is left out only if none of them expects it.
    const mayBeSent =
      isSilent(was) && !was.some(listsValues) ? [...oldNames.keys(), ...was.flatMap(askedFor)] : undefined;
    for (const { schema } of was.filter((part) => isData(part.schema.properties))) {
      if (mayBeSent && added.length > 0)
        found.unsent.set(schema, [...(found.unsent.get(schema) ?? []), ...added.map(([name]) => name)]);
      sent.set(schema, [...(sent.get(schema) ?? []), ...(mayBeSent ?? [EACH_PROPERTY])]);
    }

    const newDefaults = defaultsOf(is);
    const changed = defaultsOf(was).find(
      (old) => !newDefaults.some(({ schema }) => equal(schema.default, old.schema.default)),
    );
    if (changed) {
      const pointer = below((newDefaults[0] ?? changed).at, "default");
      found.defaults.push({ path, pointer, before: changed.schema.default, after: newDefaults[0]?.schema.default });
    }

    function descend(step: Path[number], ...keys: (string | number)[]): void {
      const [oldParts = [], newParts = []] = [was, is].map((parts) => parts.flatMap((part) => partAt(part, ...keys)));
      if (oldParts.length > 0 && newParts.length > 0)
        queue.push({ path: [...path, step], was: oldParts, is: newParts });
    }
    for (const name of oldNames.keys()) descend(name, "properties", name);
    for (const i of unique(was.flatMap(({ schema }) => [...asList(schema.prefixItems).keys()])))
      descend(i, "prefixItems", i);
    descend(EACH_ITEM, "items");
    descend(EACH_PROPERTY, "additionalProperties");
  }
  for (const [schema, names] of found.unsent) {
    const expected = new Set(sent.get(schema));
    found.unsent.set(schema, expected.has(EACH_PROPERTY) ? [] : names.filter((name) => !expected.has(name)));
  }
  return found;
}
