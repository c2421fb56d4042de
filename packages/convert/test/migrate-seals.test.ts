import { expect, test } from "vitest";
import { migrate } from "../../core/src/index.js";
import { contract, permissions, skillFiles } from "../../core/test/samples.js";
import { codesOf, folderOf } from "./support.js";

const FILE = "weather/skill.contract.json";

function widenedAfterSigning(contract_version) {
  const folder = folderOf(skillFiles(contract({ contract_version })));
  for (const line of ["keygen key.pem", "hash weather", "sign weather --key key.pem"])
    expect(folder.skill(line).status).toBe(0);
  const widened = { ...folder.json(FILE), permissions: permissions({ exec: { level: "any" } }) };
  for (const file of [FILE, "alone.contract.json"]) folder.write(file, widened);
  return folder;
}

test.each([
  ["0.3", FILE],
  ["0.7", FILE],
  ["0.7", "alone.contract.json"],
])("a broken signature on %s stops the migration of %s, until its hint is followed", (version, file) => {
  const folder = widenedAfterSigning(version);
  const before = folder.read(file);
  const { status, lines } = folder.skill(`migrate ${file} --write --json`);
  expect([status, codesOf(lines[0]), folder.read(file)]).toEqual([1, ["SIGNATURE_INVALID"], before]);
  expect(lines[0].findings[0]).toMatchObject({
    pointer: "/integrity/signatures/0",
    hint: expect.stringContaining("delete this entry"),
  });

  const edited = folder.json(file);
  edited.integrity.signatures.splice(0, 1);
  folder.write(file, edited);
  expect(folder.skill(`migrate ${file} --write --json`).lines).toMatchObject([{ ok: true, valid: true, to: "0.8" }]);
});

test("the library refuses a broken signature too, in data and in text", () => {
  const folder = widenedAfterSigning("0.7");
  for (const input of [folder.json(FILE), folder.read(FILE)]) expect(() => migrate(input)).toThrow(/does not fit/);
});

test("a migration that leaves an error says so in its last line and in --json", () => {
  const climbing = permissions({ read: { level: "scoped", scope: ["../shared/**"] } });
  const folder = folderOf({
    ...skillFiles(contract({ contract_version: "0.7", permissions: climbing }), "a/weather"),
    ...skillFiles(contract({ contract_version: "0.7" }), "b/weather"),
  });
  expect(folder.skill("migrate --json").lines).toMatchObject([
    { ok: true, valid: false },
    { ok: true, valid: true },
  ]);
  expect(folder.skill("migrate b").stdout).not.toContain("invalid");
  expect(folder.skill("migrate --write")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/2 migrated.*Until then, 1 file is invalid\.\n$/),
  });
});
