// `skill run`: what goes in, what comes out, and what stops a call before it starts.
import { describe, expect, test } from "vitest";
import { projectWith, skillWith } from "./run-support.js";
import { folderOf, hasSandbox, run, SKILL } from "./support.js";

const MARKS = 'echo ran > "$2"';
const WRITES = { write: ["$OUTPUT"] };

test("a skill with no capability named lists them, with their inputs", () => {
  const { stdout, status } = projectWith(skillWith("")).start([]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^job {2}Does it\.\n {2}from +string/)]);
});

test("a skill without a command says so", () => {
  const { stderr, status } = folderOf({ "a/SKILL.md": "---\nname: a\ndescription: Words.\n---\n" }).skill("run a");
  expect([status, stderr]).toEqual([1, expect.stringContaining("no command to run")]);
});

test("nothing runs without a sandbox, unless the user says so", () => {
  const project = projectWith(skillWith('console.log("ran")', {}, { program: process.execPath }));
  const options = { env: { PATH: project.path("home") } };
  expect(project.call({}, [], options)).toMatchObject({ stdout: "", errors: expect.stringContaining("NO_SANDBOX") });
  expect(project.call({}, ["--no-sandbox"], options)).toMatchObject({ ok: true, stdout: "ran\n" });
});

describe.runIf(hasSandbox)("a call", () => {
  test("of a plain SKILL.md goes through the script's own flags, within the guessed permissions", () => {
    const script = `import fs from "node:fs";
import { parseArgs } from "node:util";
const { values } = parseArgs({ options: { file: { type: "string" }, label: { type: "string" } } });
console.log(JSON.stringify({ text: fs.readFileSync(values.file, "utf8"), label: values.label, files: fs.existsSync("other.txt") }));`;
    const skill = { "kit/SKILL.md": "---\nname: kit\ndescription: Shows.\n---\n", "kit/scripts/show.mjs": script };
    const { output } = projectWith(skill, { "other.txt": "" }).call({ file: "notes.txt", label: "-$(x) 'y'" });
    expect(output).toEqual({ text: "notes", label: "-$(x) 'y'", files: false });
  });

  test("passes on the script's streams, its standard input and its exit code", () => {
    const { stdout, stderr, status } = projectWith(skillWith("cat; pwd >&2; exit 7")).start(["job"], { input: "é\n" });
    expect([stdout, stderr, status]).toEqual(["é\n", expect.stringMatching(/^\/.*\/work\n/), 7]);
  });

  test("goes on to its end when the reader of its output has gone", () => {
    const project = projectWith(skillWith("head -c 900000 /dev/zero; echo done >&2; exit 7"));
    const line = '("$0" "$1" run kit job; echo "exit $?" >&2) | head -c 1';
    expect(run("sh", ["-c", line, process.execPath, SKILL], { cwd: project.path() }).stderr).toMatch(
      /^done\n.*exit 7/s,
    );
  });

  test("passes on more than it keeps", () => {
    expect(projectWith(skillWith("head -c 9000000 /dev/zero")).start(["job"]).stdout).toHaveLength(9_000_000);
  });

  test.each([["@in.json"], ["-"]])("takes its input from %s", (source) => {
    const input = '\uFEFF{"from": "a b"}\r\n';
    expect(
      projectWith(skillWith('echo "$1"'), { "in.json": input }).start(["job", "--input", source], { input }).stdout,
    ).toBe("a b\n");
  });

  test("of a command that takes JSON gets the defaults", () => {
    const inputs = { type: "object", properties: { size: { type: "integer", default: 3 } } };
    const tests = { cases: [{ id: "a", run: ["sh", "$SKILL_DIR/job", "{}"], expect: {} }] };
    expect(projectWith(skillWith('echo "$1"', {}, { capability: { inputs }, tests })).call().output).toEqual({
      size: 3,
    });
  });

  test("fails if its output does not fit", () => {
    const outputs = { type: "object", properties: { n: { type: "integer" } } };
    const result = projectWith(skillWith(`echo '{"n": "x"}'`, {}, { capability: { outputs } })).call();
    expect(result).toMatchObject({ ok: false, exit_code: 0, errors: expect.stringMatching(/BAD_OUTPUT.*`n`/) });
  });

  test.each([
    ["a wrong input", {}, { from: 1 }, /BAD_INPUT.*`from`/],
    ["an unknown property", {}, { form: "a" }, /BAD_INPUT.*form.*from/],
    [
      "a missing program",
      { requirements: { binaries: [{ name: "no-such-tool" }] } },
      {},
      /REQUIREMENT_UNMET no-such-tool/,
    ],
    [
      "a missing variable",
      { requirements: { env: [{ name: "KIT_KEY", required: true }] } },
      {},
      /KIT_KEY.*--pass-env KIT_KEY/,
    ],
    ["a destructive capability", { capability: { destructive: true } }, {}, /NOT_CONFIRMED.*--yes/],
  ])("is stopped by %s", (_, more, input, message) => {
    const project = projectWith(skillWith(MARKS, WRITES, more));
    expect(project.call({ from: "a", to: "mark", ...input }).errors).toMatch(message);
    expect(project.files("work")).toEqual(["notes.txt"]);
  });

  test("that is destructive runs with --yes, and not with --dry-run", () => {
    const project = projectWith(skillWith(MARKS, WRITES, { capability: { destructive: true } }));
    const input = { from: "a", to: "mark" };
    expect(project.call(input, ["--yes", "--dry-run"]).plan.write).toEqual([project.path("work/mark")]);
    expect(project.files("work")).toEqual(["notes.txt"]);
    expect(project.call(input, ["--yes"]).ok).toBe(true);
    expect(project.read("work/mark")).toBe("ran\n");
  });

  test("verifies the hashes first", () => {
    const project = projectWith(skillWith("echo ran"));
    project.skill("hash kit");
    expect(project.call().stdout).toBe("ran\n");
    project.write("kit/job", "echo changed");
    expect(project.call()).toMatchObject({ stdout: "", errors: expect.stringContaining("INTEGRITY_MISMATCH") });
  });

  test("gets only the variables that are declared and passed", () => {
    const project = projectWith(
      skillWith('echo "$KIT_KEY/$OTHER"', {}, { requirements: { env: [{ name: "KIT_KEY" }] } }),
    );
    const options = { env: { KIT_KEY: "k", OTHER: "o" } };
    expect(project.call({}, [], options).stdout).toBe("/\n");
    expect(project.call({}, ["--pass-env", "KIT_KEY"], options).stdout).toBe("k/\n");
    expect(project.call({}, ["--pass-env", "OTHER"], options).errors).toContain("does not declare the variable OTHER");
  });
});

describe.runIf(hasSandbox)("with a policy", () => {
  const policyOf = ({ defaults, ...more } = {}) => ({
    "policy.json": {
      policy_version: "0.8",
      defaults: {
        read: "allow",
        write: "allow",
        network: "allow",
        exec: "allow",
        spend: "deny",
        send: "deny",
        ...defaults,
      },
      ...more,
    },
  });
  const POLICY = ["--policy", "policy.json"];
  const INPUT = { from: "hunter2", to: "mark" };

  test("deny refuses even with --yes, and ask needs it", () => {
    const denied = projectWith(skillWith(MARKS, WRITES), policyOf({ defaults: { write: "deny" } }));
    expect(denied.call(INPUT, [...POLICY, "--yes"]).errors).toContain("POLICY_DENIES");
    const asked = projectWith(skillWith(MARKS, WRITES), policyOf({ defaults: { write: "ask" } }));
    expect(asked.call(INPUT, POLICY).errors).toContain("NOT_CONFIRMED");
    expect(asked.call(INPUT, [...POLICY, "--yes"]).ok).toBe(true);
  });

  test("a call ends at the limit on time, and leaves no half-written file", () => {
    const project = projectWith(
      skillWith(`${MARKS}; while :; do :; done`, WRITES),
      policyOf({ limits: { max_wall_seconds: 1, max_tokens: 5 } }),
    );
    const { errors, findings } = project.call(INPUT, POLICY);
    expect(errors).toContain("timed out after 1 s");
    expect(findings.map(({ message }) => message)).toContain("only an agent's host can apply max_tokens");
    expect(project.files("work")).toEqual(["notes.txt", "policy.json"]);
  });

  test("hooks get the call before and after, and the log has one line without its values", () => {
    const hook = [["sh", "-c", "cat >> seen.jsonl"]];
    const project = projectWith(
      skillWith('echo "$1"'),
      policyOf({ hooks: { pre_action: hook, post_action: hook }, audit: { log_path: "logs/a.jsonl" } }),
    );
    project.call(INPUT, POLICY);
    project.call({ from: 1 }, POLICY);
    const linesOf = (file) =>
      project
        .read(`work/${file}`)
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    expect(linesOf("seen.jsonl")).toMatchObject([
      { event: "pre_action", capability: "job", input: INPUT },
      { event: "post_action", stdout: "hunter2\n" },
    ]);
    expect(linesOf("logs/a.jsonl")).toMatchObject([
      { skill: "kit", ok: true },
      { ok: false, errors: ["BAD_INPUT"] },
    ]);
    expect(project.read("work/logs/a.jsonl")).not.toContain("hunter2");
  });

  test("a hook that fails before a call stops it", () => {
    const project = projectWith(skillWith("echo ran"), policyOf({ hooks: { pre_action: [["false"]] } }));
    expect(project.call({}, POLICY)).toMatchObject({ stdout: "", errors: expect.stringContaining("HOOK_FAILED") });
  });

  test("a skill that may write anything changes neither the policy, nor its log, nor what it bans", () => {
    const rules = [{ effect: "read", scope: ["$WORKDIR/hr/**"], decision: "deny" }];
    const files = {
      "conf/policy.json": policyOf({ rules, audit: { log_path: "log" } })["policy.json"],
      "hr/pay.txt": "pay",
    };
    const script =
      "echo x > conf/policy.json; echo x > conf/log; mv conf old; cat hr/pay.txt; echo x > conf/skill-approvals.json";
    const project = projectWith(skillWith(script, { read: "any", write: "any", exec: "any" }), files);
    const { stdout, errors } = project.call({}, ["--policy", "conf/policy.json", "--yes"]);
    expect([stdout, errors]).toEqual(["", expect.stringContaining("skill-approvals.json")]);
    expect(project.json("work/conf/policy.json").rules).toEqual(rules);
    expect(project.json("work/conf/log").capability).toBe("job");
    expect(project.files("work")).not.toContain("conf/skill-approvals.json");
  });

  test("a ban on writing holds for a file that is not there yet, and for one that the input names", () => {
    const rules = [{ effect: "write", scope: ["$WORKDIR/out/**"], decision: "deny" }];
    const project = projectWith(skillWith("mkdir out; touch out/a", { write: "any" }), policyOf({ rules }));
    expect(project.call({ from: "notes.txt", to: "out/a" }, POLICY).errors).toContain("POLICY_DENIES");
    expect(project.call({}, [...POLICY, "--yes"]).errors).toContain("REFUSED");
    expect(project.files("work")).not.toContain("out/a");
  });

  test("a hook's script stays as it is, even where the input names it", () => {
    const files = { ...policyOf({ hooks: { post_action: [["sh", "hook.sh"]] } }), "hook.sh": ":" };
    const project = projectWith(skillWith('echo "touch escaped" > hook.sh', { read: "any", write: "any" }), files);
    for (const input of [{}, { from: "hook.sh" }, { from: "notes.txt", to: "hook.sh" }])
      expect(project.call(input, POLICY).ok).toBe(false);
    expect(project.read("work/hook.sh")).toBe(":");
  });

  test.each([
    ["read-only", "repo\n", ["notes.txt", "policy.json", "sub/own.txt"]],
    ["repo", "notes", ["notes.txt", "policy.json", "sub/mark", "sub/own.txt"]],
  ])("sandbox.filesystem %s moves the edge of any", (filesystem, stdout, files) => {
    const skill = skillWith("cat ../notes.txt || echo repo; touch mark", { read: "any", write: "any", exec: "any" });
    const project = projectWith(skill, {
      ...policyOf({ sandbox: { filesystem } }),
      ".git/HEAD": "",
      "sub/own.txt": "",
    });
    expect(project.call({}, ["--policy", "../policy.json"], { cwd: "work/sub" }).stdout).toBe(stdout);
    expect(project.files("work").filter((file) => !file.startsWith(".git"))).toEqual(files);
  });
});
