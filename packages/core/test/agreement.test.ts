import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMAT_NAMES, formatNamed } from "../src/formats/index.js";
import { convert, folderOf, validate } from "../src/index.js";
import { facts } from "./formats/index.js";
import { ROUTES, seeded } from "./generators.js";
import { capability, permissions, richContract, skillMd } from "./samples.js";

const disagreementsIn = (files) =>
  validate(folderOf("weather", files))
    .findings.filter(({ code }) => code === "MANIFESTS_DISAGREE")
    .map(({ file, message }) => `${file}: ${message}`);

test.each(ROUTES.map((route) => [route.name, route.to, route]))(
  "%s agrees with its own %s",
  (_, to, { from, skills }) => {
    const law = fc.property(skills, ({ document, skillMd }) => {
      const files = { ...(skillMd && { "SKILL.md": skillMd }), [formatNamed(from).fileName]: document };
      const output = convert(folderOf("weather", files), { from, to });
      expect(disagreementsIn({ ...output.companions, ...files, [formatNamed(to).fileName]: output.document })).toEqual(
        disagreementsIn(files),
      );
    });
    fc.assert(law, seeded(30));
  },
);

const FOLLOWERS = FORMAT_NAMES.filter((name) => facts[name].showsChanges);

/** The manifests of the rich contract, beside a contract that has changed since. */
function after(change, more = {}, formats = FOLLOWERS) {
  const contract = richContract();
  const manifests = formats.map((to) => [formatNamed(to).fileName, convert(contract, { to }).document]);
  change(contract);
  return disagreementsIn({
    ...Object.fromEntries(manifests),
    "SKILL.md": skillMd(),
    "skill.contract.json": contract,
    ...more,
  });
}
const filesOf = (messages) => messages.map((message) => message.split(":")[0]);

test.each([
  ["name", (contract) => Object.assign(contract.skill, { name: "sky" })],
  ["minor version", (contract) => Object.assign(contract.skill, { version: "1.3.0" })],
  ["major version", (contract) => Object.assign(contract.skill, { version: "2.0.0" })],
  ["permission", (contract) => Object.assign(contract.permissions, { exec: { level: "any" } })],
  ["host", (contract) => contract.permissions.network.scope.push("b.example.com")],
  ["capability", (contract) => contract.capabilities.push(capability({ id: "more" }))],
  ["required input", (contract) => Object.assign(contract.capabilities[0].inputs, { required: ["city"] })],
])("another %s is reported for each manifest that could show it", (what, change) => {
  const showing = FOLLOWERS.filter((name) => facts[name].showsChanges.includes(what));
  expect(filesOf(after(change))).toEqual(showing.map((name) => formatNamed(name).fileName));
});

test("another connector is reported, and so is a tool that claims to change nothing", () => {
  const contract = (scope) =>
    richContract({
      permissions: permissions({ write: { level: "scoped", scope } }),
      capabilities: [capability({ effects: ["write"] })],
    });
  const harmless = richContract({ permissions: permissions(), capabilities: [capability()] });
  expect(
    disagreementsIn({
      "skill.contract.json": contract(["remote:erp/**"]),
      "skill-manifest.json": convert(contract(["remote:crm/**"]), { to: "aisa" }).document,
      "tools.json": convert(harmless, { to: "mcp" }).document,
    }),
  ).toEqual([
    "skill-manifest.json: the scope of write is remote:crm/** here, and remote:erp/** in skill.contract.json",
    "tools.json: the permission to write is absent here, and granted in skill.contract.json",
  ]);
});

test("a SKILL.md's version counts, and a value that the settings give does not", () => {
  const more = {
    "SKILL.md": skillMd('metadata:\n  version: "1.2.0"\n'),
    "skillshift.yaml": "set:\n  v1:\n    version: 1.2.0\n",
  };
  expect(after((contract) => Object.assign(contract.skill, { version: "1.3.0" }), more, ["v1"])).toEqual([
    "SKILL.md: the version is 1.2.0 here, and 1.3.0 in skill.contract.json",
  ]);
});
