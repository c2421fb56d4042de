import Ajv from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compareSchemas } from "../src/schema/compare/index.js";

const RUNS = 200;

// Few names, texts and numbers, so that random values often meet the edges of random schemas.
const name = fc.constantFrom("a", "b", "ab");
const number = fc.constantFrom(-1, 0, 0.5, 1, 1.5, 2, 3, 4, 6);
const size = fc.nat(3);
const pattern = fc.constantFrom("^a", "b$", "^[ab]*$", "^(a|bb)+$", "a.", "^(?!ab)", "^$", "(^|b)a($|b)", "^a|b$");
const scalar = fc.oneof(number, fc.constantFrom("", "a", "b", "ab", "bb", "a b", "abab", "😀", true, false, null));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    scalar,
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.oneof(name, fc.constant("c")), tie("value"), { maxKeys: 3, noNullPrototype: true }),
  ),
}));
const type = fc.constantFrom("string", "number", "integer", "boolean", "null", "array", "object");
const names = fc.uniqueArray(name, { maxLength: 2 });
const each = (keywords, values) => keywords.map((keyword) => values.map((given) => ({ [keyword]: given })));
const { schema, keyword } = fc.letrec((tie) => {
  const inner = tie("schema");
  const deeper = fc.oneof({ weight: 5, arbitrary: inner }, { weight: 1, arbitrary: fc.constant({ $ref: "#" }) });
  const plain = fc.oneof(
    ...each(["type", "type", "type"], type),
    ...each(["enum"], fc.array(value, { minLength: 1, maxLength: 3 })),
    ...each(["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"], number),
    ...each(["multipleOf"], fc.constantFrom(0.5, 2, 3)),
    ...each(["minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"], size),
    ...each(["pattern"], pattern),
    ...each(["uniqueItems"], fc.boolean()),
    ...each(["required"], names),
    ...each(["dependentRequired"], fc.dictionary(name, names)),
  );
  const nested = fc.oneof(
    ...each(["not", "propertyNames"], inner),
    ...each(["items", "additionalProperties"], deeper),
    ...each(["allOf", "anyOf", "oneOf", "prefixItems"], fc.array(inner, { minLength: 1, maxLength: 2 })),
    ...each(["properties", "properties"], fc.dictionary(name, deeper, { maxKeys: 2 })),
    ...each(["patternProperties"], fc.dictionary(pattern, inner, { maxKeys: 2 })),
    ...each(["dependentSchemas"], fc.dictionary(name, inner, { maxKeys: 1 })),
    fc
      .tuple(inner, inner, inner)
      .map((parts) => Object.fromEntries(["if", "then", "else"].map((key, i) => [key, parts[i]]))),
  );
  const counted = fc.record({ contains: plain, minContains: size, maxContains: size });
  // ajv misjudges `contains` beside `prefixItems` on an empty array, so it stands apart.
  const keyword = fc.oneof(
    { maxDepth: 3 },
    plain,
    nested,
    nested,
    counted.map((rule) => ({ allOf: [rule] })),
  );
  const merged = fc.array(keyword, { minLength: 1, maxLength: 3 }).map((parts) => Object.assign({}, ...parts));
  return { keyword, schema: fc.oneof({ weight: 8, arbitrary: merged }, { weight: 1, arbitrary: fc.boolean() }) };
});
const edited = fc.tuple(schema, keyword, keyword).map(([base, a, b]) => [a, b].map((edit) => ({ ...base, ...edit })));
const pairs = fc.oneof(edited, fc.tuple(schema, schema)).map((pair) => JSON.parse(JSON.stringify(pair)));

const keysIn = (data) =>
  typeof data === "object" && data ? Object.entries(data).flatMap(([key, part]) => [key, ...keysIn(part)]) : [];

test("no value contradicts a proof, and each example shows its break", { timeout: RUNS * 200 }, () => {
  const values = fc.sample(value, { seed: 7, numRuns: 1500 });
  const counts = { proved: 0, shown: 0, unproved: 0 };
  const law = fc.property(pairs, ([before, after]) => {
    const ajv = new Ajv({ strict: false, allErrors: true, validateSchema: false, meta: false });
    // Its tracking of evaluated properties throws on some of these schemas, and none of them needs it.
    ajv.opts.unevaluated = false;
    const [was, is] = [before, after].map((given) => ajv.compile(given));
    for (const [side, sender, judge] of [
      ["input", was, is],
      ["output", is, was],
    ]) {
      const changes = compareSchemas(before, after, side);
      const breaks = (given) => sender(given) && !judge(given);
      for (const change of changes.filter((found) => "example" in found)) expect(breaks(change.example)).toBe(true);
      if (changes.some(({ kind }) => kind === "breaking")) counts.shown++;
      else if (changes.some(({ kind }) => kind === "unproved")) counts.unproved++;
      else {
        counts.proved++;
        // Callers are taken not to have sent a property that is new.
        const isNew = (key) => side === "input" && changes.some(({ message }) => message.endsWith(`${key}" is new`));
        expect(
          values
            .filter(breaks)
            .filter((given) => !keysIn(given).some(isNew))
            .slice(0, 1),
        ).toEqual([]);
      }
    }
  });
  fc.assert(law, { seed: 13, numRuns: RUNS, endOnFailure: true });
  expect(counts.proved).toBeGreaterThan(counts.shown / 5);
  expect(counts.unproved).toBeLessThan(counts.shown / 25);
});
