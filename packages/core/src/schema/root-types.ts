// What a schema says of its outermost value, for formats that take only objects there.
import { asList, asTexts, type Data, isData, unique } from "../syntax/json.js";
import { localFragment, moveSchema, resolverFor } from "./refs.js";
import { someSchema } from "./walk.js";

type Types = readonly string[] | undefined;

const typeOf = (value: unknown) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

/** The types to which a schema limits its value, through references and branches. Undefined if it names none. */
export function rootTypes(root: Data): Types {
  const resolve = resolverFor(root);
  const known = new Map<unknown, Types>();
  function ofBranches(branches: unknown): Types {
    const each = asList(branches).map(typesOf);
    return each.length > 0 && each.every(Boolean) ? unique(each.flatMap((types) => types ?? [])) : undefined;
  }
  function typesOf(schema: unknown): Types {
    if (!isData(schema)) return schema === false ? [] : undefined;
    if (schema.type !== undefined) return asTexts([schema.type].flat());
    if (known.has(schema)) return known.get(schema);
    known.set(schema, undefined);
    const fragment = localFragment(schema.$ref, root);
    const values = "const" in schema ? [schema.const] : schema.enum;
    const [first, ...others] = [
      Array.isArray(values) ? values.map(typeOf) : undefined,
      fragment === undefined ? undefined : typesOf(resolve(fragment)?.schema),
      ofBranches(schema.anyOf),
      ofBranches(schema.oneOf),
      ...asList(schema.allOf).map(typesOf),
    ].filter((types) => types !== undefined);
    const types = first?.filter((type) => others.every((other) => other.includes(type)));
    known.set(schema, types);
    return types;
  }
  return typesOf(root);
}

/** A schema that can be given `type: "object"` without that also reaching the parts which refer to its root. */
export function withOwnRoot(schema: Data): Data {
  if (!someSchema(schema, ({ $ref }) => localFragment($ref, schema) === "")) return schema;
  const moved = moveSchema(schema, "", "/$defs/root");
  const { $defs, definitions, ...top } = moved;
  return { ...top, $defs: { root: moved } };
}
