// Looks at documents without the product's own code, so that the laws have an independent judge.
import { parse, stringify } from "yaml";
import { FORMAT_NAMES } from "../src/formats/index.js";

/** Every ordered pair of registered formats. */
export const PAIRS = FORMAT_NAMES.flatMap((from) => FORMAT_NAMES.filter((to) => to !== from).map((to) => [from, to]));

/** A document as data; for SKILL.md, its frontmatter and `body`. */
export function dataOf(document) {
  if (typeof document !== "string") return document;
  const [, head, body] = /^---\n(.*?\n)---\n(.*)$/s.exec(document);
  return { ...parse(head), ...(body && { body }) };
}

/** The document after `change` has been made to a copy of its data. */
export function edited(document, change) {
  const data = JSON.parse(JSON.stringify(dataOf(document)));
  change(data);
  if (typeof document !== "string") return data;
  const { body = "", ...fields } = data;
  return `---\n${stringify(fields)}---\n${body}`;
}

/** Every scalar and empty container, as `[keys, value]`. */
export function leaves(value, keys = []) {
  const children = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return children.length === 0 ? [[keys, value]] : children.flatMap(([key, item]) => leaves(item, [...keys, key]));
}

export const pointerOf = (keys) => keys.map((key) => `/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
export const within = (pointer, ancestor) => `${pointer}/`.startsWith(`${ancestor}/`);

const V1_EFFECTS = [
  [/^fs\.read$/, "read"],
  [/^fs\./, "write"],
  [/^net\./, "network"],
  [/^(process|shell)\./, "exec"],
];
const AISA_EFFECTS = { read: "read", write: "write", ddl: "write", send: "send" };
const TOOL_EFFECTS = { Read: "read", Write: "write", Edit: "write", WebFetch: "network", Bash: "exec" };

const EFFECTS_IN = {
  skillpact: ({ permissions }) => Object.keys(permissions).filter((effect) => permissions[effect].level !== "none"),
  v1: ({ permissions = [] }) =>
    permissions.flatMap((name) => V1_EFFECTS.find(([family]) => family.test(name))?.[1] ?? []),
  aisa: ({ operations }) => operations.flatMap(({ mode }) => AISA_EFFECTS[mode] ?? []),
  mcp: ({ tools }) =>
    tools.flatMap(({ annotations: hints = {} }) => [
      ...(hints.readOnlyHint ? [] : ["write"]),
      ...(hints.openWorldHint === false ? [] : ["network"]),
    ]),
  "skill-md": (data) =>
    Object.entries(TOOL_EFFECTS).flatMap(([tool, effect]) =>
      String(data["allowed-tools"]).includes(tool) ? effect : [],
    ),
};

/** The effects that a document grants, or is evidence of. */
export const effectsIn = (format, document) => [...new Set(EFFECTS_IN[format](dataOf(document)))].sort();
