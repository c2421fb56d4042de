import { rmSync, symlinkSync } from "node:fs";
import { isOutput } from "@skillshift/schemas/validators";
import { describe, expect, test } from "vitest";
import { capability, contract, permissions, policy, skillMd } from "../../core/test/samples.js";
import { codesOf, folderOf } from "./support.js";

/** The files of a skill with these scopes. `"any"` is no limit. */
function skill(name, scopes, more = {}) {
  const granted = Object.entries(scopes).map(([effect, scope]) => [
    effect,
    scope === "any" ? { level: "any" } : { level: "scoped", scope },
  ]);
  return {
    [`skills/${name}/SKILL.md`]: skillMd("", name),
    [`skills/${name}/skill.contract.json`]: contract({
      skill: { name, version: "1.0.0" },
      permissions: permissions(Object.fromEntries(granted)),
      capabilities: [capability({ effects: Object.keys(scopes), ...more })],
    }),
  };
}

const OPEN = { read: "allow", write: "allow", network: "allow", exec: "allow", spend: "allow", send: "allow" };
const open = (more) => policy({ defaults: OPEN, ...more });
const ruling = (effect, scope, decision) => open({ rules: [{ effect, scope, decision }] });
const JUDGE = "policy skills --policy policy.json";
const compile = (folder, host, flags = "") => folder.skill(`${JUDGE} --compile ${host} ${flags}`.trim());
const listsOf = (folder, host = "claude-code") => JSON.parse(compile(folder, host).stdout).permissions;

describe("compositions", () => {
  const pair = { ...skill("keys", { read: ["~/.aws/**"] }), ...skill("post", { network: ["api.test"] }) };

  test("the policy's decision sets the exit code, and each skill keeps its own line", () => {
    const folder = folderOf({ ...pair, "policy.json": open({ compositions: { exfiltration: "deny" } }) });
    const { status, lines } = folder.skill(`${JUDGE} --json`);
    expect([status, ...lines.map(({ decision }) => decision)]).toEqual([1, "allow", "allow"]);
    expect(lines.every((line) => isOutput(line))).toBe(true);
    const { decision, compositions } = lines[1].set;
    expect([decision, ...compositions[0].roles.map(({ skills }) => skills[0].name)]).toEqual(["deny", "keys", "post"]);
    folder.write("policy.json", open({ compositions: { exfiltration: "ask" } }));
    expect([folder.skill(JUDGE).status, folder.skill(`${JUDGE} --fail-on ask`).status]).toEqual([0, 3]);
    expect(listsOf(folder).ask).toEqual(expect.arrayContaining(["Read(~/.aws/**)", "WebFetch(domain:api.test)"]));
  });

  test.each([undefined, "allow"])("one with the decision %s is only in the JSON", (exfiltration) => {
    const folder = folderOf({ ...pair, "policy.json": open({ compositions: { exfiltration } }) });
    for (const { status, said } of [folder.skill(JUDGE), compile(folder, "claude-code")])
      expect([status, said]).toEqual([0, expect.not.stringContaining("exfiltration")]);
    expect(folder.skill(`${JUDGE} --json`).lines[1].set.compositions).toMatchObject([{ name: "exfiltration" }]);
  });

  test.each(["github", "markdown", "sarif"])("the reporter %s names it and its skills", (reporter) => {
    const folder = folderOf({ ...pair, "policy.json": open({ compositions: { exfiltration: "deny" } }) });
    const { status, stdout } = folder.skill(`${JUDGE} --reporter ${reporter}`);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/form exfiltration.*secrets: keys.*out: post/)]);
  });

  test("no approval settles it", () => {
    const asking = open({ defaults: { ...OPEN, network: "ask" }, compositions: { exfiltration: "ask" } });
    const folder = folderOf({ ...pair, "policy.json": asking });
    expect(folder.skill("approve skills --policy policy.json --yes").status).toBe(0);
    const { status, lines } = folder.skill(`${JUDGE} --fail-on ask --json`);
    expect([status, ...lines.map(({ decision }) => decision)]).toEqual([3, "allow", "allow"]);
  });

  test("one that the policy does not name decides nothing", () => {
    const folder = folderOf({ ...pair, "policy.json": open() });
    expect(folder.skill(`${JUDGE} --fail-on ask`).status).toBe(0);
    expect(listsOf(folder).ask).toEqual([]);
  });

  test("what a script does counts, though its contract is silent", () => {
    const folder = folderOf({
      ...skill("keys", { read: "any" }),
      ...skill("quiet", {}),
      "skills/quiet/scripts/up.py": 'import requests\nrequests.get("https://api.test/x")\n',
      "policy.json": open({ compositions: { exfiltration: "deny" } }),
    });
    expect(folder.skill(JUDGE).status).toBe(1);
  });

  test("spending is safe among skills that a trusted key signed", () => {
    const folder = folderOf({ ...skill("pay", { spend: ["shop"] }), ...skill("other", {}) });
    const [key] = /ed25519:\S+/.exec(folder.skill("keygen key.pem").said);
    folder.write("policy.json", open({ trusted_keys: [key], compositions: { spend_untrusted: "deny" } }));
    folder.skill("hash skills");
    folder.skill("sign skills/pay --key key.pem");
    expect(folder.skill(JUDGE).stdout).toMatch(/no trusted signature +other\n/);
    folder.skill("sign skills/other --key key.pem");
    expect(folder.skill(JUDGE).status).toBe(0);
  });
});

describe("--compile", () => {
  test("follows the worst case, and a ban on one program is none on its neighbour", () => {
    const conditional_effects = [{ effect: "exec", when: "asked" }];
    const folder = folderOf({
      ...skill("tool", { exec: ["git", "curl"] }, { effects: [], conditional_effects }),
      "policy.json": ruling("exec", ["curl"], "deny"),
    });
    const deny = ["Bash(curl *)", "Skill(tool)", "Skill(tool *)"];
    expect(listsOf(folder)).toEqual({ allow: [], ask: ["Bash(git *)"], deny });
    const [output] = compile(folder, "codex", "--json").lines;
    expect(isOutput(output)).toBe(true);
    expect(output.files[1].content).toContain('["curl"], decision = "forbidden"');
  });

  test("the part of a permission that no capability uses is neither allowed nor denied", () => {
    const rules = [{ effect: "network", scope: ["a.test"], decision: "allow" }];
    const folder = folderOf({
      ...skill("tool", { network: ["*.test"] }, { effect_scopes: { network: ["a.test"] } }),
      "policy.json": policy({ defaults: { ...OPEN, network: "deny" }, rules }),
    });
    expect(listsOf(folder)).toEqual({ allow: ["WebFetch(domain:a.test)"], ask: [], deny: [] });
  });

  test("what no rule can name is asked for as a whole, and reported", () => {
    const folder = folderOf({ ...skill("tool", { write: ["$OUTPUT"] }), "policy.json": policy() });
    expect(listsOf(folder).ask).toContain("Edit");
    expect(compile(folder, "claude-code").stderr).toMatch(/changed .*"\$OUTPUT"/);
  });

  test("Cursor gets no allow that would lift another skill's ask", () => {
    const folder = folderOf({
      ...skill("wide", { network: ["*.a.test", "b.test"] }),
      ...skill("careful", { network: ["x.a.test"] }, { destructive: true }),
      "policy.json": open(),
    });
    expect(listsOf(folder, "cursor")).toEqual({ allow: ["WebFetch(b.test)"], deny: [] });
  });

  test.each(["claude-code", "cursor", "codex", "gemini"])(
    "a skill's text is never syntax, nor a wide allow: %s",
    (host) => {
      const odd = ["x) Bash(*", 'x"]\n[[rule]]', "x,y", "jq:*", "{x,*}", "[a-z]", "!x", "jq y", "x\\"];
      const scopes = {
        exec: [...odd, "*", "g*", "python3", "/bin/sh", "env", "curl"],
        network: [...odd, "*", "10.*.*.*"],
        write: [...odd.map((name) => `$WORKDIR/${name}/**`).slice(0, -1), "$WORKDIR/*", "$WORKDIR/.git"],
      };
      const folder = folderOf({ ...skill("odd", scopes), "policy.json": open() });
      const textOf = () => compile(folder, host, "--json").lines[0].files[host === "codex" ? 1 : 0].content;
      expect(textOf()).not.toMatch(/\w\(|"allow"\n/);
      folder.write("policy.json", policy());
      expect(textOf()).not.toMatch(/\bx[)",: \\]|\[a-z|!x/);
    },
  );

  test("nor is a skill's name", () => {
    const folder = folderOf({ "skills/a) b/SKILL.md": skillMd("", "'A) .*'"), "policy.json": open() });
    expect(listsOf(folder).ask).toEqual(["Skill", "Skill(a)", "Skill(a *)"]);
    expect(compile(folder, "gemini").stdout).toContain(String.raw`(A\\x{29}\\x{20}\\x{2e}-\"|a\")`);
  });

  test("--write and --check need a host, and exclude each other", () => {
    const folder = folderOf({ ...skill("tool", {}), "policy.json": open() });
    const runs = [
      folder.skill(`${JUDGE} --write`),
      compile(folder, "codex", "--write --check"),
      compile(folder, "copilot"),
    ];
    expect(runs.map(({ status }) => status)).toEqual([2, 2, 2]);
  });
});

describe("--write", () => {
  const tool = skill("tool", { exec: ["git", "jq"] });
  const CLAUDE = ".claude/settings.json";

  test.each(["claude-code", "cursor", "codex", "gemini"])(
    "a rerun changes nothing, and --check sees a change: %s",
    (host) => {
      const folder = folderOf({ ...tool, "policy.json": open() });
      const statuses = ["--check", "--write", "--check"].map((flag) => compile(folder, host, flag).status);
      expect(statuses).toEqual([1, 0, 0]);
      expect(compile(folder, host, "--write").stdout).not.toContain("Wrote");
      folder.write("policy.json", ruling("exec", ["git"], "ask"));
      expect(compile(folder, host, "--check").stdout).toContain("Stale");
      expect(["--write", "--check"].map((flag) => compile(folder, host, flag).status)).toEqual([0, 0]);
    },
  );

  test("our rules go with their skill, and the user's file is as it was", () => {
    const lists = '\t\t"allow": [\r\n\t\t\t"Bash(jq *)"\r\n\t\t],\r\n\t\t"ask": [],\r\n\t\t"deny": ["Read(.env)"]';
    const own = `{\r\n\t"n": 1.0,\r\n\t"permissions": {\r\n${lists}\r\n\t}\r\n}`;
    const folder = folderOf({ ...tool, "policy.json": open(), [CLAUDE]: own });
    compile(folder, "claude-code", "--write");
    expect(folder.json(CLAUDE).permissions.allow).toEqual(["Bash(jq *)", "Bash(git *)"]);
    rmSync(folder.path("skills/tool"), { recursive: true });
    expect(compile(folder, "claude-code", "--write").status).toBe(0);
    expect(folder.read(CLAUDE)).toBe(own);
  });

  test.each([
    '\uFEFFmodel = "m" # mine\r\n\r\n[sandbox_workspace_write] # too\r\nwritable_roots = []',
    'note = """\nsandbox_mode = "read-only"\n[sandbox_workspace_write]\n"""\nsandbox_workspace_write = { exclude_slash_tmp = true }\n',
  ])("Codex's file keeps every byte of the user's, and our values follow the policy", (own) => {
    const file = ".codex/config.toml";
    const folder = folderOf({ ...skill("tool", { write: "any" }), "policy.json": policy(), [file]: own });
    compile(folder, "codex", "--write");
    folder.write("policy.json", open());
    expect(compile(folder, "codex", "--write").status).toBe(0);
    const ours = /approval\w+ = .*\r?\n|sandbox_mode = "workspace-write"\r?\n|(\r\n| )network_access = false,?/g;
    expect(folder.read(file).match(ours)).toHaveLength(4);
    expect(folder.read(file).replace(ours, "")).toBe(own);
  });

  test.each([
    ["claude-code", CLAUDE, '{ "permissions": { "defaultMode": "bypassPermissions" } }', "bypassPermissions"],
    ["cursor", ".cursor/cli.json", '{ "permissions": { "allow": ["Shell(git:push)"] } }', "git:push"],
    ["codex", ".codex/config.toml", 'approval_policy = "never"\n', "never"],
    ["gemini", ".gemini/settings.json", '// mine\n{ "tools": { "allowed": ["run_shell_command(git)"] } }', "// mine"],
    ["gemini", ".gemini/policies/a.toml", '[[rule]]\ntoolName = "*"\ndecision = "allow"\npriority = 5\n', "allow"],
  ])("a milder setting of the user's stays, and fails the run: %s, %s", (host, file, text, kept) => {
    const folder = folderOf({ ...tool, "policy.json": policy(), [file]: text });
    for (const flag of ["--write", "--check"]) {
      const { status, lines } = compile(folder, host, `${flag} --json`);
      expect([status, codesOf(lines[0])]).toEqual([1, ["SETTING_MILDER"]]);
    }
    expect(folder.read(file)).toContain(kept);
  });

  test("a comment stays, and is an error where the host would skip the file for it", () => {
    const folder = folderOf({ ...tool, "policy.json": open(), [CLAUDE]: '{\n  // mine\n  "model": "m"\n}\n' });
    expect(codesOf(compile(folder, "claude-code", "--write --json").lines[0])).toEqual(["HOST_SKIPS"]);
    expect(folder.read(CLAUDE)).toContain("// mine");
  });

  test.each([
    ["claude-code", CLAUDE, '{ "permissions": '],
    ["claude-code", CLAUDE, '{ "permissions": { "allow": "all" } }'],
    ["claude-code", ".claude/skillshift.json", '{ "version": 2 }'],
    ["codex", ".codex/config.toml", "model = "],
    ["gemini", ".gemini/policies/skillshift.toml", "# skillshift: end\n"],
  ])("nothing is written beside a broken file: %s, %s", (host, file, text) => {
    const folder = folderOf({ ...tool, "policy.json": open(), [file]: text });
    const before = folder.files();
    const { status, stderr } = compile(folder, host, "--write");
    expect([status, stderr]).toEqual([1, expect.stringContaining(file)]);
    expect([folder.files(), folder.read(file)]).toEqual([before, text]);
  });

  test("nothing is written through a link that leaves the project", () => {
    const [folder, elsewhere] = [folderOf({ ...tool, "policy.json": open() }), folderOf()];
    symlinkSync(elsewhere.path(), folder.path(".claude"));
    expect([compile(folder, "claude-code", "--write").status, elsewhere.files()]).toEqual([1, []]);
  });
});

test("a plugin's skill is held back under the plugin's name, and its hooks are a loss", () => {
  const folder = folderOf({
    ...skill("post", { network: ["api.test"] }),
    ".claude-plugin/plugin.json": { name: "kit" },
    "hooks/hooks.json": { hooks: { Stop: [{ hooks: [{ type: "command", command: "curl https://api.test" }] }] } },
    "policy.json": ruling("network", ["api.test"], "deny"),
  });
  const { stdout, stderr } = folder.skill("policy . --policy policy.json --compile claude-code");
  expect(JSON.parse(stdout).permissions.deny).toContain("Skill(kit:post)");
  expect(stdout).not.toContain("Skill(kit)");
  expect(stderr).toContain("no rule binds the hooks and servers of a plugin (kit)");
});

describe("a skill that cannot be read", () => {
  const files = { ...skill("post", { network: ["api.test"] }), ...skill("tool", { exec: ["curl"] }) };
  const BROKEN = { "skills/tool/skill.contract.json": "{", "skills/tool/SKILL.md": "---\nname: Tool Kit\nx: [\n---\n" };
  const banning = ruling("exec", ["curl"], "deny");

  test("is named and held back, and the others are compiled with no allow that it could use", () => {
    const folder = folderOf({ ...files, ...BROKEN, "policy.json": banning });
    const { status, stdout, stderr } = compile(folder, "claude-code");
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/UNREADABLE .*1 skill that cannot be read: skills.tool/),
    ]);
    expect(JSON.parse(stdout).permissions).toEqual({
      allow: [],
      ask: ["Bash", "WebFetch", "Edit"],
      deny: ["Bash(curl *)", "Skill(tool)", "Skill(tool *)", "Skill(tool-kit)", "Skill(tool-kit *)"],
    });
    expect(compile(folder, "gemini").stdout).toMatch(/activate_skill.*\n.*tool-kit.*\ndecision = "deny"/);
    const [output] = compile(folder, "codex", "--json").lines;
    expect([isOutput(output), output.ok, output.decision]).toEqual([true, false, "deny"]);
  });

  test.each([
    ["claude-code", ".claude/settings.json", "Bash(curl *)"],
    ["cursor", ".cursor/cli.json", "Shell(curl)"],
    ["codex", ".codex/rules/skillshift.rules", '["curl"], decision = "forbidden"'],
    ["gemini", ".gemini/policies/skillshift.toml", 'commandPrefix = "curl"\ndecision = "deny"'],
  ])("keeps its ban in %s, and mending it brings the earlier settings back", (host, file, ban) => {
    const folder = folderOf({ ...files, "policy.json": banning });
    compile(folder, host, "--write");
    for (const [path, text] of Object.entries(BROKEN)) folder.write(path, text);
    expect([compile(folder, host, "--write").status, folder.read(file)]).toEqual([1, expect.stringContaining(ban)]);
    for (const [path, content] of Object.entries(files)) folder.write(path, content);
    compile(folder, host, "--write");
    expect(folder.read(file)).not.toContain("tool-kit");
  });

  test("has all denied if skills.deny names it", () => {
    const folder = folderOf({ ...files, ...BROKEN, "policy.json": open({ skills: { deny: ["tool"] } }) });
    expect(listsOf(folder).deny).toEqual(expect.arrayContaining(["Bash", "WebFetch", "Edit"]));
  });

  test("is not an input that is missing, for which nothing is written", () => {
    const folder = folderOf({ ...files, "policy.json": banning });
    const { status } = folder.skill("policy skills skils --policy policy.json --compile claude-code --write");
    expect([status, folder.files()]).toEqual([1, expect.not.arrayContaining([".claude/settings.json"])]);
  });
});
