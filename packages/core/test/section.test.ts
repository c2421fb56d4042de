// The generated section of a SKILL.md, as `convert` composes it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { findSection } from "../src/formats/skill-md/section.js";
import { convert, folderOf, inspect } from "../src/index.js";
import { seeded } from "./generators.js";
import { capability, contract } from "./samples.js";

const converted = (more, rest) => convert(contract({ capabilities: [capability(more)], ...rest }), { to: "skill-md" });
const bodyOf = (more, rest) => converted(more, rest).document;
const object = (properties, more) => ({ type: "object", properties, ...more });

test("nested values are listed, and a reference is followed once", () => {
  const row = object(
    { day: { type: "string", format: "date" }, parts: { type: "array", items: { $ref: "#/$defs/row" } } },
    { required: ["day"] },
  );
  const inputs = object(
    {
      rows: { type: "array", items: { $ref: "#/$defs/row" } },
      tags: { type: "array", items: { type: "string", pattern: "^[a-z]+$" } },
      note: { anyOf: [{ type: "string" }, { type: "null" }] },
      to: { oneOf: [object({ path: { type: "string" } }), { const: "stdout" }] },
      sums: { type: "object", additionalProperties: { type: "number", minimum: 0 } },
    },
    { $defs: { row }, required: ["rows"] },
  );
  expect(bodyOf({ inputs })).toContain(`
- **rows** (array of object, required)
  - **day** (string, required, format "date")
  - **parts** (array of object, optional)
    - the same as in **rows**
- **tags** (array of string, optional)
  - each item (string, pattern \`"^[a-z]+$"\`)
- **note** (string or null, optional)
- **to** (object, optional)
  - either (object)
    - **path** (string, optional)
  - or (always "stdout")
- **sums** (object, optional)
  - any other key (number, at least 0)
`);
});

test("references that multiply give a short text", () => {
  const level = (i) =>
    object(Object.fromEntries([..."abcdefgh"].map((key) => [key, { $ref: `#/$defs/${i + 1}` }])), {
      required: [..."abcdefgh"],
    });
  const inputs = { ...level(-1), $defs: Object.fromEntries(Array.from({ length: 30 }, (_, i) => [i, level(i % 29)])) };
  const entry = { cli: ["node", "$SKILL_DIR/scripts/run.mjs"] };
  expect(bodyOf({ inputs, entry }).length).toBeLessThan(20_000);
});

test("variables, the dry run and the danger are told, and are not reported as dropped", () => {
  const env = [{ name: "API_KEY", required: true, secret: true, description: "From the dashboard." }];
  const { document, losses } = converted(
    { destructive: true, dry_run: { supported: true, flag: "--dry-run" } },
    { requirements: { env } },
  );
  for (const words of ["- `API_KEY` (required, secret): From the dashboard.", "add `--dry-run`", "can destroy data"])
    expect(document).toContain(words);
  expect(losses.filter(({ kind, pointer }) => kind === "dropped" && /requirements|dry_run/.test(pointer))).toEqual([]);
});

test.each([
  ["a test passes JSON", {}, ["weather", '{"city":"Oslo"}'], /one JSON argument.*\nweather '\{"city":"Oslo"\}'\n/s],
  [
    "the properties have x-cli",
    { "x-cli": ["--city", "-c"] },
    ["true"],
    /further arguments.*\nweather\n.*as `--city`/s,
  ],
  ["JSON is only the value of a flag", {}, ["weather", "--filter", "{}"], /does not declare/],
  ["nothing shows it", {}, ["true"], /does not declare/],
])("how to pass the input, where %s", (_, property, run, words) => {
  const inputs = object({ city: { type: "string", ...property } }, { required: ["city"] });
  expect(bodyOf({ inputs }, { tests: { cases: [{ id: "a", run, expect: {} }] } })).toMatch(words);
});

test("each variable of a command is explained, and inspect takes none for the environment's", () => {
  const text = bodyOf({ entry: { cli: ["python3", "$SKILL_DIR/get it.py", "--out=$OUTPUT"] } });
  expect(text).toContain(`python3 "$SKILL_DIR"'/get it.py' "--out=$OUTPUT"\n`);
  expect(text).toMatch(/`\$SKILL_DIR`: replace it with.*`\$OUTPUT`: replace it with/);
  const { evidence } = inspect(folderOf("weather", { "SKILL.md": text, "get it.py": "print(1)\n" }));
  expect(evidence.filter(({ kind }) => kind !== "effect").map(({ kind, value }) => `${kind} ${value}`)).toEqual([
    "program python3",
  ]);
});

test("no text of the contract ends the section, or is expanded by a host", () => {
  const pieces = [
    "<!-- skill sync: end -->",
    "<!-- skill sync: off -->",
    "\n",
    "\r",
    "```",
    "~~~",
    "`",
    "!",
    "$ARGUMENTS",
    "$0",
    "$",
    "{A}",
    " @a/b.md",
    "'",
    " ",
    "a",
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 5 }).map((parts) => parts.join(""));
  const law = fc.property(texts, (text) => {
    const schema = object(
      { [text]: { type: "string", description: text, default: text, enum: [text], "x-cli": [text] } },
      { description: text, examples: [{ [text]: text }] },
    );
    const more = { summary: text, inputs: schema, outputs: schema, dry_run: { supported: true, flag: text } };
    for (const cli of [
      ["node", "$SKILL_DIR/scripts/run.mjs"],
      [text, text],
    ]) {
      const requirements = { env: [{ name: text, description: text }] };
      const tests = { cases: [{ id: "a", run: ["node", "$SKILL_DIR/scripts/run.mjs", "{}"], expect: {} }] };
      const whole = bodyOf({ ...more, entry: { cli, mcp_tool: text } }, { requirements, tests });
      const { from, to } = findSection(whole);
      expect(whole.slice(to)).toBe("\n");
      expect(whole.slice(from)).not.toMatch(/!`|\$(ARGUMENTS|\d|\{)|(?<!\w)@|^(```|~~~)!/m);
    }
  });
  fc.assert(law, seeded(300));
});
