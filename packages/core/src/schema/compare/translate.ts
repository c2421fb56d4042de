import { asData, asList, type Data, isData } from "../../syntax/json.js";
import { localFragment, resolverFor } from "../refs.js";
import { visitSchema } from "../walk.js";
import type { Formula, Logic } from "./formula.js";
import { declaredNames, KEYWORDS, type Translator } from "./keywords.js";
import { unevaluated } from "./unevaluated.js";

/** One of the two schemas that are compared. */
export interface Version extends Translator {
  readonly root: Data;
}

/** Makes each schema's formula once. One that is asked for while it is being made is given as a stand-in. */
function once(logic: Logic, make: (schema: Data) => Formula): (schema: Data) => Formula {
  const made = new Map<Data, Formula>();
  return (schema) => {
    if (!made.has(schema)) {
      made.set(
        schema,
        logic.later(() => made.get(schema) ?? logic.opaque()),
      );
      made.set(schema, make(schema));
    }
    return made.get(schema) ?? logic.opaque();
  };
}

/** What each keyword of a schema demands. */
export function rulesOf(schema: Data, translator: Translator): { keyword: string; formula: Formula }[] {
  return [...Object.keys(KEYWORDS), "unevaluatedProperties", "unevaluatedItems"]
    .filter((keyword) => schema[keyword] !== undefined)
    .map((keyword) => {
      const rule = KEYWORDS[keyword];
      const formula = rule ? rule(schema[keyword], schema, translator) : unevaluated(keyword, schema, translator);
      return { keyword, formula: formula ?? translator.logic.opaque() };
    });
}

/** Reads a schema of the 2020-12 dialect as formulas. */
export function versionOf(root: Data, logic: Logic): Version {
  const resolve = resolverFor(root);
  // An inner `$id` changes what the references below it mean.
  let hasInnerId = false;
  visitSchema(root, (schema, at) => {
    hasInnerId ||= at !== "" && schema.$id !== undefined;
  });
  function follow(ref: unknown) {
    const fragment = localFragment(ref, root);
    return fragment === undefined || hasInnerId ? undefined : resolve(fragment);
  }
  const ofData = once(logic, (schema) => logic.all(...rulesOf(schema, version).map(({ formula }) => formula)));
  function of(schema: unknown): Formula {
    if (schema === undefined || schema === true) return logic.yes;
    if (schema === false) return logic.no;
    return isData(schema) ? ofData(schema) : logic.opaque();
  }
  const version: Version = { root, logic, of, follow };
  return version;
}

/** Holds of the values that leave out the names given for each part of the schema. */
export function leavingOut(names: ReadonlyMap<Data, readonly string[]>, version: Version): Formula {
  const { all, any, not, yes, property, item, someItems, someProperty } = version.logic;
  const of = (schema: unknown) => (isData(schema) ? ofData(schema) : yes);
  const ofBranches = (branches: unknown) =>
    asList(branches).every((branch) => of(branch) === yes)
      ? yes
      : any(...asList(branches).map((branch) => all(version.of(branch), of(branch))));
  const ofData = once(version.logic, (schema) => {
    const properties = asData(schema.properties) ?? {};
    const tuple = asList(schema.prefixItems);
    const others = not(declaredNames(schema, version.logic));
    return all(
      ...(names.get(schema) ?? []).map((name) => not(property(name))),
      ...Object.keys(properties).map((name) => not(property(name, not(of(properties[name]))))),
      not(someProperty(others, not(of(schema.additionalProperties)))),
      ...tuple.map((inner, i) => not(item(i, not(of(inner))))),
      not(someItems(tuple.length, not(of(schema.items)))),
      ...[...asList(schema.allOf), version.follow(schema.$ref)?.schema].map(of),
      ofBranches(schema.anyOf),
      ofBranches(schema.oneOf),
    );
  });
  return names.size > 0 ? of(version.root) : yes;
}
