import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { convert } from "../src/index.js";
import { edited } from "./inspect.js";
import { capability, contract, permissions, richContract, skillMd, v1 } from "./samples.js";

const there = (source, to, more) => convert(source, { to, lossless: true, ...more }).document;
const codes = ({ findings }) => findings.map(({ code }) => code).filter((code) => code.startsWith("CARRY"));
const signed = richContract({
  integrity: { signatures: [{ type: "ed25519", key: "ed25519:a", sig: "b", signer: "Team" }] },
});

const STORED = new URL("fixtures/carry/", import.meta.url);

test.each(readdirSync(STORED))("the stored envelope %s still opens whole", (name) => {
  const [original, stored] = JSON.parse(readFileSync(new URL(name, STORED), "utf8"));
  const back = convert(stored, { to: convert(original, { to: "v1" }).from });
  expect([back.document, back.losses, codes(back).includes("CARRY_STALE")]).toEqual([original, [], false]);
});

test("a signature is kept only while the contract is unchanged", () => {
  const middle = there(signed, "v1");
  expect(convert(middle, { to: "skillpact" }).document.integrity.signatures).toHaveLength(1);
  const back = convert({ ...middle, version: "2.0.0" }, { to: "skillpact" });
  expect(back.document).toEqual({
    ...signed,
    skill: { ...signed.skill, version: "2.0.0" },
    integrity: { signatures: [] },
  });
  expect(back.findings.map(({ message }) => message).join()).toMatch(/version.*signature of "Team"/);
});

test("one edit costs nothing that the way there made up, and adds nothing to the SKILL.md", () => {
  const [inputs, outputs] = [{ city: "Oslo" }, { sky: "grey" }].map((value) => ({ type: "object", examples: [value] }));
  const middle = there(contract({ capabilities: [capability({ inputs, outputs })] }), "v1", { skillMd: skillMd() });
  const lost = (document) =>
    convert(document, { to: "skillpact" }).losses.flatMap(({ pointer }) => pointer.match(/^\/examples.*/) ?? []);
  const newer = { ...middle, version: "2.0.0" };
  expect(lost(newer)).toEqual([]);
  expect(convert(newer, { to: "skillpact" }).companions).toEqual({ "SKILL.md": skillMd() });
  const renamed = { ...newer, examples: [{ ...middle.examples[0], name: "A grey day" }] };
  expect(lost(renamed)).toEqual(["/examples/0/name"]);
});

test("a search and replace that reaches into the envelope removes the signature too", () => {
  const replaced = JSON.stringify(there(signed, "v1")).replace('"$OUTPUT"', '"$INPUT"');
  expect(convert(replaced, { to: "skillpact" }).document.integrity.signatures).toEqual([]);
});

test("after a permission edit, carried grants go and carried restrictions stay", () => {
  const back = convert(
    { ...there(richContract(), "v1"), permissions: ["fs.write", "fs.read"] },
    { to: "skillpact" },
  ).document;
  expect(back.permissions).toEqual(permissions({ read: { level: "any" }, write: richContract().permissions.write }));
  expect(back.capabilities.map(({ effects }) => effects)).toEqual([["read"], ["read", "write"]]);
});

test("deleting a narrow grant does not bring a wide one back", () => {
  const source = richContract();
  const middle = edited(there(source, "aisa"), (data) => data.operations.splice(0, 1));
  expect(middle.operations.map(({ connector }) => connector)).toEqual(["crm"]);
  expect(convert(middle, { to: "skillpact" }).document.permissions.write).toEqual({
    ...source.permissions.write,
    scope: ["remote:crm/**"],
  });
});

test("a deleted capability stays deleted, and takes its tests along", () => {
  const middle = edited(there(richContract(), "mcp"), (data) => data.tools.shift());
  const back = convert(middle, { to: "skillpact" }).document;
  expect([back.capabilities.map(({ id }) => id), back.tests.cases]).toEqual([["save"], []]);
});

test("an edited description reaches the SKILL.md that was carried with the contract", () => {
  const middle = there(richContract(), "v1", { skillMd: skillMd("model: small\n") });
  const { companions } = convert({ ...middle, description: "Something new." }, { to: "skillpact" });
  expect(companions["SKILL.md"]).toBe(
    "---\nname: weather\ndescription: Something new.\nmodel: small\n---\n\n# Weather\n",
  );
});

test("an edit that the original cannot hold is reported, or with lossless carried", () => {
  const middle = { ...there(richContract(), "v1"), tags: ["new"] };
  expect(convert(middle, { to: "skillpact" }).losses).toContainEqual(
    expect.objectContaining({ kind: "dropped", pointer: "/tags" }),
  );
  const again = there(there(middle, "skillpact"), "v1");
  expect(again.tags).toEqual(["new"]);
  expect(convert(again, { to: "skillpact" }).document.permissions).toEqual(richContract().permissions);
});

test("restored commands, hooks and unseen effects are listed", () => {
  expect(codes(convert(there(richContract(), "v1"), { to: "skillpact" }))).toEqual([
    "CARRY_RESTORED",
    ...Array(3).fill("CARRY_COMMAND"),
    "CARRY_PERMISSION",
  ]);
  const { findings } = convert(there(skillMd("allowed-tools: Bash\nhooks: {Stop: run-me}\n"), "v1"), {
    to: "skill-md",
  });
  expect(findings.map(({ message }) => message).join()).toMatch(/\/hooks.*run-me.*\/allowed-tools/);
});

test("a damaged envelope is ignored with a warning, and a newer one is refused", () => {
  const middle = there(v1({ tags: ["a"] }), "aisa");
  const result = convert({ ...middle, "x-skillshift": { version: 1, originals: "?" } }, { to: "v1" });
  expect([codes(result), result.document.tags]).toEqual([["CARRY_DAMAGED"], undefined]);
  expect(() => convert({ ...middle, "x-skillshift": { version: 2 } }, { to: "v1" })).toThrow(/version 2/);
});

test("a plain conversion to a third format reports the envelope as dropped", () => {
  expect(convert(there(v1(), "aisa"), { to: "mcp" }).losses).toContainEqual(
    expect.objectContaining({ kind: "dropped", pointer: "/x-skillshift" }),
  );
});

test("an effect that is added to an MCP tool reaches the contract, as a guess", () => {
  const middle = edited(there(contract(), "mcp"), ({ tools }) =>
    Object.assign(tools[0].annotations, { readOnlyHint: false, destructiveHint: true }),
  );
  expect(convert(middle, { to: "skillpact" }).document).toMatchObject({
    permissions: { write: { level: "any" } },
    capabilities: [{ effects: ["write"], destructive: true }],
    x: { import: { uncertain: ["/permissions/write"] } },
  });
});

test("a test or an example that is deleted as an AISA assertion stays deleted", () => {
  const examples = ["first", "second"].map((name) => ({ name, input: { city: name }, output: {} }));
  const withoutFirst = (source) => edited(there(source, "aisa"), ({ assertions }) => assertions.shift());
  expect(convert(withoutFirst(contract()), { to: "skillpact" }).document.tests.cases).toEqual([]);
  expect(convert(withoutFirst(v1({ examples })), { to: "v1" }).document.examples).toEqual(examples.slice(1));
});

test("an edit that breaks up the joined capabilities says that they are gone", () => {
  const middle = edited(there(richContract(), "v1"), ({ inputs }) =>
    Object.assign(inputs.properties, { verbose: { type: "boolean" } }),
  );
  expect(
    convert(middle, { to: "skillpact" })
      .findings.map(({ message }) => message)
      .join(),
  ).toContain('removed all that was carried for "look-up" and "save"');
});

test("an original's own permissions are not called wider than their picture", () => {
  expect(
    convert({ ...there(richContract(), "aisa"), version: 2 }, { to: "skillpact" }).losses.filter(
      ({ kind }) => kind === "widened",
    ),
  ).toEqual([]);
});
