// Generators of the JSON Schemas that documents embed.
import fc from "fast-check";
import { all, awkwardKey, entries, joined, MARK, oneOf, some, text, unknown } from "./parts.js";

const just = fc.constant;

/** Schemas made of `leaf` with every combinator. `inner` is what may stand for a part of the value. */
function combined(leaf, inner) {
  return fc.letrec((tie) => {
    const branches = fc.array(tie("any"), { minLength: 1, maxLength: 2 });
    const part = fc.oneof(inner, tie("any"));
    return {
      any: fc.oneof({ maxDepth: 2, depthIdentifier: "combined" }, leaf, tie("combinator"), tie("holder")),
      combinator: fc.oneof(
        all({ oneOf: branches }),
        all({ anyOf: branches }),
        all({ allOf: branches }),
        all({ not: tie("any") }),
        // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
        joined(all({ if: tie("any"), then: tie("any") }), some({ else: tie("any") })),
      ),
      holder: fc.oneof(
        all({ type: just("object"), properties: all({ a: part }), required: oneOf([], ["a"]) }),
        all({ type: just("array"), items: part }),
        all({ contains: part, maxContains: just(1) }),
      ),
    };
  });
}

const scalar = oneOf({ type: "string" }, { type: "integer" }, { const: "a" }, { minimum: 2 }, { required: ["b"] });

/** Combinators with no reference under them. */
const combinator = combined(scalar, scalar).combinator;

// A reference that leads back stands only for a part of the value: on the value itself it would never end.
const backwards = oneOf({ $ref: "#" }, { $ref: "#/$defs/tree" });
const referring = combined(fc.oneof(scalar, oneOf({ $ref: "#/$defs/word" }, { $ref: "#/$defs/tree" })), backwards);
const tree = fc.oneof(
  all({ type: just("object"), properties: all({ a: backwards }) }),
  all({ anyOf: fc.tuple(scalar, all({ type: just("array"), items: backwards })) }),
  combined(scalar, backwards).any,
);

/** An object's schema with combinators, and with references and recursion under them. */
export const recursiveSchema = joined(
  all({ type: just("object"), properties: all({ a: fc.oneof(referring.combinator, referring.holder) }) }),
  fc.oneof(just({}), referring.combinator),
  oneOf({}, {}, { unevaluatedProperties: false }),
  all({ $defs: all({ word: just({ type: "string", "x-note": MARK }), tree }) }),
);

/** An object's schema that every format with schemas can hold. */
export const { object: plainSchema } = fc.letrec((tie) => ({
  leaf: joined(
    all({ type: oneOf("string", "integer", "boolean") }),
    some({ description: text, default: oneOf(1, "x", { $ref: "#/nowhere" }), enum: just(["a", "b"]) }),
    unknown,
  ),
  property: fc.oneof(
    { maxDepth: 2 },
    tie("leaf"),
    tie("object"),
    all({ type: just("array"), items: tie("leaf") }),
    combinator,
  ),
  object: joined(
    all({
      type: just("object"),
      properties: entries(fc.oneof(oneOf("query", "limit"), awkwardKey), tie("property"), 3),
    }),
    unknown,
  ).chain((made) => fc.subarray(Object.keys(made.properties)).map((required) => ({ ...made, required }))),
}));

/** Any schema of an object. */
export const objectSchema = fc.oneof(plainSchema, recursiveSchema);

/** Any schema. */
export const fullSchema = fc.oneof(
  plainSchema,
  recursiveSchema,
  oneOf(
    { type: "object", properties: { a: { type: ["string", "null"] }, b: true }, required: ["c"] },
    { type: "object", properties: { a: { $ref: "#/$defs/t" } }, $defs: { t: { type: "string", "x-note": MARK } } },
    { type: "object", properties: { next: { $ref: "#" }, list: { type: "array" } } },
    { type: "array", prefixItems: [{ type: "string" }] },
    {},
  ),
);

const examples = fc.array(oneOf({}, { query: MARK }, { found: [MARK] }, MARK), { minLength: 1, maxLength: 2 });

/** The schemas, most with `examples`. Those of an input and an output pair up by index, and some find no partner. */
export const withExamples = (schema) => joined(schema, some({ examples }));
