import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { convert } from "../src/index.js";
import { seeded } from "./generators.js";
import { capability, contract } from "./samples.js";
import { recursiveSchema } from "./schemas.js";

const ajv = new Ajv2020({ strict: false, validateSchema: false, code: { optimize: false } });

const SCALARS = ["a", "b", 1, 3, null, {}, [], { b: 1 }];
const around = (values) => values.flatMap((value) => [{ a: value }, [value], [value, "a"], [value, {}]]);
const PARTS = [...SCALARS, ...around(SCALARS), ...around(around(SCALARS))];
const VALUES = [{}, { b: 1 }, ...PARTS.flatMap((a) => [{ a }, { a, b: 1 }])];

// One for each keyword that would forbid more if a reference under it accepted anything.
const itself = { $ref: "#" };
const narrowing = [
  { not: itself },
  { oneOf: [itself, { type: "string" }] },
  // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
  { if: itself, then: { type: "object" } },
  { contains: itself, maxContains: 1 },
].map((a) => [{ type: "object", properties: { a } }]);

test("law 8: the v1 schema accepts every value that the source's accepts", () => {
  let accepted = 0;
  const law = fc.property(recursiveSchema, (inputs) => {
    const { document } = convert(contract({ capabilities: [capability({ inputs })] }), { to: "v1" });
    const [before, after] = [ajv.compile(inputs), ajv.compile(document.inputs)];
    const valid = VALUES.filter((value) => before(value));
    accepted += valid.length;
    expect(valid.find((value) => !after(value))).toBeUndefined();
  });
  fc.assert(law, { ...seeded(150), examples: narrowing });
  expect(accepted).toBeGreaterThan(1000);
});
