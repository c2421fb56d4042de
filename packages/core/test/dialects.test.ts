import { expect, test } from "vitest";
import { convert, validate } from "../src/index.js";
import { asModern } from "../src/schema/dialects.js";
import { acceptorOf, contractOf, ROUTES, written } from "./schema-routes.js";

const DRAFT_07 = "http://json-schema.org/draft-07/schema#";
const DRAFT_2019 = "https://json-schema.org/draft/2019-09/schema";
const holding = (bed, more = {}) => ({ type: "object", properties: { bed }, ...more });
const toolOf = (inputSchema) => ({ tools: [{ name: "dig", description: "Digs a bed.", inputSchema }] });

const CASES = [
  ["a tuple", holding({ items: [{ type: "string" }], additionalItems: false }, { $schema: DRAFT_07 }), ["a"], ["a", 1]],
  ["an anchor", holding({ $ref: "#n" }, { $defs: { n: { $anchor: "n", type: "integer" } } }), 1, "a"],
  [
    "a keyword beside $ref in draft-07",
    holding({ $ref: "#n", maximum: 0 }, { $schema: DRAFT_07, definitions: { n: { $id: "#n", type: "integer" } } }),
    1,
    "a",
  ],
  [
    "dependencies",
    holding({ dependencies: { a: ["b"], b: { maxProperties: 2 } } }, { $schema: DRAFT_07 }),
    { a: 1, b: 1 },
    { a: 1 },
  ],
  [
    "`if` in draft-06",
    holding({ type: "integer", if: true, else: false, not: { const: 2 } }, { $schema: DRAFT_07.replace("07", "06") }),
    1,
    2,
  ],
  [
    "a nested resource",
    holding({ $id: "urn:bed", $ref: "#/$defs/a b", $defs: { "a b": { type: "integer" } } }),
    1,
    "a",
  ],
  [
    "a recursive reference of 2019-09",
    holding({ $recursiveRef: "#" }, { $schema: DRAFT_2019, $recursiveAnchor: true }),
    { bed: {} },
    { bed: 1 },
  ],
];

test.each(CASES)(
  "%s keeps its meaning",
  (_, schema, good, bad) => {
    const accepts = acceptorOf(asModern(schema));
    expect([accepts({ bed: good }), accepts({ bed: bad })]).toEqual([true, false]);
    expect(Object.keys(ROUTES).filter((route) => !ROUTES[route](schema)({ bed: good }))).toEqual([]);
  },
  30_000,
);

test("a plain schema is not copied", () => {
  const schema = holding({ $ref: "#/$defs/n" }, { $defs: { n: {} } });
  expect(asModern(schema)).toBe(schema);
});

test("a draft-07 tuple still fits after a contract and back", () => {
  const contract = written(toolOf(CASES[0][1]), "skillpact");
  expect(acceptorOf(written(contract, "mcp").tools[0].inputSchema)({ bed: ["a"] })).toBe(true);
});

test("an output that may be no object gets no MCP schema, and the report says so", () => {
  const behind = (type) => ({ outputs: { $ref: "#/$defs/it", $defs: { it: { type } } } });
  const { document, losses } = convert(JSON.stringify(contractOf(behind("array"), behind("object"))), { to: "mcp" });
  expect(document.tools.map(({ outputSchema }) => outputSchema?.type)).toEqual([undefined, "object"]);
  expect(losses).toContainEqual(expect.objectContaining({ pointer: "/capabilities/0/outputs" }));
});

test("a discriminator never points at nothing", () => {
  const discriminator = { propertyName: "kind", mapping: { herb: "#/$defs/Herb" } };
  const inputs = holding({ oneOf: [{ $ref: "#/$defs/Herb" }], discriminator }, { $defs: { Herb: { type: "object" } } });
  expect(written(toolOf(inputs), "v1").inputs.properties.bed.discriminator).toEqual({ propertyName: "kind" });
  const { job1 } = written(contractOf({ inputs }, { inputs }), "aisa").inputs.properties;
  expect(job1.properties.bed.discriminator.mapping.herb).toBe("#/properties/job1/$defs/Herb");
});

test.each([
  ["maximum", "18446744073709551615", 1n],
  ["maximum", "9007199254740993", 1n],
  ["minimum", "9007199254740995", -1n],
  ["minimum", "-9223372036854775808", -1n],
])("the %s %s is rounded outward, with a warning", (keyword, digits, outward) => {
  const text = JSON.stringify(toolOf(holding({ [keyword]: "N" }))).replace('"N"', digits);
  const result = convert(text, { to: "v1" });
  const bound = BigInt(String(result.document.inputs.properties.bed[keyword]));
  expect((bound - BigInt(digits)) * outward > 0n).toBe(true);
  expect(JSON.stringify(result)).toContain("BOUND_ROUNDED");
});

test("references that multiply are bounded for the manifest as a whole", () => {
  const level = (i) => ({
    properties: Object.fromEntries([..."abcd"].map((key) => [key, { $ref: `#/$defs/${i + 1}` }])),
  });
  const inputs = holding(
    { $ref: "#/$defs/0" },
    { $defs: { ...Array.from({ length: 10 }, (_, i) => level(i)), 10: {} } },
  );
  const manifest = written(contractOf(...Array(20).fill({ inputs })), "v1");
  expect(JSON.stringify(manifest).length).toBeLessThan(1_000_000);
}, 30_000);

const v1Codes = (more) => {
  const manifest = {
    ...written(toolOf(holding({ enum: ["a"] })), "v1"),
    description: "Digs a bed in the garden.",
    ...more,
  };
  return validate(JSON.stringify(manifest)).findings.map(({ code }) => code);
};

test("an enum of strings gets its v1 type", () => expect(v1Codes()).toEqual([]));

test("a prerelease of 0.1.0 is below it", () => {
  expect(v1Codes({ version: "0.1.0-rc.2" })).toEqual(["VERSION_DRAFT"]);
  expect(v1Codes({ version: "0.1.1-rc.2" })).toEqual([]);
});

test("v1's rules reach below other keywords, where a branch may require what its parent declares", () => {
  const bed = { type: "object", additionalProperties: { type: "array" } };
  const inputs = holding(bed, { anyOf: [{ required: ["bed"] }, { required: ["pot"] }] });
  expect(v1Codes({ inputs })).toEqual(["ITEMS_MISSING", "REQUIRED_UNDECLARED"]);
});

test("an inner resource is validated in its own dialect", () => {
  const tuple = { items: [{ type: "string" }] };
  const errorsWith = (part) => {
    const inputSchema = {
      $schema: "https://json-schema.org/draft/2020-12/schema",
      type: "object",
      properties: { part },
    };
    const { findings } = validate(
      JSON.stringify({ tools: [{ name: "dig", description: "Digs a bed.", inputSchema }] }),
    );
    return findings.filter(({ code }) => code === "SCHEMA").length;
  };
  const resource = { $id: "urn:garden:bed", $schema: "http://json-schema.org/draft-07/schema#" };
  expect([errorsWith({ ...resource, ...tuple }), errorsWith(tuple)]).toEqual([0, 1]);
});
