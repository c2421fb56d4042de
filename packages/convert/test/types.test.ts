import { join } from "node:path";
import { expect, test } from "vitest";
import { capability, contract, skillMd, v1 } from "../../core/test/samples.js";
import { folderOf, ROOT, run } from "./support.js";

const closed = (properties, more) => ({ type: "object", properties, additionalProperties: false, ...more });
const text = { type: "string" };

/** An input schema, values that its type has to accept, and values that it has to refuse. */
const CASES = {
  "2fa-check": [
    closed({ 名前: text, "a-b": { type: "integer" } }, { required: ["名前"], title: "Promise" }),
    ['{ 名前: "a", "a-b": 1 }'],
    ["{}", '{ 名前: "a", other: 1 }'],
  ],
  tree: [
    closed({ next: { $ref: "#" }, value: text }),
    ['{ next: { next: { value: "a" } } }'],
    ["{ next: { value: 1 } }"],
  ],
  "defs-a": [closed({ item: { $ref: "#/$defs/item" } }, { $defs: { item: text } }), ['{ item: "a" }'], ["{ item: 1 }"]],
  "defs.a": [
    closed({ item: { $ref: "#it" } }, { $defs: { "*/ item": { $anchor: "it", type: "number" } } }),
    ["{ item: 1 }"],
    ['{ item: "a" }'],
  ],
  tuple: [
    { type: "array", prefixItems: [text, closed({ a: text })], items: { type: "number" }, minItems: 1 },
    ['["a"]', '["a", {}, 1, 2]'],
    ["[]", "[1]", '["a", {}, "b"]'],
  ],
  lists: [
    { type: ["array", "null"], items: { type: ["string", "boolean"] }, minItems: 100000 },
    ["null", '["a", true]'],
    ["[1]", '"a"'],
  ],
  extra: [
    { type: "object", properties: { n: { type: "number" }, o: closed({}) }, additionalProperties: text },
    ['{ n: 1, more: "a" }'],
    ['{ n: "a" }', "{ more: true }"],
  ],
  choice: [{ type: "array", items: { enum: ["a", 1, null, '"; evil()'] } }, ['["a", 1, null]'], ['["b"]']],
  union: [
    { type: "object", required: ["id"], properties: { id: text }, oneOf: [{ required: ["a"] }, { required: ["b"] }] },
    ['{ id: "a", b: 1 }'],
    ['{ id: "a" }', "{ a: 1 }"],
  ],
  loop: [{ anyOf: [{ $ref: "#" }, { $ref: "#/$defs/a" }], $defs: { a: { $ref: "#/$defs/a" } } }, ["1"], []],
  keys: [
    JSON.parse(
      '{"type":"object","additionalProperties":false,"required":["__proto__"],"properties":{"__proto__":{"type":"string"},"[k: string]":{"type":"number"},"tsType":{"type":"number"},"$ref":false}}',
    ),
    ['{ ["__proto__"]: "a", "[k: string]": 1, tsType: 1 }'],
    ["{ tsType: 1 }"],
  ],
  hostile: [
    closed(
      {
        a: { tsType: "evil()", description: "*/ evil(); /*", default: { $ref: "secret.json" } },
        b: { $ref: "secret.json" },
        c: { enum: [1], tsEnumNames: ["evil()"] },
      },
      { description: "**// evil()" },
    ),
    ["{ a: 1, b: 1, c: 1 }"],
    ["{ c: 2 }"],
  ],
};

test("the types compile strictly and mean what the schemas mean, and no schema injects code or reads a file", () => {
  const capabilities = Object.entries(CASES).map(([id, [inputs]]) =>
    capability({ id, inputs, summary: "Ends */ early." }),
  );
  const uses = Object.entries(CASES).flatMap(([id, [, good, bad]]) => {
    const use = (value) => `take<Capabilities[${JSON.stringify(id)}]["input"]>(${value});`;
    return [...good.map(use), ...bad.map((value) => `// @ts-expect-error\n${use(value)}`)];
  });
  const folder = folderOf({
    "skill.contract.json": contract({ capabilities }),
    "secret.json": { description: "classified" },
    "use.ts": `import type { Capabilities } from "./types";\ndeclare function take<T>(value: T): void;\n${uses.join("\n")}\n`,
  });
  expect(folder.skill("types --out types.ts").said).toBe("Wrote types.ts.\n");
  expect(
    run(join(ROOT, "node_modules/.bin/tsc"), ["--strict", "--noEmit", "use.ts"], { cwd: folder.path() }),
  ).toMatchObject({ status: 0, said: "" });
  expect(folder.read("types.ts")).not.toContain("classified");
});

test("descriptions become comments, in any format", () => {
  const { skill } = folderOf({
    "skill.json": v1({ outputs: closed({ sky: { ...text, description: "Blue or grey." } }) }),
    "SKILL.md": skillMd(),
  });
  expect(skill("types skill.json").stdout).toMatch(
    /interface WeatherOutput \{\s+\/\*\*\s+\* Blue or grey\.\s+\*\/\s+sky\?: string;/,
  );
  expect(skill("types SKILL.md").stdout).toContain("WeatherOutput = unknown");
});

test("--check fails on stale types, and --out replaces only generated ones", () => {
  const folder = folderOf({ "skill.json": v1(), "mine.ts": "mine" });
  const status = (flags) => folder.skill(`types ${flags}`).status;
  expect([status("--out mine.ts"), status("--out a.ts"), status("--out a.ts --check")]).toEqual([1, 0, 0]);
  folder.write("skill.json", v1({ inputs: {} }));
  expect([
    status("--out a.ts --check"),
    status("--out a.ts"),
    status("--out a.ts --check"),
    folder.read("mine.ts"),
  ]).toEqual([1, 0, 0, "mine"]);
});
