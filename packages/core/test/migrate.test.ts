import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { STEPS } from "../src/formats/skillpact/migrate/steps/index.js";
import { VERSIONS } from "../src/formats/skillpact/versions.js";
import { migrate } from "../src/index.js";
import { documents, seeded } from "./generators.js";
import { capability, contract, permissions, policy, v1 } from "./samples.js";

const old = (more) => contract({ contract_version: "0.1", ...more });
const manualCodes = (...args) => migrate(...args).manual.map(({ code }) => code);

const loose = {
  $schema: "https://example.com/old.json",
  requirements: {
    env: [
      { name: "A", default: 25 },
      { extra: true, name: "B" },
    ],
  },
  integrity: { signatures: [{ type: "sigstore", identity: "a", issuer: "b", bundle: {}, signer: "Team", at: "noon" }] },
  x: { "My Tool": { a: 1 }, "my-tool": 2, migrated: 3 },
};

test("every step file is registered, in the order of the versions", () => {
  const files = readdirSync(new URL("../src/formats/skillpact/migrate/steps", import.meta.url)).filter(
    (name) => name !== "index.ts",
  );
  expect(STEPS.map(({ to }) => `${to}.ts`)).toEqual(
    VERSIONS.map((version) => `${version}.ts`).filter((name) => files.includes(name)),
  );
  expect(STEPS).toHaveLength(files.length);
});

test("what 0.4 forbids moves under x, and signatures are removed by name", () => {
  const { document, changes, manual } = migrate(old(loose));
  expect(document.x).toEqual({
    "my-tool-2": { a: 1 },
    "my-tool": 2,
    migrated: 3,
    "migrated-2": {
      requirements: { env: { 0: { default: 25 }, 1: { extra: true } } },
      integrity: { signatures: { 0: { at: "noon" } } },
    },
  });
  expect(document).toMatchObject({
    $schema: expect.stringMatching(/v0\.8\.json$/),
    integrity: { canonicalization: "jcs", signatures: [] },
  });
  expect(changes.at(-1)).toMatchObject({
    message: expect.stringContaining('"Team"'),
    hint: expect.stringContaining("skill sign"),
  });
  expect(manual.map(({ code }) => code)).toEqual(["INTEGRITY_UNLISTED", "INTEGRITY_EMPTY"]);
});

test("the text and the data agree in any layout, a second run changes nothing, and no permission changes", () => {
  const law = fc.property(
    documents.skillpact,
    fc.constantFrom(0, 2, 4, "\t"),
    fc.constantFrom("\n", "\r\n"),
    fc.subarray(Object.entries(loose)),
    // The generator's signatures are made up, and a broken one stops a migration.
    ({ integrity, ...source }, indent, newline, more) => {
      const text = JSON.stringify({ ...source, ...Object.fromEntries(more) }, null, indent).replaceAll("\n", newline);
      const first = migrate(text);
      expect(JSON.parse(first.text)).toEqual(first.document);
      expect(first.text.replaceAll(newline, "")).not.toMatch(/[\r\n]/);
      expect(first.document.permissions).toEqual(source.permissions);
      expect(migrate(first.text)).toMatchObject({ text: first.text, changes: [] });
    },
  );
  fc.assert(law, seeded(100));
});

test("only what must change does: not a mark, a comment or the spelling of a number", () => {
  const before =
    '\uFEFF{\r\n\t// Old.\r\n\t"contract_version" : "0.3",\r\n\t"requirements": {"env": [{"name": "A", "n": 25.0}]},\r\n\t"x": {"a": 1.50}\r\n}';
  expect(migrate(before).text).toBe(
    '\uFEFF{\r\n\t// Old.\r\n\t"contract_version" : "0.8",\r\n\t"requirements": {"env": [{"name": "A"}]},\r\n\t"x": {"a": 1.50, "migrated": {"requirements": {"env": {"0": {"n": 25.0}}}}}\r\n}',
  );
});

test("what only a person can settle is listed, and left as it is", () => {
  const scopes = {
    read: { level: "scoped", scope: ["docs/*.md", "../up", "a/**"] },
    write: { level: "scoped" },
    network: { level: "scoped", scope: ["*.example.com", "api-*.example.com"] },
  };
  const source = old({
    permissions: permissions(scopes),
    capabilities: [capability({ effects: ["read", "write", "network"] })],
  });
  expect(manualCodes(source)).toEqual([
    "TEST_NEEDS_NETWORK",
    "GLOB_NARROWED",
    "GLOB_NARROWED",
    "SCOPE_TRAVERSAL",
    "UNCONFIRMED_DRAFT",
  ]);
  expect(migrate(source).document).toMatchObject({
    tests: source.tests,
    permissions: { ...scopes, write: { scope: ["TODO(migrate)"] } },
  });
});

test("a target version stops the steps there", () => {
  const { document } = migrate(old(loose), { to: "0.3" });
  expect(document).toMatchObject({ contract_version: "0.3", requirements: loose.requirements });
});

test("a policy gets its present name", () => {
  expect(migrate(policy({ policy_version: "0.1" }))).toMatchObject({ from: "0.1", to: "0.8", document: policy() });
});

test.each([
  [contract({ contract_version: "0.9" }), undefined, /unknown/],
  [contract(), "0.4", /going back/],
  [contract(), "0.10", /no version/],
  [policy({ policy_version: "0.5" }), undefined, /unknown/],
  [v1(), undefined, /only contracts and policies/],
])("a migration that cannot be done is refused (%#)", (document, to, message) => {
  expect(() => migrate(document, { to })).toThrow(message);
});
