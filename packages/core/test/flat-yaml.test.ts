import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFlatYaml } from "../src/syntax/parse-flat-yaml.js";
import { parseYaml } from "../src/syntax/parse-yaml.js";
import { seeded } from "./generators.js";

const pieces = [
  "true",
  "False",
  "null",
  "yes",
  "1",
  "é",
  "😀",
  "\u00a0",
  "\u0085",
  "\t",
  ..." :#\"'[]{},&*!|>%@`-?<~\\",
];
const values = fc
  .tuple(fc.constantFrom("a", "Use it", "<", ""), fc.array(fc.constantFrom(...pieces), { maxLength: 3 }))
  .map(([start, rest]) => start + rest.join(""));
const keys = fc.constantFrom("name", "description", "user-invocable", "null", "true", "constructor");
const texts = fc
  .array(fc.tuple(keys, values), { minLength: 1, maxLength: 3 })
  .map((entries) => `---\n${entries.map(([key, value]) => `${key}: ${value}\n`).join("")}`);

test("the short way through flat frontmatter gives what the YAML library gives", () => {
  const flatTexts = fc.sample(texts, seeded(10_000)).filter((text) => parseFlatYaml(text));
  expect(flatTexts.length).toBeGreaterThan(1000);
  const seen = ({ data, findings, locate }) => [data, findings, Object.keys(data).map((key) => locate(`/${key}`))];
  for (const text of flatTexts) expect(seen(parseFlatYaml(text)), text).toEqual(seen(parseYaml(text, () => true)));
});
