import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { folderOf, run, SKILL } from "./support.js";

const choicesIn = ({ stderr }) => /choose from (.*)/.exec(stderr)[1].split(", ");

test("--help shows every command once, under a job, in 80 columns", () => {
  const { skill } = folderOf();
  const { stdout } = skill("--help");
  const commands = choicesIn(skill("xxxxxx")).filter((name) => name !== "help");
  const groups = stdout.split("\n\n").filter((paragraph) => /^.*:\n/.test(paragraph));
  const grouped = groups.flatMap((group) => group.match(/(?<=^ {2})[a-z]+/gm) ?? []);
  expect(grouped.sort()).toEqual(commands.sort());
  expect(groups.find((group) => group.includes("create-skill"))).toMatch(/^ {2}types /m);
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  expect(skill([]).stdout).toBe(stdout);
  expect(skill("help diff").stdout).toMatch(/^skill diff .*--base/s);
});

test.each(["convert --to claude", "convert --to v1,Claude", "validate --host claude"])("%s suggests both", (line) => {
  const { status, stderr } = folderOf().skill(line);
  expect(status).toBe(2);
  expect(stderr).toContain("did you mean `claude-code` or `claude-ai`?");
});

describe.skipIf(spawnSync("bash", ["-c", "type mapfile compgen"]).status !== 0)("the completion script", () => {
  /** What bash is offered for these words, with the cursor in the last or in an empty one. */
  function offers(line) {
    const words = ["skill", ...line.split(" ")];
    const script = `
      skill() { "$NODE" "$SKILL" "$@"; }
      eval "$(skill completion)"
      COMP_WORDS=("$@") COMP_CWORD=${words.includes("") ? words.indexOf("") : words.length - 1}
      _skill_yargs_completions
      printf '%s\\n' "\${COMPREPLY[@]}"`;
    const env = { NODE: process.execPath, SKILL, SHELL: "bash" };
    const { stdout, stderr } = run("bash", ["-c", script, "bash", ...words], { env, cwd: folderOf().path() });
    expect(stderr).toBe("");
    return stdout.split("\n").filter(Boolean);
  }

  test.each([
    ["mig", ["migrate"]],
    ["convert --loss", ["--lossless"]],
    ["convert my-skill --to cl", ["claude-code", "claude-ai"]],
    ["convert --to v1,codex,ai", ["v1,codex,aisa"]],
    ["convert --to codex,cod", []],
    ["convert --to = ai", ["aisa"]],
    ["convert --to=v1,ai", ["--to=v1,aisa"]],
    ["convert --install  my-skill", ["project", "user"]],
    ["validate --host codex,cu", ["codex,cursor"]],
    ["diff --fail-on widened,b", ["widened,breaking"]],
    ["policy --fail-on ", ["ask", "deny"]],
    ["inspect --from v1,", []],
  ])("completes `%s`", (line, expected) => {
    expect(offers(line)).toEqual(expected);
  });

  test.each([
    "convert --to",
    "convert --from",
    "convert --fail-on",
    "convert --install",
    "diff --fail-on",
    "diff --reporter",
    "validate --host",
  ])("offers for %s just what the command accepts", (line) => {
    const refusal = folderOf().skill(`${line} xxxxxx${line.startsWith("convert") ? " --to v1" : ""}`);
    expect(offers(`${line} `)).toEqual(choicesIn(refusal));
  });

  test.each(["convert ", "convert --to v1 ", "convert --write ", "convert --out ", "convert  --to v1", "diff --to "])(
    "offers nothing for `%s`, so that the shell completes file names",
    (line) => {
      expect(offers(line)).toEqual([]);
    },
  );
});
