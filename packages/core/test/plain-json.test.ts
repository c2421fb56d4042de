import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../src/syntax/parse-json.js";
import { parsePlainJson } from "../src/syntax/parse-plain-json.js";
import { below } from "../src/syntax/pointer.js";
import { seeded } from "./generators.js";

const space = fc.constantFrom("", " ", "\n", "\n\t ");
const padded = (texts) => fc.tuple(space, texts, space).map((parts) => parts.join(""));
const strings = fc.constantFrom(
  ...['""', '"a"', '"\\u0061"', '"b"', '"0"', '"7"', '"__proto__"', '"maximum"', '"a/b"', '"é😀"'],
  ...['"\\""', '"\\\\"', '"\\\\\\": 1"', '"]}, ["', '"\\ud800"', '"\\ud83d\\ude00"'],
);
const numbers = fc.constantFrom("0", "-0", "-1.5e+3", "1E-2", "1e999", "9007199254740993", "18446744073709551615");
const { value: texts } = fc.letrec((tie) => {
  const within = (open, item, close) =>
    fc.tuple(fc.array(item, { maxLength: 3 }), space).map(([items, end]) => open + items.join(",") + end + close);
  const member = fc.tuple(padded(strings), tie("value")).map((parts) => parts.join(":"));
  const scalars = fc.oneof(strings, numbers, fc.constantFrom("true", "false", "null"));
  const objects = within("{", member, "}");
  return { value: padded(fc.oneof({ maxDepth: 4 }, scalars, within("[", tie("value"), "]"), objects, objects)) };
});

function pointersIn(value, at = "") {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [at, ...entries.flatMap(([key, item]) => pointersIn(item, below(at, key)))];
}

test("the short way through standard JSON gives what the JSON library gives", () => {
  const plainTexts = fc.sample(texts, seeded(10_000)).filter((text) => parsePlainJson(text));
  expect(plainTexts.filter((text) => text.includes(":")).length).toBeGreaterThan(500);
  const seen = ({ data, findings, locate }) => [JSON.stringify(data), findings, pointersIn(data).map(locate)];
  for (const text of plainTexts) expect(seen(parsePlainJson(text)), text).toEqual(seen(parseJson(text)));
});

test.each([
  ["a repeated key", '{"a": {"b": 1, "b": 2}, "c": 3}'],
  ["a key that is repeated in another spelling", '{"a": 1, "\\u0061": {}}'],
  ["65 levels", `${"[".repeat(65)}${"]".repeat(65)}`],
  ["a comment", "{} // none"],
])("the short way leaves %s to the library", (_, text) => {
  expect(parsePlainJson(text)).toBeUndefined();
});

test("the short way takes a long text that is all escapes", () => {
  const data = { text: "\n".repeat(500_000), next: 1 };
  expect(parsePlainJson(JSON.stringify(data)).data).toEqual(data);
});
