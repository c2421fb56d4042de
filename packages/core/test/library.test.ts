import { describe, expect, test } from "vitest";
import { convert, folderOf, SkillError, validate } from "../src/index.js";
import { contract, v1 } from "./samples.js";

const SKILL_MD =
  "---\nname: weather\ndescription: Looks up the weather. Use it for forecasts.\n---\n\nAsk for a city.\n";
const codesIn = ({ findings }) => findings.map(({ code }) => code);

describe("validate", () => {
  test("checks every file of a folder, and the files together", () => {
    const files = { "skill.contract.json": contract(), "SKILL.md": SKILL_MD };
    expect(validate(folderOf("weather", files))).toMatchObject({ ok: true, formats: ["skillpact", "skill-md"] });
    const renamed = validate(folderOf("weather", { ...files, "SKILL.md": SKILL_MD.replace("weather", "rain") }));
    expect([renamed.ok, codesIn(renamed)]).toEqual([false, expect.arrayContaining(["NAME_MISMATCH"])]);
  });

  test("reports text that does not parse, with its line, and does not throw", () => {
    expect(validate('{\n  "name": }')).toMatchObject({ ok: false, findings: [{ code: "SYNTAX", line: 2 }] });
  });

  test("says what it skipped, and `strict` fails on that", () => {
    const withExample = v1({ examples: [{ name: "one", input: { city: 7 }, output: {} }] });
    for (const document of [contract(), withExample]) {
      expect(codesIn(validate(document))).toContain("CHECKS_SKIPPED");
      expect([validate(document).ok, validate(document, { strict: true }).ok]).toEqual([true, false]);
    }
  });

  test("finds no skill in an empty folder", () => {
    expect(validate(folderOf("empty", {}))).toMatchObject({ ok: false, findings: [{ code: "NOT_FOUND" }] });
  });
});

describe("folderOf", () => {
  const folder = folderOf("weather", { "skill.json": v1(), "SKILL.md": SKILL_MD, "docs/a.txt": "abc" });

  test("gives text, data as JSON, hashes and a listing", () => {
    expect(JSON.parse(folder.text("skill.json"))).toEqual(v1());
    expect(folder.hash("docs/a.txt")).toBe("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    expect(folder.list(() => true).files).toEqual(["SKILL.md", "docs/a.txt", "skill.json"]);
    expect(folder.list(() => false).files).toEqual(["SKILL.md", "skill.json"]);
  });

  test("has only the files that it was given", () => {
    expect(folder.has("constructor")).toBe(false);
    expect(() => folder.text("constructor")).toThrow(SkillError);
  });

  test("is an input whose source `from` chooses", () => {
    for (const from of ["v1", "skill-md"]) expect(convert(folder, { from, to: "mcp" }).from).toBe(from);
  });
});
