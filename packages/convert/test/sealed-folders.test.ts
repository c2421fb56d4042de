import { expect, test } from "vitest";
import { contract, policy, skillFiles } from "../../core/test/samples.js";
import { codesOf, folderOf } from "./support.js";

const FILE = "weather/skill.contract.json";
const commented = (text) => text.replace("{", "{ // mine");

function signed(files = {}) {
  const folder = folderOf({ ...skillFiles(), "weather/notes.md": "Notes\n", "policy.json": policy(), ...files });
  for (const line of ["keygen author.pem", "hash weather", "sign weather --key author.pem"])
    expect(folder.skill(line).status).toBe(0);
  return {
    ...folder,
    errors: (path) => folder.skill(`validate ${path} --json`).lines.flatMap((l) => codesOf(l, "error")),
  };
}

test.each([
  ["INTEGRITY_MISMATCH", "weather/notes.md", (text) => `${text}More\n`],
  ["SIGNATURE_INVALID", FILE, (text) => text.replace('"name": "weather"', '"name": "weather", "license": "ISC"')],
  ["CONTRACT_JSON", FILE, commented],
])("a policy does not allow a contract with %s", (code, file, change) => {
  const folder = signed();
  const verdict = () => folder.skill("policy weather --policy policy.json --json").lines[0];
  expect(verdict().decision).toBe("allow");
  folder.write(file, change(folder.read(file)));
  expect(verdict()).toMatchObject({ decision: "ask", reason: `its contract is invalid: ${code}` });
});

test("signing again after an edit removes a reviewer's broken signature, and keeps one that fits", () => {
  const folder = signed();
  folder.skill("keygen reviewer.pem");
  folder.skill("sign weather --key reviewer.pem --role reviewer");
  const signAgain = () => codesOf(folder.skill("sign weather --key author.pem --json").lines[0]);
  expect([signAgain(), folder.json(FILE).integrity.signatures.length]).toEqual([[], 2]);
  const data = folder.json(FILE);
  folder.write(FILE, { ...data, skill: { ...data.skill, license: "ISC" } });
  expect([signAgain(), folder.errors("weather")]).toEqual([["SIGNATURE_REMOVED"], []]);
});

test("in a tree, the inner skill is sealed first, and no run succeeds with the outer one broken", () => {
  const folder = folderOf({
    ...skillFiles(contract(), "all/weather"),
    ...skillFiles(contract(), "all/weather/in/weather"),
  });
  folder.skill("keygen key.pem");
  const statusOf = (line) => folder.skill(line).status;
  expect(["hash all", "validate all"].map(statusOf)).toEqual([0, 0]);
  expect(statusOf("sign all --key key.pem")).toBe(1);
  expect(["hash all", "sign all --key key.pem", "validate all"].map(statusOf)).toEqual([0, 0, 0]);
});

test("a private key with no extension is not copied, and hash names it", () => {
  const folder = folderOf({ ...skillFiles(), "weather/LICENSE": "MIT\n" });
  folder.skill("keygen weather/signing-key");
  expect(folder.skill("convert weather --to claude-ai --out a.zip").said).toMatch(/FILE_SKIPPED.*signing-key/);
  folder.unzip("a.zip", "unzipped");
  expect(folder.files("unzipped/weather")).toEqual(["LICENSE", "SKILL.md", "skill.contract.json"]);
  expect(codesOf(folder.skill("hash weather --json").lines[0])).toEqual(["SECRET_HASHED"]);
});

test("sync refuses a contract with a comment, and its copy with --with-files is valid", () => {
  const folder = folderOf(skillFiles());
  folder.write(FILE, commented(folder.read(FILE)));
  expect(folder.skill("sync weather --check")).toMatchObject({
    status: 1,
    said: expect.stringContaining("CONTRACT_JSON"),
  });
  folder.skill("convert weather --to skillpact --with-files --out copy/weather");
  expect(folder.skill("validate copy/weather").status).toBe(0);
});
