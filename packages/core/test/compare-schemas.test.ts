import { expect, test } from "vitest";
import { compareSchemas } from "../src/schema/compare/index.js";

const text = { type: "string" };
const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const closed = (properties) => object(properties, { additionalProperties: false });
const matching = (pattern) => ({ ...text, pattern });
const tree = (leaf) => object({ leaf, branches: { type: "array", items: { $ref: "#" } } });
const told = (before, after, side) =>
  compareSchemas(before, after, side).map(({ kind, message }) => `${kind}: ${message}`);
const branch = (kind, more) => object({ kind: { const: kind }, ...more }, { required: ["kind"] });
const open = (properties) => object(properties, { additionalProperties: true });
const doubt = (change) => [`unproved: ${change}, which only some validators heed`];
const SAME = "reworded: the input accepts the same values, though its schema changed";

test.each([
  [undefined, true, []],
  [text, { ...text, description: "A city." }, [SAME]],
  [object({ city: text }), object({ city: text }, { required: ["city"] }), ['breaking: "city" is now required']],
  [object({}), object({ city: text }), ['added: "city" is new']],
  [closed({}), closed({ city: text }), ['added: "city" is new']],
  [{ type: "object" }, object({ city: text }), ['breaking: "city" no longer accepts a number']],
  [object({ city: text }), object({}), ['breaking: "city" is gone']],
  [closed({ city: text }), closed({}), ['breaking: "city" is no longer accepted']],
  [object({ city: text }), closed({ city: text }), ["breaking: the input no longer accepts undeclared properties"]],
  [object({}), object({}, { required: ["constructor"] }), ['breaking: "constructor" is now required']],
  [
    object({ unit: { default: "C" } }),
    object({ unit: { default: "F" } }),
    ['breaking: "unit" now defaults to "F", not "C"'],
  ],
  [
    { enum: ["C", "K"] },
    { enum: ["C", "F"] },
    ['breaking: the input no longer accepts "K"', 'added: the input now accepts "F"'],
  ],
  [{ type: "integer", exclusiveMinimum: 0 }, { type: "integer", minimum: 1 }, [SAME]],
  [{ multipleOf: 0.3 }, { multipleOf: 0.1 }, ["added: the input no longer has to be a multiple of 0.3"]],
  [matching("^[a-c\\_]{2,3}$"), { ...matching("^[_a-c]+$"), minLength: 2, maxLength: 3 }, [SAME]],
  [matching("^\\w+$"), matching("^(?!\\d)\\w+$"), ['breaking: the input must now match "^(?!\\\\d)\\\\w+$"']],
  [
    { ...text, minLength: 90 },
    matching("^(a+)+b$"),
    ['breaking: the input must now match "^(a+)+b$"', "added: the input no longer has to have a length of at least 90"],
  ],
  [text, matching("(.)\\1"), ["unproved: the input could not be shown to stay compatible"]],
  [tree({ type: "integer" }), tree({ type: "number" }), ['added: "leaf" now accepts a fraction']],
  [tree({ type: "number" }), tree({ type: "integer" }), ['breaking: "leaf" no longer accepts a fraction']],
  [closed({ city: text }), { allOf: [object({ city: text })], unevaluatedProperties: false }, [SAME]],
  [
    { $schema: "http://json-schema.org/draft-07/schema#", items: [text], additionalItems: false },
    { prefixItems: [text], maxItems: 1 },
    [SAME],
  ],
  [text, { $ref: "elsewhere.json" }, ["unproved: the input could not be shown to stay compatible"]],
  [text, { ...text, format: "email" }, doubt('the input now has the format "email"')],
  [{ ...text, format: "email" }, text, [SAME]],
  [{ ...text, nullable: true }, text, doubt("the input is no longer nullable")],
  [{ ...text, nullable: true }, { type: ["string", "null"] }, ["added: the input now accepts null"]],
  [open({ city: text }), open({}), ['breaking: "city" is gone']],
])("an input from %j to %j", (before, after, changes) => {
  expect(told(before, after, "input")).toEqual(changes);
});

test.each([
  [object({ city: text }, { required: ["city"] }), object({ city: text }), ['breaking: "city" may now be missing']],
  [object({ city: text }), object({ city: { type: ["string", "null"] } }), ['breaking: "city" may now be null']],
  [object({}), object({ city: text }), ['added: "city" is new']],
  [closed({}), closed({ city: text }), ['breaking: "city" may now appear']],
  [object({ city: text }), object({}), ['breaking: "city" is gone']],
  [{ default: 1 }, { default: 2 }, ["reworded: the output allows no new values, though its schema changed"]],
  [{ ...text, format: "date" }, text, doubt('the output no longer has the format "date"')],
  [text, { ...text, nullable: true }, doubt("the output is now nullable")],
])("an output from %j to %j", (before, after, changes) => {
  expect(told(before, after, "output")).toEqual(changes);
});

test("a property is gone from its branch of a union, unless it moved to all of them", () => {
  const before = { oneOf: [branch("sow", { bed: text }), branch("reap", { bed: text })] };
  const oneOf = [branch("sow"), branch("reap", { bed: text })];
  expect(told(before, { oneOf }, "input")[0]).toBe('breaking: "bed" is gone');
  expect(told(before, { oneOf, properties: { bed: text } }, "input")).toEqual([SAME]);
});

test("a break has a whole value as its example, and points at the keyword", () => {
  const withLimit = (maximum) => object({ city: text, days: { type: "integer", maximum } }, { required: ["city"] });
  expect(compareSchemas(withLimit(14), withLimit(7), "input")).toEqual([
    {
      kind: "breaking",
      message: '"days" must now be at most 7',
      pointer: "/properties/days/maximum",
      example: { city: "a", days: 8 },
    },
  ]);
});

test("many breaks are cut to a few, and the last says so", () => {
  const changes = compareSchemas(object({}), object({}, { required: [..."abcdefghij"] }), "input");
  expect(changes).toHaveLength(5);
  expect(changes[4].message).toBe('"e" is now required, and there is more');
});

test("a schema that is only a reference to itself, or that doubles at each step, is not called compatible", () => {
  const twice = (i) => [`d${i}`, { allOf: [{ $ref: `#/$defs/d${i + 1}` }, { $ref: `#/$defs/d${i + 1}` }] }];
  const $defs = { ...Object.fromEntries(Array.from({ length: 60 }, (_, i) => twice(i))), d60: { maxLength: 1 } };
  for (const after of [{ $ref: "#" }, { $ref: "#/$defs/d0", $defs }]) {
    expect(compareSchemas(text, after, "input")[0].kind).toMatch(/breaking|unproved/);
  }
});
