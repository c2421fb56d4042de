import { chmodSync, mkdirSync, readFileSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { codesOf, folderOf } from "./support.js";

const PLAIN = "---\nname: demo\n# Why.\ndescription: Does a thing.\n---\nDo it.\n";
const MANUAL = PLAIN.replace("---\nDo", "disable-model-invocation: true\n---\nDo");
const POLICY = "policy:\n  allow_implicit_invocation: false\n";
const USER_LOCK = ".config/skillshift/skillshift.lock";
const IMAGE = Buffer.from([0x89, 0x50, 0xff, 0x00, 0x0d, 0x0a]);

const project = (text = PLAIN, others = {}) => folderOf({ "src/demo/SKILL.md": text, ...others });
const written = (folder) => folder.files().filter((path) => !path.startsWith("src/") && path !== "skillshift.lock");
const snapshot = (folder) =>
  folder.files().map((path) => [path, statSync(folder.path(path)).mtimeMs, folder.read(path)]);

describe("--install", () => {
  test.each([
    ["claude-code", ".claude/skills", ".claude/skills"],
    ["codex", ".agents/skills", ".agents/skills"],
    ["cursor", ".cursor/skills", ".cursor/skills"],
    ["copilot", ".github/skills", ".copilot/skills"],
    ["gemini", ".gemini/skills", ".gemini/skills"],
    ["opencode", ".opencode/skills", ".config/opencode/skills"],
  ])("%s gets a skill in %s, or in the user's %s", (host, inProject, inHome) => {
    const [folder, home] = [project(), folderOf()];
    const options = { env: { HOME: home.path(), USERPROFILE: home.path() } };
    expect(folder.skill(`convert src --to ${host} --install user`, options).status).toBe(0);
    expect([home.files(), written(folder)]).toEqual([[`${inHome}/demo/SKILL.md`, USER_LOCK].sort(), []]);
    expect(folder.skill(`convert src --to ${host} --install`, options).status).toBe(0);
    expect(written(folder)).toEqual([`${inProject}/demo/SKILL.md`]);
    expect(folder.read(`${inProject}/demo/SKILL.md`)).toBe(PLAIN);
  });

  test("the whole folder is written under the skill's name, with its bytes and modes", () => {
    const folder = folderOf({
      "src/other/SKILL.md": PLAIN,
      "src/other/a.png": IMAGE,
      "src/other/bin/run": "#!/bin/sh\n",
    });
    chmodSync(folder.path("src/other/bin/run"), 0o755);
    expect(folder.skill("convert src --to cursor --install").status).toBe(0);
    expect(folder.files(".cursor/skills")).toEqual(["demo/SKILL.md", "demo/a.png", "demo/bin/run"]);
    expect(readFileSync(folder.path(".cursor/skills/demo/a.png"))).toEqual(IMAGE);
    expect(statSync(folder.path(".cursor/skills/demo/bin/run")).mode & 0o100).toBe(0o100);
  });

  test.each(["src", "."])("a rerun on %s changes nothing, and passes --check", (input) => {
    const folder = project(MANUAL, { "src/demo/notes.md": "Notes.\n" });
    const line = `convert ${input} --to claude-code,codex --install`;
    expect(folder.skill(`${line} --check`).status).toBe(1);
    expect(written(folder)).toEqual([]);
    expect(folder.skill(line).status).toBe(0);
    const before = snapshot(folder);
    expect([folder.skill(line).status, folder.skill(`${line} --check`).status]).toEqual([0, 0]);
    expect(snapshot(folder)).toEqual(before);
  });

  test.each([".agents/skills/demo/SKILL.md", ".agents/skills/demo/agents/openai.yaml"])(
    "after an edit of %s, --check fails, and only --force replaces the copy",
    (file) => {
      const folder = project(MANUAL, { "src/demo/notes.md": "Notes.\n" });
      const line = "convert src --to codex --install";
      folder.skill(line);
      folder.write(file, `${folder.read(file)}# More.\n`);
      const before = snapshot(folder);
      expect(folder.skill(`${line} --check`).status).toBe(1);
      expect(folder.skill(line)).toMatchObject({ status: 1, said: expect.stringContaining("--force") });
      expect(snapshot(folder)).toEqual(before);

      expect([folder.skill(`${line} --force`).status, folder.skill(`${line} --check`).status]).toEqual([0, 0]);
      for (const name of ["SKILL.md", "notes.md"])
        expect(folder.read(`.agents/skills/demo/${name}`)).toBe(folder.read(`src/demo/${name}`));
      expect(folder.read(".agents/skills/demo/agents/openai.yaml")).toBe(POLICY);
    },
  );

  test("a skill that is no longer manual-only loses its old sidecar", () => {
    const folder = project(MANUAL);
    const line = "convert src --to codex --install";
    folder.skill(line);
    folder.write("src/demo/SKILL.md", PLAIN);
    expect([folder.skill(line).status, written(folder)]).toEqual([0, [".agents/skills/demo/SKILL.md"]]);
  });

  test("an edited file keeps its Windows line ends", () => {
    const onWindows = (text) => text.replaceAll("\n", "\r\n");
    const folder = project(onWindows(PLAIN), { "src/demo/agents/openai.yaml": onWindows(POLICY) });
    folder.skill("convert src --to claude-code --install");
    expect(folder.read(".claude/skills/demo/SKILL.md")).toBe(onWindows(MANUAL));
    expect(folder.read(".claude/skills/demo/agents/openai.yaml")).toBe(onWindows(POLICY));
  });

  test("hosts that share a folder get one copy, which is right for each", () => {
    const folder = project(PLAIN.replace("demo", "My Demo"), { "src/demo/agents/openai.yaml": POLICY });
    const { lines } = folder.skill("convert src --to codex,cursor,copilot --install --json");
    expect(lines.map(({ to, ok }) => [to, ok])).toEqual([
      ["codex", true],
      ["cursor", true],
      ["copilot", true],
    ]);
    expect(written(folder)).toEqual([".agents/skills/my-demo/SKILL.md", ".agents/skills/my-demo/agents/openai.yaml"]);
    expect(folder.skill("validate .agents/skills/my-demo --host codex,cursor,copilot").status).toBe(0);
  });

  test("a host's folder that is a link to another's gets one copy for both", () => {
    const folder = project(MANUAL);
    for (const dir of [".agents/skills", ".claude"]) mkdirSync(folder.path(dir), { recursive: true });
    symlinkSync("../.agents/skills", folder.path(".claude/skills"));
    expect(folder.skill("convert src --to claude-code,codex --install").status).toBe(0);
    expect(folder.files(".agents/skills")).toEqual(["demo/SKILL.md", "demo/agents/openai.yaml"]);
  });

  test("of two skills with one name, the second does not replace the first, even with --force", () => {
    const folder = project(PLAIN, { "src/twin/SKILL.md": `${PLAIN}Twice.\n` });
    expect(folder.skill("convert src --to gemini --install --force").status).toBe(1);
    expect(folder.read(".gemini/skills/demo/SKILL.md")).toBe(PLAIN);
  });

  test("a skill that the host would skip is not written, the others are, and the hint mends it", () => {
    const folder = project(PLAIN, { "src/mute/SKILL.md": "---\nname: mute\n---\nDo it.\n" });
    const { status, lines } = folder.skill("convert src --to cursor --install --json");
    expect([status, lines.flatMap((line) => codesOf(line, "error"))]).toEqual([1, ["HOST_SKIPS"]]);
    expect(written(folder)).toEqual([".cursor/skills/demo/SKILL.md"]);
    expect(folder.skill("convert src/mute --to cursor --install --description Given.").status).toBe(0);
    expect(folder.skill("validate .cursor/skills/mute --host cursor").status).toBe(0);
  });

  test("--fail-on widened writes nothing for a host that ignores a limit", () => {
    const folder = project(MANUAL);
    expect(folder.skill("convert src --to gemini --install --fail-on widened").status).toBe(3);
    expect(written(folder)).toEqual([]);
    expect(folder.skill("convert src --to codex --install --fail-on widened").status).toBe(0);
  });
});

test("a limit is widened where the sidecar that would hold it is not written", () => {
  const { stdout, stderr } = project(MANUAL).skill("convert src/demo --to codex");
  expect(stdout).toBe(MANUAL);
  expect(stderr).toMatch(/widened +\/disable-model-invocation.*\n.*--install or --out/);
});

describe("the zip for claude.ai", () => {
  test("holds the skill in a folder of its name, without the keys that would be refused", () => {
    const folder = project(MANUAL, { "src/demo/assets/a.png": IMAGE });
    const [{ losses }] = folder.skill("convert src/demo --to claude-ai --out demo.zip --json").lines;
    expect(losses).toMatchObject([{ kind: "widened", pointer: "/disable-model-invocation" }]);
    folder.unzip("demo.zip", "unpacked");
    expect(folder.files("unpacked")).toEqual(["demo/SKILL.md", "demo/assets/a.png"]);
    expect(folder.read("unpacked/demo/SKILL.md")).toBe(PLAIN);
    expect(readFileSync(folder.path("unpacked/demo/assets/a.png"))).toEqual(IMAGE);
  });

  test("has the same bytes at any time and place, until a file changes", () => {
    const [one, two] = [project(PLAIN, { "src/demo/a.md": "A\n" }), project(PLAIN, { "src/demo/a.md": "A\n" })];
    utimesSync(two.path("src/demo/a.md"), 1e9, 1e9);
    chmodSync(two.path("src/demo/a.md"), 0o600);
    const line = "convert src/demo --to claude-ai --out demo.zip";
    one.skill(line, { env: { TZ: "Pacific/Auckland" } });
    two.skill(line, { env: { TZ: "America/Lima" } });
    expect(readFileSync(one.path("demo.zip"))).toEqual(readFileSync(two.path("demo.zip")));
    expect(one.skill(`${line} --check`).status).toBe(0);
    one.write("src/demo/a.md", "B\n");
    expect(one.skill(`${line} --check`).status).toBe(1);
  });

  test.each(["--write", "--out src/demo/upload.zip"])("does not take in itself on a rerun with %s", (flag) => {
    const folder = project();
    const line = `convert src/demo --to claude-ai ${flag}`;
    expect([folder.skill(line).status, folder.skill(`${line} --check`).status]).toEqual([0, 0]);
  });

  test("is refused at 30 MB", () => {
    const folder = project(PLAIN, { "src/demo/big.bin": Buffer.alloc(30_000_000) });
    const { status, lines } = folder.skill("convert src/demo --to claude-ai --out demo.zip --json");
    expect([status, codesOf(lines[0], "error"), written(folder)]).toEqual([1, ["LIMIT"], []]);
  });
});

describe("validate --host", () => {
  test("says which host ignores a limit, and passes on the copy that its hint makes", () => {
    const folder = project(MANUAL);
    const { status, lines } = folder.skill("validate src/demo --host claude-code,codex --json");
    expect([status, codesOf(lines[0], "error")]).toEqual([1, ["HOST_WIDENS"]]);
    expect(lines[0].hosts).toEqual([
      { host: "claude-code", loads: true, honoursLimits: true },
      { host: "codex", loads: true, honoursLimits: false },
    ]);
    folder.skill("convert src/demo --to codex --out out/demo");
    expect(folder.skill("validate out/demo --host claude-code,codex").status).toBe(0);
  });

  test("a name unlike the folder's fails only the hosts that mind", () => {
    const [result] = project(PLAIN.replace("demo", "other")).skill(
      "validate src/demo --host gemini,cursor --json",
    ).lines;
    expect(result.hosts.map(({ loads }) => loads)).toEqual([true, false]);
    expect(codesOf(result)).toContain("HOST_SKIPS");
  });

  test("what merely has no effect is a warning", () => {
    const { status, lines } = project(`${PLAIN}Use $ARGUMENTS.\n`).skill("validate src/demo --host gemini --json");
    expect(status).toBe(0);
    expect(lines[0].findings).toMatchObject([{ level: "warn", code: "HOST_IGNORES", line: 7 }]);
  });
});

test("formats --hosts has a column for each host", () => {
  const folder = folderOf();
  expect(folder.skill("formats --hosts").stdout).toMatch(/^manual-only +yes +sidecar +yes +yes +no +no +no$/m);
  expect(folder.skill("formats --hosts --json").lines).toContainEqual({
    part: "paths",
    hosts: {
      "claude-code": "yes",
      codex: "no",
      cursor: "yes",
      copilot: "no",
      gemini: "no",
      opencode: "no",
      "claude-ai": "no",
    },
  });
});

test.each([
  ["convert src --to mcp --install", "mcp is none"],
  ["convert src --to codex,claude-ai --install", "claude-ai is none"],
  ["convert src --to codex --install --out x", "choose one of"],
  ["convert src --to codex --install --write", "choose one of"],
  ["convert src --to codex --install nowhere", "project, user"],
  ["convert src --to codx", "did you mean `codex`"],
  ["validate src --host nobody", "unknown host"],
])("`%s` is a usage error", (line, words) => {
  const folder = project();
  expect(folder.skill(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  expect(written(folder)).toEqual([]);
});
