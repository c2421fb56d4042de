// What each keyword of JSON Schema 2020-12 means, as a formula. A keyword that is not here is an annotation.
import { asData, asList, asNumber, asTexts, type Data, isData } from "../../syntax/json.js";
import { type Formula, type Logic, TYPES, type Type } from "./formula.js";

export interface Translator {
  readonly logic: Logic;
  /** The formula of a schema, or of a part of it. */
  of(schema: unknown): Formula;
  /** Where a `$ref` leads. */
  follow(ref: unknown): { at: string; schema: Data | boolean } | undefined;
}

/** Gives undefined for a value that the keyword cannot have. */
type Rule = (value: unknown, schema: Data, translator: Translator) => Formula | undefined;

const only = (type: Type, formula: Formula, { any, not, is }: Logic) => any(not(is(type)), formula);
const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

/** The names that match a pattern. */
export const matching = (source: string, logic: Logic) => logic.fact({ op: "pattern", type: "string", source });

/** The names that `properties` and `patternProperties` speak of. */
export function declaredNames(schema: Data, logic: Logic): Formula {
  const patterns = Object.keys(asData(schema.patternProperties) ?? {}).map((source) => matching(source, logic));
  return logic.any(logic.among(Object.keys(asData(schema.properties) ?? {})), ...patterns);
}

function bound(op: "atLeast" | "above" | "multipleOf", holds: boolean): Rule {
  return (limit, _, { logic }) => {
    if (typeof limit !== "number" || !Number.isFinite(limit) || (op === "multipleOf" && limit <= 0)) return undefined;
    const fact = logic.fact({ op, type: "number", limit });
    return holds ? only("number", fact, logic) : logic.not(fact);
  };
}
function minSize(type: "string" | "array" | "object"): Rule {
  return (limit, _, { logic }) => (isCount(limit) ? only(type, logic.minSize(type, limit), logic) : undefined);
}
function maxSize(type: "string" | "array" | "object"): Rule {
  return (limit, _, { logic }) => (isCount(limit) ? logic.not(logic.minSize(type, limit + 1)) : undefined);
}
function ofList(join: (parts: Formula[], logic: Logic) => Formula): Rule {
  return (list, _, { of, logic }) => (Array.isArray(list) ? join(list.map(of), logic) : undefined);
}
function forEachName(rule: (name: string, value: unknown, translator: Translator) => Formula): Rule {
  return (map, _, translator) =>
    isData(map)
      ? translator.logic.all(...Object.keys(map).map((name) => rule(name, map[name], translator)))
      : undefined;
}

function ofType(name: unknown, logic: Logic): Formula {
  if (name === "integer") return logic.fact({ op: "multipleOf", type: "number", limit: 1 });
  const type = TYPES.find((known) => known === name);
  return type ? logic.is(type) : logic.opaque();
}

function hasAll(names: unknown, logic: Logic): Formula {
  return only("object", logic.all(...(asTexts(names) ?? []).map((name) => logic.property(name))), logic);
}

const dependent = forEachName((name, then, { of, logic }) =>
  logic.any(logic.not(logic.property(name)), Array.isArray(then) ? hasAll(then, logic) : of(then)),
);

export const KEYWORDS: Readonly<Record<string, Rule>> = {
  type: (names, _, { logic }) => logic.any(...[names].flat().map((name) => ofType(name, logic))),
  const: (value, _, { logic }) => logic.among([value]),
  enum: (values, _, { logic }) => (Array.isArray(values) ? logic.among(values) : undefined),
  minimum: bound("atLeast", true),
  exclusiveMinimum: bound("above", true),
  maximum: bound("above", false),
  exclusiveMaximum: bound("atLeast", false),
  multipleOf: bound("multipleOf", true),
  minLength: minSize("string"),
  maxLength: maxSize("string"),
  pattern: (source, _, { logic }) =>
    typeof source === "string" ? only("string", matching(source, logic), logic) : undefined,

  minItems: minSize("array"),
  maxItems: maxSize("array"),
  uniqueItems: (on, _, { logic }) =>
    on ? only("array", logic.fact({ op: "unique", type: "array" }), logic) : logic.yes,
  prefixItems: ofList((parts, { all, not, item }) => all(...parts.map((part, i) => not(item(i, not(part)))))),
  items: (items, { prefixItems }, { of, logic: { not, someItems } }) =>
    not(someItems(asList(prefixItems).length, not(of(items)))),
  contains(kind, { minContains, maxContains }, { of, logic }) {
    const enough = only("array", logic.someItems(0, of(kind), asNumber(minContains)), logic);
    return isCount(maxContains) ? logic.all(enough, logic.not(logic.someItems(0, of(kind), maxContains + 1))) : enough;
  },

  required: (names, _, { logic }) => (Array.isArray(names) ? hasAll(names, logic) : undefined),
  minProperties: minSize("object"),
  maxProperties: maxSize("object"),
  properties: forEachName((name, value, { of, logic: { not, property } }) => not(property(name, not(of(value))))),
  patternProperties: forEachName((source, value, { of, logic }) =>
    logic.not(logic.someProperty(matching(source, logic), logic.not(of(value)))),
  ),
  additionalProperties: (value, schema, { of, logic }) =>
    logic.not(logic.someProperty(logic.not(declaredNames(schema, logic)), logic.not(of(value)))),
  propertyNames: (names, _, { of, logic: { not, someProperty, yes } }) => not(someProperty(not(of(names)), yes)),
  dependentRequired: dependent,
  dependentSchemas: dependent,
  dependencies: dependent,

  $ref: (ref, _, { of, follow }) => of(follow(ref)?.schema ?? null),
  $dynamicRef: () => undefined,
  $recursiveRef: () => undefined,
  allOf: ofList((parts, { all }) => all(...parts)),
  anyOf: ofList((parts, { any }) => any(...parts)),
  oneOf: ofList((parts, { all, any, not }) =>
    any(...parts.map((part, i) => all(part, ...parts.filter((_, j) => j !== i).map(not)))),
  ),
  not: (schema, _, { of, logic }) => logic.not(of(schema)),
  if: (condition, schema, { of, logic: { all, any, not } }) =>
    all(any(not(of(condition)), of(schema.then)), any(of(condition), of(schema.else))),
};
