// Looks at documents without the product's own code, so that the laws have an independent judge.
import { parse, stringify } from "yaml";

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
