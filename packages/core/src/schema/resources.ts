// The names that `$id` and the anchors give to the parts of a schema, and the dialect that each part is in.
import { asText, type Data, isData } from "../syntax/json.js";
import { parentOf, valueAt } from "../syntax/pointer.js";
import { visitSchema } from "./walk.js";

declare const URL: new (reference: string, base: string) => { readonly href: string };

/** A dialect by the number in its name, so that a later one is greater. */
export type Dialect = 6 | 7 | 2019 | 2020;

/** A schema with an address of its own, against which the references within it are read. */
export interface Resource {
  readonly at: string;
  readonly uri: string;
  readonly dialect: Dialect;
  readonly anchors: Map<string, string>;
  /** `$recursiveAnchor` is the one with the empty name. */
  readonly dynamicAnchors: Map<string, string>;
}

export interface Resources {
  /** The resource that a pointer lies in. */
  readonly around: (at: string) => Resource;
  /** The pointer that a reference at `from` leads to, unless it leaves the document or leads nowhere. */
  readonly find: (ref: string, from: string) => string | undefined;
  /** The reference as it reads outside its resource. */
  readonly absolute: (ref: string, from: string) => string;
}

const NO_ADDRESS = "unnamed://schema/";

/** The dialect that a schema declares. Draft-04 is read as draft-06, with its exclusive bounds. */
export function dialectOf({ $schema }: Data): Dialect | undefined {
  if (typeof $schema !== "string") return undefined;
  if (/draft-0[46]\//.test($schema)) return 6;
  if ($schema.includes("draft-07/")) return 7;
  return $schema.includes("/2019-09/") ? 2019 : 2020;
}

function addressOf(ref: string, base: string): string {
  const [address = ""] = ref.split("#");
  try {
    return address === "" ? base : new URL(address, base).href;
  } catch {
    return address;
  }
}

/** The part of a reference after `#`, decoded. */
export function fragmentOf(ref: string): string {
  const [, fragment = ""] = ref.split("#");
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

function noteAnchors(schema: Data, at: string, { dialect, anchors, dynamicAnchors, at: top }: Resource): void {
  const dynamic = dialect === 2020 ? asText(schema.$dynamicAnchor) : undefined;
  for (const name of [fragmentOf(asText(schema.$id) ?? ""), asText(schema.$anchor), dynamic]) {
    if (name) anchors.set(name, at);
  }
  if (dynamic) dynamicAnchors.set(dynamic, at);
  if (dialect === 2019 && schema.$recursiveAnchor === true && at === top) dynamicAnchors.set("", at);
}

/** Finds every resource of a schema. */
export function resourcesOf(root: Data): Resources {
  const [byPointer, byUri] = [new Map<string, Resource>(), new Map<string, Resource>()];
  function add(at: string, uri: string, dialect: Dialect): Resource {
    const resource = { at, uri, dialect, anchors: new Map(), dynamicAnchors: new Map() };
    byPointer.set(at, resource);
    if (!byUri.has(uri)) byUri.set(uri, resource);
    return resource;
  }
  const top = add("", addressOf(asText(root.$id) ?? "", NO_ADDRESS), dialectOf(root) ?? 2020);
  const around = (at: string): Resource => (at === "" ? top : (byPointer.get(at) ?? around(parentOf(at))));

  visitSchema(root, (schema, at) => {
    const outer = around(at);
    const isIgnored = outer.dialect <= 7 && schema.$ref !== undefined;
    const uri = at === "" || isIgnored ? outer.uri : addressOf(asText(schema.$id) ?? "", outer.uri);
    noteAnchors(schema, at, uri === outer.uri ? outer : add(at, uri, dialectOf(schema) ?? outer.dialect));
  });

  function find(ref: string, from: string): string | undefined {
    const here = around(from);
    const resource = ref.startsWith("#") ? here : byUri.get(addressOf(ref, here.uri));
    if (!resource) return undefined;
    const fragment = fragmentOf(ref);
    const at = fragment === "" || fragment.startsWith("/") ? resource.at + fragment : resource.anchors.get(fragment);
    const target = at === undefined ? undefined : valueAt(root, at);
    return isData(target) || typeof target === "boolean" ? at : undefined;
  }

  function absolute(ref: string, from: string): string {
    const address = addressOf(ref, around(from).uri);
    if (around(from) === top || address.startsWith(NO_ADDRESS)) return ref;
    return ref.includes("#") ? address + ref.slice(ref.indexOf("#")) : address;
  }
  return { around, find, absolute };
}
