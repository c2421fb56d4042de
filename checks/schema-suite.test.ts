// The official JSON Schema test suite through every writer: what the source accepts, the output accepts.
import { describe, expect, test } from "vitest";
import { asModern } from "../packages/core/src/schema/dialects.js";
import { acceptorOf, ROUTES } from "../packages/core/test/schema-routes.js";
import { CORPUS, hasCorpus, readJson } from "./support.js";

const SUITES = {
  "draft7.json": "http://json-schema.org/draft-07/schema#",
  "draft2020-12.json": "https://json-schema.org/draft/2020-12/schema",
};

function groupsOf(file) {
  return readJson(CORPUS, "json-schema", file)
    .filter(({ schema }) => typeof schema === "object")
    .map((group) => ({ ...group, schema: { $schema: SUITES[file], ...group.schema } }));
}

/** ajv fails a few cases of the suite by itself. Such a case is passed over only where it fails in both spellings. */
function isBeyondAjv(schema, { data, valid }) {
  return [schema, asModern(schema)].every((spelling) => {
    try {
      return acceptorOf(spelling)(data) !== valid;
    } catch {
      return true;
    }
  });
}

describe.runIf(hasCorpus()).each(Object.keys(SUITES))("%s", (file) => {
  test("a schema means the same as 2020-12", () => {
    const wrong = groupsOf(file).flatMap(({ schema, description, tests }) => {
      const modern = asModern(schema);
      // ajv passes over a property named `__proto__`.
      if (modern === schema || JSON.stringify(schema).includes("__proto__")) return [];
      try {
        const accepts = acceptorOf(modern);
        return tests
          .filter(({ data, valid }) => accepts(data) !== valid)
          .map(({ data }) => `${description}: ${JSON.stringify(data)}`);
      } catch (error) {
        return `${description}: ${error.message}`;
      }
    });
    expect(wrong).toEqual([]);
  }, 60_000);

  test.each(Object.keys(ROUTES))(
    "nothing is narrowed or broken: %s",
    (route) => {
      let judged = 0;
      const wrong = groupsOf(file).flatMap(({ schema, description, tests }) => {
        const valid = tests.filter((item) => item.valid);
        const failed = (items, why) =>
          items
            .filter((item) => !isBeyondAjv(schema, item))
            .map((item) => `${description}: ${why ?? JSON.stringify(item.data)}`);
        try {
          const accepts = ROUTES[route](schema);
          judged += valid.length;
          return failed(valid.filter(({ data }) => !accepts(data)));
        } catch (error) {
          return failed(tests, error.message).slice(0, 1);
        }
      });
      expect(wrong).toEqual([]);
      expect(judged).toBeGreaterThan(400);
    },
    60_000,
  );
});
