import { chmodSync, symlinkSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { contract, permissions, skillFiles, v1 } from "../../core/test/samples.js";
import { jsonIn } from "../src/runner/json-output.js";
import { homesOf } from "../src/runner/sandbox/program-homes.js";
import { checkAgainst } from "../src/validate/user-schema.js";
import { folderOf, hasSandbox } from "./support.js";

function casesOf(cases, env = {}) {
  const tests = { cases: cases.map((fields, i) => ({ id: `c${i}`, capability: "look-up", expect: {}, ...fields })) };
  return folderOf(skillFiles(contract({ tests, permissions: permissions({ exec: { level: "any" } }) }))).skill(
    "test weather --json",
    { env },
  ).lines[0].cases;
}

test.each([
  ['start\n{"n": 1}\n{"n": 2}\nfinished\n', { n: 2 }],
  ['[info] go\r\n{"n": "}"}\r\n[1] done\r\n', { n: "}" }],
  ['go\n[\n{"n": 1},\n{"n": 2}\n]\nbye', [{ n: 1 }, { n: 2 }]],
  ["only words\n", undefined],
])("the last JSON of %j", (stdout, value) => {
  expect(jsonIn(stdout, true)?.value).toEqual(value);
});

test.each([
  ["(?i)^oslo$", "OSLO", "Bergen"],
  ["(?s)\\Aa.b\\Z", "a\nb", "Aa-bZ"],
  ["^(?P<d>\\d)-4$", "4-4", "4-5"],
  ["(?x) ^ a [ ] b $ # spaced", "a b", "ab"],
])("Python's pattern %s takes %j and refuses %j", (pattern, good, bad) => {
  const codes = (value) => checkAgainst({ pattern }, [["", value]], "SCHEMA").map(({ code }) => code);
  expect([codes(good), codes(bad)]).toEqual([[], ["SCHEMA"]]);
});

test("an environment in a hidden folder is shown if PATH leads there through a link", () => {
  const folder = folderOf({ "home/envs/tides/pyvenv.cfg": "", "home/envs/tides/bin/activate": "", "project/a": "" });
  symlinkSync("/bin/sh", folder.path("home/envs/tides/bin/python3"));
  symlinkSync(folder.path("home/envs/tides"), folder.path("project/.venv"));
  vi.stubEnv("PATH", folder.path("project/.venv/bin"));
  onTestFinished(() => void vi.unstubAllEnvs());
  const isHidden = (path) => path.startsWith(folder.path("home"));
  expect(homesOf(["python3"], isHidden)).toEqual([folder.path("home/envs/tides")]);
});

describe.runIf(hasSandbox)("the sandbox", () => {
  test("fails a case whose schema cannot be applied", () => {
    const [{ failures }] = casesOf([{ run: ["echo", '"a"'], expect: { stdout_json_schema: { pattern: "(" } } }]);
    expect(failures).toEqual([expect.stringContaining("no valid JSON Schema")]);
  });

  test("gives each case a /dev/shm of its own", () => {
    const cases = casesOf([{ run: ["touch", "/dev/shm/lock"] }, { run: ["ls", "/dev/shm/lock"] }]);
    expect(cases.map(({ ok }) => ok)).toEqual([true, false]);
  });

  test.each([
    ["bin", "lib/a", false],
    ["shims", "lib/a", false],
    ["bin", "pyvenv.cfg", true],
  ])("for a program in %s, beside %s, shows the folder above: %s", (bin, neighbour, isShown) => {
    const program = `work/${bin}/peek`;
    const home = folderOf({ [`work/${neighbour}`]: "", "work/notes": "", [program]: '#!/bin/sh\nls "$1"\n' });
    chmodSync(home.path(program), 0o755);
    const cases = casesOf(
      [program, "work/notes"].map((file) => ({ run: ["peek", home.path(file)] })),
      { HOME: home.path(), PATH: `${home.path("work", bin)}:${process.env.PATH}` },
    );
    expect(cases.map(({ ok }) => ok)).toEqual([true, isShown]);
  });

  test("expectations say nothing of the host's files", () => {
    const host = folderOf({ there: "12345" });
    const links = `ln -s ${host.path("there")} a; ln -s ${host.path("gone")} b; ln -s ${host.path()} c`;
    const outside = [host.path("there"), host.path("gone"), "../x", "a", "b", "c/there"];
    const [inside, ...others] = casesOf([
      { run: ["sh", "-c", `${links}; echo hi > d; ln -s d e`], expect: { files: [{ path: "e", min_bytes: 3 }] } },
      ...outside.map((path) => ({ run: ["true"], expect: { files: [{ path, min_bytes: 9 }] } })),
      { run: ["true"], expect: { files: [{ path: "b", exists: false }] } },
    ]);
    expect(inside.ok).toBe(true);
    expect(others.map(({ failures }) => failures)).toEqual(
      [...outside, "b"].map(() => [expect.stringContaining("not looked at")]),
    );
  });
});

describe.runIf(hasSandbox)("a v1 example", () => {
  function example(script, manifest, flags = []) {
    const examples = [{ name: "a", input: { city: "Oslo" }, output: {} }];
    const folder = folderOf({
      "skill.json": v1({ permissions: [], runtime: {}, examples, ...manifest }),
      "run.mjs": `import fs from "node:fs"; import cp from "node:child_process"; ${script}; console.log("{}")`,
    });
    return folder.skill(["test", "--json", ...flags, "--", "node", "run.mjs"]).lines[0];
  }

  test.each([
    ['fs.writeFileSync("a", "")', {}, { permissions: ["fs.write"] }, "no writing"],
    ['cp.execFileSync("true")', {}, { permissions: ["process.spawn"] }, "no subprocesses"],
    ["Buffer.alloc(150 << 20, 1)", { runtime: { memory_mb: 32 } }, { runtime: { memory_mb: 256 } }, "memory_mb of 32"],
  ])("may do %s only where the manifest allows it", (script, denies, allows, limit) => {
    expect(example(script, denies).cases[0].failures).toEqual([expect.stringContaining(limit)]);
    expect(example(script, allows).level).toBe("L2");
  });

  test("runs threads within a small limit, and is told what was not enforced", () => {
    const script = 'await fs.promises.readFile(new URL(import.meta.url)); await import("node:crypto")';
    const [confined, free] = [[], ["--no-sandbox"]].map((flags) =>
      example(script, { runtime: { memory_mb: 16 } }, flags),
    );
    const gaps = ({ findings }) => findings.find(({ code }) => code === "LIMIT_UNENFORCED").message;
    expect(confined.level).toBe("L2");
    expect(gaps(confined)).toMatch(/: no reading \([^;]*$/);
    expect(gaps(free)).toMatch(/no network.*no writing.*no subprocesses.*memory_mb/);
  });
});
