import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMAT_NAMES } from "../src/formats/index.js";
import { convert } from "../src/index.js";
import { documents, seeded } from "./generators.js";
import { aisa, contract, v1 } from "./samples.js";

const formatOf = (document) => convert(document, { to: "mcp" }).from;

test.each(FORMAT_NAMES)("a document of %s is told by its content", (name) => {
  fc.assert(
    fc.property(documents[name], (document) => formatOf(document) === name),
    seeded(10),
  );
});

test.each([
  ["skillpact", contract({ name: "weather", inputs: {}, skill_key: "weather", tools: [] })],
  ["aisa", aisa({ name: "Weather", tools: [] })],
  ["v1", v1({ tools: [] })],
])("%s keeps a document that also has the keys of later formats", (name, document) => {
  expect(formatOf(document)).toBe(name);
});
