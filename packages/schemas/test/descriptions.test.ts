import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf, ROOT } from "../../convert/test/support.js";

const read = (...path) => readFileSync(join(ROOT, "packages", ...path), "utf8");

/** Every subschema that declares something. `if`, `then` and `else` only add conditions to what is declared. */
function subschemas(schema, at = "") {
  const named = ["properties", "patternProperties", "$defs", "anyOf", "oneOf", "allOf"].flatMap((keyword) =>
    Object.entries(schema[keyword] ?? {}).map(([name, child]) => [child, `${at}/${keyword}/${name}`]),
  );
  const single = ["items", "additionalProperties", "propertyNames"]
    .filter((keyword) => typeof schema[keyword] === "object")
    .map((keyword) => [schema[keyword], `${at}/${keyword}`]);
  return [{ schema, at }, ...[...named, ...single].flatMap(([child, pointer]) => subschemas(child, pointer))];
}

describe.each(readdirSync(join(ROOT, "packages/schemas/schemas")))("%s", (file) => {
  const root = JSON.parse(read("schemas/schemas", file));
  const all = subschemas(root);

  test("every property has a description, or refers to a definition that has one", () => {
    const descriptionOf = ({ description, $ref }) => description ?? root.$defs[$ref?.split("/").at(-1)]?.description;
    const undescribed = all.flatMap(({ schema, at }) =>
      Object.entries(schema.properties ?? {})
        .filter(([, property]) => !descriptionOf(property)?.trim())
        .map(([name]) => `${at}/properties/${name}`),
    );
    expect(undescribed).toEqual([]);
  });

  test("every pattern has a $comment that puts it in words for error messages", () => {
    expect(all.filter(({ schema }) => schema.pattern && !schema.$comment).map(({ at }) => at)).toEqual([]);
  });

  test("its validator, which the commands bundle, holds none of the descriptions", () => {
    const validator = read("schemas/dist", `is${root.title}.js`);
    const descriptions = all.flatMap(({ schema }) => schema.description ?? []);
    expect(descriptions.filter((description) => validator.includes(description))).toEqual([]);
  });

  test("no definition becomes a second, numbered type", () => {
    const types = read("schemas/dist", file.replace(".json", ".d.ts"));
    expect(types.match(/^export (type|interface) \w+\d\b/gm)).toBeNull();
  });
});

test("an error message explains a pattern by its phrase, and not by the property's description", () => {
  const manifest = { name: "My Skill", version: "1.0.0", description: "Echoes its input.", inputs: {}, outputs: {} };
  const { said } = folderOf({ "skill.json": manifest }).skill("validate skill.json");
  expect(said).toContain('`name` must be lowercase letters and digits, joined by single hyphens, not "My Skill"');
});
