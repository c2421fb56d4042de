import { asData, type Data, hasKey, isData, own } from "../syntax/json.js";
import { isWithin, valueAt, without, withValue } from "../syntax/pointer.js";
import { asPortable } from "./dialects.js";
import { rewriteSchema, visitSchema } from "./walk.js";

/** The part of a reference after `#`, if it points into `root` itself. */
export function localFragment(ref: unknown, root: Data): string | undefined {
  if (typeof ref !== "string") return undefined;
  const [base, fragment = ""] = ref.split("#");
  if (base !== "" && base !== root.$id) return undefined;
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** Looks up fragments in `root`, as pointers or as anchors, and gives the pointer and the schema there. */
export function resolverFor(root: Data): (fragment: string) => { at: string; schema: Data | boolean } | undefined {
  let anchors: Map<unknown, string> | undefined;
  function anchored(name: string): string | undefined {
    if (!anchors) {
      const found = new Map<unknown, string>();
      visitSchema(root, (schema, at) => found.set(schema.$anchor ?? schema.$dynamicAnchor, at));
      anchors = found;
    }
    return anchors.get(name);
  }
  return (fragment) => {
    const at = fragment === "" || fragment.startsWith("/") ? fragment : anchored(fragment);
    const schema = at === undefined ? undefined : valueAt(root, at);
    return at !== undefined && (isData(schema) || typeof schema === "boolean") ? { at, schema } : undefined;
  };
}

/** The pointers by which OpenAPI's `discriminator`, which pydantic writes too, names each branch. */
export function mappingOf(schema: Data): Data | undefined {
  return asData(own(schema.discriminator, "mapping"));
}

/** The schema as it must read once it has moved from the pointer `from` to the pointer `to` of its document. */
export function moveSchema(schema: Data, from: string, to: string): Data {
  // Inside another document it has no dialect of its own, and its names could clash with a neighbour's.
  const root = from === "" ? asPortable(schema, () => {}) : schema;
  function moved(ref: unknown): unknown {
    const fragment = localFragment(ref, root);
    if (fragment === undefined || !isWithin(fragment, from)) return ref;
    return `#${to}${String(ref).split("#")[1]?.slice(from.length) ?? ""}`;
  }
  function repointed(part: Data): Data {
    const result = part.$ref === undefined ? part : { ...part, $ref: moved(part.$ref) };
    const entries = Object.entries(mappingOf(part) ?? {}).map(([name, ref]) => [name, moved(ref)]);
    return entries.length > 0 ? withValue(result, "/discriminator/mapping", Object.fromEntries(entries)) : result;
  }
  const result = hasKey(root, "$ref") ? rewriteSchema(root, repointed) : root;
  return "$id" in result || "$schema" in result ? without(result, ["/$id", "/$schema"]) : result;
}
