// `unevaluatedProperties` and `unevaluatedItems` depend on which of the schemas beside them accept the value.
import { asData, asList, type Data, isData } from "../../syntax/json.js";
import type { Formula } from "./formula.js";
import { declaredNames, type Translator } from "./keywords.js";

const MAX_CONDITIONS = 5;
const MAX_PARTS = 100;

type Part = { schema: Data; when: Formula };

/** The schema and those that apply to the same value, each with the condition on which it counts. */
function partsOf(root: Data, { of, follow, logic }: Translator): Part[] | undefined {
  const parts = [{ schema: root, when: logic.yes }];
  for (const { schema, when } of parts) {
    if (parts.length > MAX_PARTS || schema.$dynamicRef || schema.$recursiveRef) return undefined;
    if (schema.$ref !== undefined && !follow(schema.$ref)) return undefined;
    const add = (inner: unknown, condition: Formula) =>
      isData(inner) && parts.push({ schema: inner, when: logic.all(when, condition) });
    for (const inner of [...asList(schema.allOf), follow(schema.$ref)?.schema]) add(inner, logic.yes);
    for (const inner of [...asList(schema.anyOf), ...asList(schema.oneOf), schema.if]) add(inner, of(inner));
    for (const [name, inner] of Object.entries(asData(schema.dependentSchemas) ?? {})) add(inner, logic.property(name));
    if (schema.if === undefined) continue;
    add(schema.then, of(schema.if));
    add(schema.else, logic.not(of(schema.if)));
  }
  return parts;
}

/** The formula of one of the two keywords, or undefined if it has too many cases. */
export function unevaluated(keyword: string, root: Data, translator: Translator): Formula | undefined {
  const { of, logic } = translator;
  const { all, any, not } = logic;
  const refused = not(of(root[keyword]));
  const forTheRest = keyword === "unevaluatedItems" ? "items" : "additionalProperties";
  function ruleGiven(schemas: readonly Data[]): Formula {
    if (schemas.some((schema) => forTheRest in schema || (schema !== root && keyword in schema))) return logic.yes;
    if (forTheRest !== "items") {
      return not(logic.someProperty(not(any(...schemas.map((schema) => declaredNames(schema, logic)))), refused));
    }
    const from = Math.max(...schemas.map(({ prefixItems }) => asList(prefixItems).length));
    const contained = schemas.map(({ contains }) => of(contains ?? false));
    return not(logic.someItems(from, all(refused, not(any(...contained)))));
  }
  const parts = partsOf(root, translator);
  const conditional = parts?.filter(({ when }) => when !== logic.yes) ?? [];
  if (!parts || conditional.length > MAX_CONDITIONS) return undefined;
  // Each further part that counts only allows more, so it is enough that some set of parts counts and allows the value.
  let sets = [parts.filter(({ when }) => when === logic.yes)];
  for (const part of conditional) sets = sets.flatMap((set) => [set, [...set, part]]);
  return any(...sets.map((set) => all(...set.map(({ when }) => when), ruleGiven(set.map(({ schema }) => schema)))));
}
