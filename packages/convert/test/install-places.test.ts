import { mkdirSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { skillFoldersOf } from "../src/install/folders.js";
import { folderOf } from "./support.js";

const PLAIN = "---\nname: demo\ndescription: Does a thing.\n---\nDo it.\n";
const MANUAL = PLAIN.replace("---\nDo", "disable-model-invocation: true\n---\nDo");

/** A project, a home and room for more in one folder, with these links from place to target. */
function world(links = {}, text = PLAIN) {
  const folder = folderOf({ "project/src/demo/SKILL.md": text });
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(folder.path(path)), { recursive: true });
    symlinkSync(target, folder.path(path));
  }
  const home = { HOME: folder.path("home"), USERPROFILE: folder.path("home") };
  return {
    ...folder,
    install: (flags, env = {}) =>
      folder.skill(`convert src ${flags}`, { cwd: folder.path("project"), env: { ...home, ...env } }),
    written: () => folder.files().filter((path) => !path.startsWith("project/src/") && path.includes("/demo/")),
  };
}

describe("--install user", () => {
  // A value that starts with a slash is below the test's folder.
  test.each([
    ["claude-code", "CLAUDE_CONFIG_DIR", "/away", ["away/skills"]],
    ["claude-code", "CLAUDE_CONFIG_DIR", "near", ["project/near/skills"]],
    ["claude-code", "CLAUDE_CONFIG_DIR", "", ["home/.claude/skills"]],
    ["claude-code,opencode", "CLAUDE_CONFIG_DIR", "/away", ["away/skills", "home/.config/opencode/skills"]],
    ["claude-code,opencode", "OPENCODE_DISABLE_CLAUDE_CODE", "0", ["home/.claude/skills"]],
    [
      "claude-code,opencode",
      "OPENCODE_DISABLE_CLAUDE_CODE",
      "1",
      ["home/.claude/skills", "home/.config/opencode/skills"],
    ],
    ["claude-code,copilot", "CODEX_HOME", "/away", ["home/.claude/skills", "home/.copilot/skills"]],
    ["codex", "CODEX_HOME", "/away", ["home/.agents/skills"]],
    ["copilot", "COPILOT_HOME", "", ["home/.agents/skills"]],
    ["copilot", "XDG_CONFIG_HOME", "/away", ["home/.copilot/skills"]],
    ["codex,copilot", "COPILOT_HOME", "/away", ["away/skills", "home/.agents/skills"]],
    ["codex,gemini", "GEMINI_CLI_HOME", "/away", ["away/.gemini/skills", "home/.agents/skills"]],
    ["codex,gemini", "GEMINI_CLI_HOME", "/home", ["home/.agents/skills"]],
    ["opencode", "XDG_CONFIG_HOME", "/away", ["away/opencode/skills"]],
    ["opencode", "OPENCODE_CONFIG_DIR", "/away", ["away/skills"]],
  ])("for %s with %s=%s", (to, name, value, roots) => {
    const folder = world();
    const env = { [name]: value.startsWith("/") ? folder.path(value) : value };
    expect(folder.install(`--to ${to} --install user`, env).status).toBe(0);
    expect(folder.written()).toEqual(roots.map((root) => `${root}/demo/SKILL.md`));
  });

  test("a ~ that the shell left in a variable makes no folder of that name, and stops only its own host", () => {
    const [folder, env] = [world(), { CLAUDE_CONFIG_DIR: "~/claude" }];
    const { status, said } = folder.install("--to claude-code --install user", env);
    expect([status, said, folder.written()]).toEqual([2, expect.stringContaining("CLAUDE_CONFIG_DIR"), []]);
    expect(folder.install("--to codex --install user", env).status).toBe(0);
  });

  test("follows the user's own link out of the home", () => {
    const folder = world({ "home/.claude": "../dotfiles/claude" });
    expect(folder.install("--to claude-code --install user").status).toBe(0);
    expect(folder.written()).toEqual(["dotfiles/claude/skills/demo/SKILL.md"]);
  });
});

describe("links", () => {
  test.each([
    ["project", { "project/.claude/skills": "../.agents/skills" }, "project/.agents/skills"],
    ["project", { "project/.claude": ".agents" }, "project/.agents/skills"],
    ["project", { "project/.agents/skills": "../.claude/skills" }, "project/.claude/skills"],
    ["project", { "project/.claude": ".agents", "project/.agents/skills": "../shared" }, "project/shared"],
    ["user", { "home/.claude/skills": "../.agents/skills" }, "home/.agents/skills"],
  ])("in the %s, %j gives two hosts one copy, though the target is not there yet", (scope, links, root) => {
    const folder = world(links, MANUAL);
    const flags = `--to claude-code,codex --install ${scope}`;
    expect([folder.install(flags).status, folder.install(`${flags} --check`).status]).toEqual([0, 0]);
    expect(folder.written()).toEqual([`${root}/demo/SKILL.md`, `${root}/demo/agents/openai.yaml`]);
  });

  test.each([
    { "project/.claude/skills": "../../home/.claude/skills" },
    { "project/.claude": "../home/.claude" },
    { "project/.claude": "inner", "project/inner/skills": "../../away" },
  ])("%j leads out of the project, and gets nothing even with --force", (links) => {
    const folder = world(links);
    const { status, said } = folder.install("--to claude-code --install --force");
    expect([status > 0, said, folder.written()]).toEqual([true, expect.stringContaining("out of the project"), []]);
    expect(folder.install("--to codex --install").status).toBe(0);
  });

  test("a link to itself stops only the host whose folder it is", () => {
    const folder = world({ "project/.claude/skills": "skills" });
    expect(folder.install("--to claude-code --install")).toMatchObject({ said: expect.stringContaining("FILE_ERROR") });
    expect(folder.install("--to codex --install").status).toBe(0);
  });
});

describe("skillFoldersOf", () => {
  test("gives the user's folders as they are today, and as they are by default", () => {
    const folder = world();
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv("HOME", folder.path("home")).stubEnv("CLAUDE_CONFIG_DIR", folder.path("away"));
    const wanted = ["away/skills", "home/.claude/skills", "home/.agents/skills"].map((dir) => folder.path(dir));
    expect(skillFoldersOf("user")).toEqual(expect.arrayContaining(wanted));
  });

  test("gives a project's folders with the targets of their links, but none that leads out", () => {
    const folder = world({ "project/.claude": "../away", "project/.gemini/skills": "../shared" });
    const start = process.cwd();
    onTestFinished(() => process.chdir(start));
    process.chdir(folder.path("project"));
    const own = [".agents", ".codex", ".cursor", ".gemini", ".github", ".opencode"].map((dir) => `${dir}/skills`);
    expect(skillFoldersOf("project").sort()).toEqual([...own, "shared"]);
  });
});

describe.each(["skills", ".claude/skills"])("a skill within another, in %s", (top) => {
  const named = (name) => PLAIN.replace("demo", name);
  const VARIANT = { ".gemini/skills/other/SKILL.md": named("other") };

  test.each([
    ["before/demo", {}],
    ["later/demo", {}],
    ["before/demo", VARIANT],
    ["later/demo", VARIANT],
    ["before/.cursor/skills/demo", {}],
  ])("clashes at %s, and its namesake at the top is installed (%#)", (inner, more) => {
    const [outer] = inner.split("/");
    const folder = folderOf({
      [`${top}/demo/SKILL.md`]: PLAIN,
      [`${top}/${outer}/SKILL.md`]: named(outer),
      [`${top}/${inner}/SKILL.md`]: PLAIN.replace("Do it.", "Do something else."),
      ...more,
    });
    const { status, lines } = folder.skill("convert --to cursor --install --json");
    expect(folder.read(".cursor/skills/demo/SKILL.md")).toBe(PLAIN);
    expect([status, lines.filter(({ ok }) => !ok)]).toMatchObject([
      1,
      [{ source: `${top}/${inner}/SKILL.md`, findings: [{ code: "OUTPUT_CLASH" }] }],
    ]);
  });

  test("is passed over if it is an older output of the one around it", () => {
    const folder = folderOf({
      [`${top}/demo/SKILL.md`]: PLAIN,
      [`${top}/demo/out/SKILL.md`]: PLAIN.replace("Do it.", "Do the old thing."),
      ...VARIANT,
    });
    expect(folder.skill("convert --to cursor --install").status).toBe(0);
    expect(folder.read(".cursor/skills/demo/SKILL.md")).toBe(PLAIN);
  });
});
