import { rmSync } from "node:fs";
import { isOutput } from "@skillshift/schemas/validators";
import { expect, test } from "vitest";
import { skillMd, v1 } from "../../core/test/samples.js";
import { folderOf, run } from "./support.js";

const wider = (version) => v1({ version, permissions: ["net.http"] });

function repository(files) {
  const folder = folderOf({ ...files, ".gitignore": "build\n" });
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const line of ["init -q", "add -A", "commit -qm start"])
    run("git", [...identity, ...line.split(" ")], { cwd: folder.path() });
  return folder;
}
const hasGit = run("sh", ["-c", "command -v git"]).status === 0;

test("the report leads with what widens, and ends with the version steps", () => {
  const { skill } = folderOf({
    "a.json": v1(),
    "b.json": { ...wider("1.3.0"), description: "Tells the weather anywhere." },
  });
  expect(skill("diff a.json b.json")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /\n\nwidened +gains any network\nreworded .*\n\nNeeds a major version step; the step taken is minor\.\n$/,
    ),
  });
  const status = (flags) => skill(`diff a.json b.json ${flags}`).status;
  expect(
    ["--check", "--fail-on widened", "--fail-on breaking", "--check --fail-on widened", "--fail-on lost", "c"].map(
      status,
    ),
  ).toEqual([1, 3, 0, 1, 2, 2]);
  const [line] = skill("diff a.json b.json --json").lines;
  expect([isOutput(line), line.old, line.changes[0]]).toMatchObject([
    true,
    "a.json",
    { file: "b.json", pointer: "/permissions/0" },
  ]);
});

test("a side that cannot be read is never called unchanged", () => {
  const { status, stdout } = folderOf({ "a.json": v1(), "b.json": "{" }).skill("diff a.json b.json");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/SYNTAX.*Not compared\./s)]);
});

test("the reporters show each change, and keep users' text as text", () => {
  const inputs = { type: "object", properties: { "@all <b>": { type: "string" } } };
  const { skill } = folderOf({ "a.json": v1({ inputs }), "b.json": wider("2.0.0") });
  const page = skill("diff a.json b.json --reporter markdown").stdout;
  expect(page).toMatch(/^### `b\.json`\n\n- \*\*widened\*\* gains any network\n- \*\*breaking\*\*/);
  expect(page.replace(/`[^`]*`|<\/?(details|summary)>/g, "")).not.toMatch(/[@<]/);
  expect(skill("diff a.json b.json --reporter github").stdout).toMatch(
    /^::warning file=b\.json,line=\d+,title=CHANGE_WIDENED::/,
  );
  expect(JSON.parse(skill("diff a.json b.json --reporter sarif").stdout).runs[0].results[0].ruleId).toBe(
    "CHANGE_WIDENED",
  );
});

test.runIf(hasGit)("--base compares every skill with its earlier self, new and removed ones too", () => {
  const folder = repository({
    "skills/same/SKILL.md": skillMd("", "same"),
    "skills/same/notes.txt": "a\n",
    "skills/weather/SKILL.md": skillMd(),
    "skills/weather/run.sh": "echo a\n",
    "skills/gone/skill.json": v1(),
    "skills/loose.v1.json": v1(),
  });
  folder.write("skills/same/notes.txt", "a\r\n");
  folder.write("skills/same/build/out.js", 'fetch("https://a.example")');
  folder.write("skills/weather/run.sh", "curl https://a.example\n");
  folder.write("skills/loose.v1.json", wider("2.0.0"));
  folder.write("skills/fresh/skill.json", wider("1.0.0"));
  rmSync(folder.path("skills/gone"), { recursive: true });
  const results = (line, cwd = "") =>
    folder
      .skill(`${line} --base HEAD --check --json`, { cwd: folder.path(cwd) })
      .lines.map((result) => [result.old, result.new, result.needs, result.ok]);
  expect(results("diff skills")).toEqual([
    [null, "skills/fresh", "major", true],
    ["HEAD:skills/loose.v1.json", "skills/loose.v1.json", "major", true],
    ["HEAD:skills/same", "skills/same", "none", true],
    ["HEAD:skills/weather", "skills/weather", "major", false],
    ["HEAD:skills/gone", null, "major", true],
  ]);
  expect(results("diff", "skills/same")).toEqual([["HEAD:skills/same", ".", "none", true]]);
  expect(results("diff skills/gone")).toEqual([["HEAD:skills/gone", null, "major", true]]);
  expect(folder.skill("diff skills/typo --base HEAD")).toMatchObject({
    status: 1,
    said: expect.stringContaining("NOT_FOUND"),
  });
});

test.runIf(hasGit).each(["nowhere", "--output=x"])("the base %s is a clear error", (base) => {
  const folder = repository({ "skill.json": v1() });
  expect(folder.skill(`diff --base=${base}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/GIT_ERROR .* no commit/),
  });
});
