import { expect, test } from "vitest";
import { folderOf } from "./support.js";

const skillMd = (name, more = "") =>
  `---\nname: ${name}\ndescription: Tells the tide. Use when someone asks about the sea.\n${more}---\n\nRead the table.\n`;
const BROKEN = "---\nname: [\n---\n";

const runOf = ({ stdout }) => JSON.parse(stdout).runs[0];
const placesOf = ({ results }) => results.map(({ locations }) => locations[0]?.physicalLocation);

test.each([".git", ".git/HEAD"])("paths are relative to the repository that %s marks, from any folder", (mark) => {
  const folder = folderOf({ [`repo/${mark}`]: "", "repo/a b#é/tide/SKILL.md": BROKEN });
  const input = folder.path("repo/a b#é/tide");
  for (const cwd of [folder.path(), input]) {
    const [place] = placesOf(runOf(folder.skill(["validate", input, "--reporter", "sarif"], { cwd })));
    expect(place.artifactLocation.uri).toBe("a%20b%23%C3%A9/tide/SKILL.md");
    expect(place.region.startLine).toBeGreaterThan(1);
    expect(folder.skill(["validate", input, "--reporter", "github"], { cwd }).stdout).toContain(
      "file=a b#é/tide/SKILL.md,",
    );
  }
});

test("SARIF is one document for a whole batch, and each result names its rule", () => {
  const { skill } = folderOf({ "tide/SKILL.md": skillMd("tide"), "bad/SKILL.md": BROKEN });
  const result = skill("convert . --to v1,aisa --reporter sarif");
  const { results, tool } = runOf(result);
  expect(result.status).toBe(1);
  expect(new Set(results.map(({ level }) => level))).toEqual(new Set(["error", "warning", "note"]));
  for (const { ruleId, ruleIndex } of results) expect(tool.driver.rules[ruleIndex].id).toBe(ruleId);
});

test("SARIF is there with nothing to report, with no skill, and for standard input", () => {
  expect(runOf(folderOf({ "tide/SKILL.md": skillMd("tide") }).skill("validate --reporter sarif")).results).toEqual([]);
  const { skill } = folderOf();
  for (const line of ["validate", "convert --to v1", "validate missing"]) {
    const result = skill(`${line} --reporter sarif`);
    expect([result.status, runOf(result).results[0].level]).toEqual([1, "error"]);
  }
  expect(placesOf(runOf(skill("validate - --reporter sarif", { input: "{" })))).toEqual([undefined]);
});

test("a reporter takes the place of the converted document, keeps the exit code, and gives way to --json", () => {
  const { skill } = folderOf({ "tide/SKILL.md": skillMd("tide") });
  expect(runOf(skill("convert tide --to v1 --reporter sarif")).results).not.toEqual([]);
  expect(skill("convert tide --to v1 --reporter markdown").stdout).toMatch(/^## Conversion to v1\n/);
  expect(skill("convert tide --to v1 --fail-on any --reporter markdown").status).toBe(3);
  for (const line of ["validate --json", "convert --to v1 --json"])
    expect(skill(`${line} --reporter sarif`).stdout).toBe(skill(line).stdout);
});

test("a page has the totals, then the failures, then the rest folded", () => {
  const { skill } = folderOf({ "a/SKILL.md": skillMd("a"), "z/SKILL.md": BROKEN });
  expect(skill("validate --reporter markdown").stdout).toMatch(
    /^## .*\*\*2 skills, 1 failed\.\*\*.*### `z.*: failed.*\*\*error\*\*.*<details><summary>1 other skill.*`a/s,
  );
});

test("users' text stays text on a page", () => {
  const name = "@crew <img src=x> [a](b) www.example.com #12 `x|y";
  const { skill } = folderOf({ "@crew|<b>/SKILL.md": skillMd(JSON.stringify(name), `${JSON.stringify(name)}: 1\n`) });
  for (const line of ["validate", "convert --to v1 --write"]) {
    const { stdout } = skill(`${line} --reporter markdown`);
    expect(stdout).toContain("www.example.com");
    const outsideCode = stdout.replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, "");
    expect(outsideCode).not.toMatch(/@|<img|<b>|\]\(|www\.|#12\b|`/);
    for (const row of stdout.match(/^\|.*/gm) ?? []) expect(row.split("|")).toHaveLength(5);
  }
});

test("a conversion's results stand at the line that names a file, pre-approves a tool or states a guess", () => {
  const folder = folderOf({
    "tide/SKILL.md": `${skillMd("tide", "allowed-tools: Read\n")}Skip old-table.md.\nSee [it](refs/table.md).\n`,
    "tide/refs/table.md": "High at noon.\n",
  });
  function placeOf(line, words) {
    const run = runOf(folder.skill(`convert tide ${line} --reporter sarif`));
    const { artifactLocation, region } =
      placesOf(run)[run.results.findIndex(({ message }) => message.text.includes(words))];
    return `${artifactLocation.uri}:${region.startLine}`;
  }
  expect(placeOf("--to skillpact --out a/", "refers to refs/table.md")).toBe("tide/SKILL.md:9");
  expect(placeOf("--to skillpact --write", "/permissions/read")).toBe("tide/SKILL.md:4");
  const stated =
    folder
      .read("tide/skill.contract.json")
      .split("\n")
      .findIndex((line) => line.includes('"read": {')) + 1;
  expect(placeOf("--to v1", "(a guess)")).toBe(`tide/skill.contract.json:${stated}`);
});
