import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { aisa, capability, contract, permissions, policy, skillFiles, skillMd, v1 } from "../../core/test/samples.js";
import { codesOf, folderOf } from "./support.js";

const withCapability = (more, rest) => contract({ capabilities: [capability(more)], ...rest });
const reading = (scope, more) =>
  withCapability({ effects: ["read"], ...more }, { permissions: permissions({ read: { level: "scoped", scope } }) });
const withCase = (more, rest) => contract({ tests: { cases: [{ ...contract().tests.cases[0], ...more }] }, ...rest });
const hashed = (files, more) =>
  contract({ integrity: { files: Object.fromEntries(files.map((file) => [file, "0".repeat(64)])), ...more } });
const signature = { type: "ed25519", key: `ed25519:${"A".repeat(42)}Q=`, sig: `${"A".repeat(86)}==` };
const sigstore = { type: "sigstore", identity: "a", issuer: "b", bundle: {} };
const md = (text) => ({ "SKILL.md": text });
const json = (document) => ({ "skill.contract.json": document });

/** A finding, and what to change in a valid skill's folder to get it. */
const CASES = [
  ["error CONTRACT_JSON", json(JSON.stringify(contract()).replace("{", "{/* a */"))],
  ["error CONTRACT_JSON", json('{"a": 1, "a": 2}')],
  ["error CONTRACT_VERSION_UNSUPPORTED", json(contract({ contract_version: 0.8 }))],
  ["error SCHEMA", json(contract({ extra: 1 }))],
  ["error FRONTMATTER_MISSING", md("# Title\n")],
  ["error FM_NAME", md(skillMd("", "Weather"))],
  ["error FM_NAME_DIR", md(skillMd("", "other"))],
  ["warn FM_NAME_DIR", { ...md(skillMd("", "other")), ...json(contract({ contract_version: "0.6" })) }],
  ["error NAME_MISMATCH", md(skillMd("", "other"))],
  ["error FM_DESCRIPTION", md("---\nname: weather\n---\n")],
  ["error FM_COMPAT", md(skillMd(`compatibility: ${"a".repeat(501)}\n`))],
  ["error YAML_UNQUOTED", md(skillMd("license: a: b\n"))],
  ["warn FM_NOT_PORTABLE", md(skillMd("model: small\n"))],
  ["warn FM_UNKNOWN_KEY", md(skillMd("allowed_tools: Read\n"))],
  ["warn BODY_LONG", md(skillMd() + "line\n".repeat(501))],
  ["error DUP_CAPABILITY", json(contract({ capabilities: [capability(), capability()] }))],
  ["error UNDECLARED_EFFECT", json(withCapability({ conditional_effects: [{ effect: "send", when: "asked" }] }))],
  ["error BAD_SUBSCHEMA", json(withCapability({ inputs: { type: "text" } }))],
  ["error UNKNOWN_REQUIREMENT", json(withCapability({ requires: ["git"] }))],
  ["error UNKNOWN_FEATURE_KIND", json(withCapability({ requires_features: ["codec:a"] }))],
  ["error ENTRY_MISSING", json(withCapability({ entry: { cli: ["$SKILL_DIR/gone.py"] } }))],
  ["error TEST_UNKNOWN_CAPABILITY", json(withCase({ capability: "gone" }))],
  ["error TEST_UNDECLARED_NETWORK", json(withCase({ network: true }))],
  ["warn TEST_UNDECLARED_NETWORK", json(withCase({ network: true }, { contract_version: "0.7" }))],
  ["warn UNKNOWN_EXPECTATION", json(withCase({ expect: { stdout_json: [{ path: "$", equal: 1 }] } }))],
  ["error SCOPE_EMPTY", json(reading([]))],
  ["error SCOPE_TRAVERSAL", json(reading(["a/../b"]))],
  ["error SCOPE_WIDENED", json(reading(["a/*"], { effect_scopes: { read: ["a/**"] } }))],
  ["warn UNKNOWN_SCOPE_TOKEN", json(reading(["@home"]))],
  ...[
    contract({ permissions: permissions({ network: { level: "scoped", scope: ["https://api.example.com"] } }) }),
    withCapability({ effect_scopes: { network: ["example.com, example.org"] } }),
    withCapability({ effect_scopes: { network: ["example.com:8443"] } }),
    withCapability({ conditional_effects: [{ effect: "network", when: "asked", scope: ["example.com/v1"] }] }),
  ].map((document) => ["warn SCOPE_NOT_HOST", json(document)]),
  ...[
    json(withCapability({ outputs: { properties: { a: { requried: ["b"] } } } })),
    { "skill.json": v1({ inputs: { type: "object", Required: ["a"] } }) },
    { "skill-manifest.json": aisa({ inputs: { additional_properties: false } }) },
    { "tools.json": { tools: [{ name: "a", inputSchema: { type: "object", propertes: {} } }] } },
  ].map((files) => ["warn UNKNOWN_KEYWORD", files]),
  ["warn UNKNOWN_VARIABLE", json(reading(["$HOME/a"]))],
  ["warn HIGH_RISK", json(contract({ permissions: permissions({ spend: { level: "any" } }) }))],
  ["warn UNUSED_PERMISSION", json(contract({ permissions: permissions({ read: { level: "any" } }) }))],
  ["warn DESTRUCTIVE_NO_EFFECT", json(withCapability({ destructive: true }))],
  ["warn NO_ENTRY", json(reading(["a"], { entry: {} }))],
  ["warn NO_TESTS", json(contract({ tests: {} }))],
  ["warn UNTESTED_CAPABILITY", json(contract({ capabilities: [capability(), capability({ id: "b" })] }))],
  ["error UNCONFIRMED_DRAFT", json(withCapability({ summary: "TODO(init)" }))],
  ["error INTEGRITY_MISMATCH", json(hashed(["SKILL.md"]))],
  ["error INTEGRITY_MISSING", json(hashed(["gone"]))],
  ["error INTEGRITY_EMPTY", json(hashed([]))],
  ["error INTEGRITY_PATH", json(hashed(["../outside"]))],
  ["error INTEGRITY_UNLISTED", { ...json(hashed(["SKILL.md"], { exclude: ["**"] })), "cache/run.sh": "" }],
  ["error SIGNATURE_INVALID", json(hashed([], { signatures: [signature] }))],
  ["error DUP_SIGNATURE", json(hashed([], { signatures: [sigstore, sigstore] }))],
  ["warn SIGSTORE_UNVERIFIED", json(hashed([], { signatures: [sigstore] }))],
  ["warn SIGNATURE_ROLE_UNSIGNED", json({ ...hashed([], { signatures: [signature] }), contract_version: "0.7" })],
  ...["Web-Search", "web_search", "-web-search", "web--search", "a".repeat(65)].map((name) => [
    "error SCHEMA",
    { "skill.json": v1({ name }) },
  ]),
  ...[
    { version: "v1.0.0" },
    { description: " " },
    { tags: [..."abcdefghijk"] },
    { inputs: { properties: { a: { type: "text" } } } },
  ].map((more) => ["error SCHEMA", { "skill.json": v1(more) }]),
  ["error REQUIRED_UNDECLARED", { "skill.json": v1({ inputs: { required: ["a"] } }) }],
  ["warn TYPE_MISSING", { "skill.json": v1({ inputs: { properties: { a: {} } } }) }],
  ["warn ITEMS_MISSING", { "skill.json": v1({ inputs: { properties: { a: { type: "array" } } } }) }],
  ["warn DESCRIPTION_LENGTH", { "skill.json": v1({ description: "Short." }) }],
  ["warn UNKNOWN_PERMISSION", { "skill.json": v1({ permissions: ["db.query"] }) }],
  ["warn RUNTIME_CAP", { "skill.json": v1({ runtime: { memory_mb: 4096 } }) }],
  ["warn EXAMPLE_UNNAMED", { "skill.json": v1({ examples: [{ input: { city: "a" }, output: {} }] }) }],
  [
    "warn EXAMPLE_MISMATCH",
    {
      "skill.json": v1({ inputs: { ...v1().inputs, $async: true }, examples: [{ name: "a", input: {}, output: {} }] }),
    },
  ],
  [
    "warn SCHEMA_UNCHECKED",
    {
      "skill.json": v1({
        inputs: { properties: { a: { type: "string", pattern: "^(a+)+$" } } },
        examples: [{ name: "a", input: { a: `${"a".repeat(60)}!` }, output: {} }],
      }),
    },
  ],
  ["error SCHEMA", { "skill-manifest.json": aisa({ writes: true }) }],
  [
    "warn WRITES_UNDECLARED",
    { "skill-manifest.json": aisa({ operations: [{ operation_id: "a", connector: "b", mode: "ddl" }] }) },
  ],
  ["warn TEARDOWN_UNKNOWN", { "skill-manifest.json": aisa({ teardown: { operations: ["gone"] } }) }],
  ["error DUP_TOOL", { "tools.json": { tools: Array(2).fill({ name: "a", inputSchema: { type: "object" } }) } }],
];

test("each fault gets its code, at its severity, with a line", () => {
  const all = [[undefined, { "skill.json": v1(), "skill-manifest.json": aisa() }], ...CASES];
  const files = all.flatMap(([, changed], i) =>
    Object.entries({ ...json(contract()), ...md(skillMd()), ...changed }).map(([name, content]) => [
      `${i}/weather/${name}`,
      content,
    ]),
  );
  const [valid, ...results] = folderOf(Object.fromEntries(files)).skill([
    "validate",
    "--json",
    ...all.map((_, i) => `${i}`),
  ]).lines;
  expect(valid).toMatchObject({ ok: true, formats: ["skillpact", "skill-md", "v1", "aisa"] });
  // The samples are of different skills.
  expect(new Set(codesOf(valid))).toEqual(new Set(["MANIFESTS_DISAGREE"]));
  for (const [i, [expected]] of CASES.entries()) {
    expect(
      results[i].findings.filter(({ line }) => line).map(({ level, code }) => `${level} ${code}`),
      `case ${i}`,
    ).toContain(expected);
  }
});

test("all findings come at once, each with its line of the file and a fix", () => {
  const { status, stdout } = folderOf({ "skill.json": v1({ name: "My Skill", permisions: [] }) }).skill("validate");
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /skill\.json:2:3: error SCHEMA .*\n +2 \| +"name": "My Skill",\n +\| {3}\^\n +> write "my-skill"/,
  );
  expect(stdout).toContain("did you mean `permissions`?");
});

test("warnings pass, unless --strict", () => {
  const { skill } = folderOf({ "skill.json": v1({ description: "Short." }) });
  expect([skill("validate").status, skill("validate --strict").status]).toEqual([0, 1]);
  expect(skill("validate --reporter github").stdout).toMatch(
    /^::warning file=skill\.json,line=4,col=3,title=DESCRIPTION_LENGTH::/,
  );
});

test("a missing file of the pair is named, unless the contract is kept away from its folder", () => {
  const folder = folderOf({ "a/skill.contract.json": contract(), "weather/SKILL.md": skillMd() });
  const codes = (line) => codesOf(folder.skill(`validate --json ${line}`).lines[0]);
  expect(["a", "a/skill.contract.json", "weather", "weather --from skillpact"].map(codes)).toEqual([
    ["SKILL_MD_MISSING"],
    ["CHECKS_SKIPPED"],
    [],
    ["CONTRACT_MISSING"],
  ]);
});

test("a listed path that goes through a link is refused, not compared", () => {
  const folder = folderOf({ ...skillFiles(hashed(["link/secret"])), "outside/secret": "" });
  symlinkSync("../outside", folder.path("weather/link"));
  const [{ findings }] = folder.skill("validate weather --json").lines;
  expect(findings.filter(({ pointer }) => pointer.includes("secret"))).toMatchObject([{ code: "INTEGRITY_PATH" }]);
});

test("a policy is found under any name, and checked", () => {
  expect(folderOf({ "rules/ci.json": policy({ $schema: "a" }) }).skill("validate --json").lines).toMatchObject([
    { formats: ["policy"], ok: false },
  ]);
});

test("a schema's own words, and its data, are not taken for misspelt keywords", () => {
  const inputs = {
    type: "object",
    "x-required": true,
    properties: { requried: { type: "object", unit: "m", nullable: true, default: { maximun: 1 } } },
  };
  const folder = folderOf(skillFiles(withCapability({ inputs })));
  expect(folder.skill("validate weather --json").lines[0].findings).toEqual([]);
});

test("an output that may be null gets no warning in the v1 manifest that we write", () => {
  const orNull = (schema) => ({ anyOf: [schema, { type: "null" }] });
  const properties = {
    a: { type: ["string", "null"] },
    b: { enum: ["x", null] },
    c: orNull({ enum: ["x"] }),
    d: orNull({ const: 1 }),
    e: { const: null },
  };
  const folder = folderOf({ "a.json": withCapability({ outputs: { type: "object", properties } }) });
  expect(folder.skill("convert a.json --to v1 --out out/skill.json").status).toBe(0);
  expect(codesOf(folder.skill("validate out --json").lines[0])).not.toContain("TYPE_MISSING");
});
