import { type Data, hasKey, isData } from "../syntax/json.js";
import { isWithin, valueAt, without } from "../syntax/pointer.js";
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

/** The schema as it must read once it has moved from the pointer `from` to the pointer `to` of its document. */
export function moveSchema(root: Data, from: string, to: string): Data {
  function repointed(schema: Data): Data {
    const fragment = localFragment(schema.$ref, root);
    if (fragment === undefined || !isWithin(fragment, from)) return schema;
    return { ...schema, $ref: `#${to}${String(schema.$ref).split("#")[1]?.slice(from.length) ?? ""}` };
  }
  return without(hasKey(root, "$ref") ? rewriteSchema(root, repointed) : root, ["/$id", "/$schema"]);
}
