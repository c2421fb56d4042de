import { describe, expect, test } from "vitest";
import { convert, folderOf, validate } from "../src/index.js";
import { HOST_NAMES, limitsIn, opened, SIDECAR } from "./host-facts.js";

const HEAD = "name: demo\ndescription: Does a thing.\n";
const MANUAL = "disable-model-invocation: true\n";
const POLICY = "policy:\n  allow_implicit_invocation: false\n";

const skillMd = (head, body = "Do it.\n") => `---\n${head}---\n${body}`;
const folder = (text, others = {}) => folderOf("demo", { "SKILL.md": text, ...others });
const brief = ({ losses }) => losses.map(({ kind, pointer, line }) => `${kind} ${pointer}:${line}`);

/** The codes with which a conversion is refused. */
function refusal(input, to) {
  try {
    convert(input, { to });
  } catch ({ findings }) {
    return findings.map(({ code }) => code);
  }
  return [];
}

describe("what a host would skip", () => {
  const described = (text) => skillMd(`name: demo\ndescription: ${text}\n`);
  const named = (name) => skillMd(`name: ${name}\ndescription: Does a thing.\n`);

  test.each([
    ["a missing quote", "cursor", described("Use when: asked"), { description: "Use when: asked" }],
    ["a byte-order mark", "codex", `\uFEFF${skillMd(HEAD)}`, { name: "demo" }],
    ["a blank first line", "codex", `\n${skillMd(HEAD)}`, { name: "demo" }],
    ["a numeric name", "opencode", named("2048"), { name: "2048" }],
    ["a name that only looks like a number", "opencode", named("1.10"), { name: "1.10" }],
    ["a name with capitals", "cursor", named("My Demo"), { name: "my-demo" }],
    ["a reserved word", "claude-ai", named("claude-demo"), { name: "demo" }],
    ["a description that is no text", "opencode", described("true"), { description: "true" }],
    [
      "a tag in the description",
      "claude-ai",
      described("Reads <b> tags"),
      { description: expect.stringMatching(/^Reads [^<>]+ tags$/) },
    ],
    [
      "a long description",
      "copilot",
      described("Word. ".repeat(200)),
      { description: expect.stringMatching(/^Word.{900,1020}$/) },
    ],
  ])("%s is repaired for %s, and reported", (_, to, text, keys) => {
    expect(validate(folder(text), { hosts: [to] }).hosts[0].loads).toBe(false);
    const { document, losses } = convert(folder(text), { to });
    expect(opened({ "SKILL.md": document })).toMatchObject({ keys, body: "Do it.\n" });
    expect(losses.map(({ kind }) => kind)).toEqual(["changed"]);
  });

  test("a missing name is taken from the folder", () => {
    const { document, losses } = convert(folder(skillMd("description: Does a thing.\n")), { to: "cursor" });
    expect(opened({ "SKILL.md": document }).keys.name).toBe("demo");
    expect(losses).toMatchObject([{ kind: "assumed", target: "/name" }]);
  });

  test.each(["codex", "cursor", "copilot", "gemini", "claude-ai"])("no description stops a skill for %s", (to) => {
    const input = folder(skillMd("name: demo\n"));
    expect(refusal(input, to)).toEqual(["HOST_SKIPS"]);
    expect(convert(input, { to, description: "Given." }).document).toContain("description: Given.\n");
  });

  test("Claude Code loses every key of YAML that it cannot mend, so the limit holds only after the repair", () => {
    const input = folder(skillMd(`name: demo\ndescription: Use when: asked\n  or told\n${MANUAL}`));
    const verdict = (given) => validate(given, { hosts: ["claude-code"] }).hosts[0];
    expect(verdict(input)).toMatchObject({ loads: true, honoursLimits: false });
    expect(verdict(folder(convert(input, { to: "claude-code" }).document)).honoursLimits).toBe(true);
  });

  test.each([
    ["a value of a wrong type", MANUAL, "dependencies:\n  tools: nope\n"],
    ["a wrong type beside its own policy", "", `${POLICY}interface: [a]\n`],
    ["a policy that cannot be parsed", "", "policy: {allow_implicit_invocation: false\n"],
    ["a policy that is a list", MANUAL, "policy:\n  - allow_implicit_invocation: false\n"],
    ["a policy that is text in braces", MANUAL, "{ policy: manual }\n"],
    ["null for a list", MANUAL, "dependencies:\n  tools: null\n"],
    ["null for a tool", MANUAL, "dependencies:\n  tools: [~]\n"],
    ["an unknown product", MANUAL, "policy:\n  products: [Codex]\n"],
    ["no possible port", MANUAL, "dependencies:\n  tools: [{ oauth: { callbackPort: 70000 } }]\n"],
    ["a merged policy", "", "x: &a { allow_implicit_invocation: false }\npolicy:\n  <<: *a\n"],
    ["no map", MANUAL, "- a\n"],
  ])("a manual-only skill is refused for Codex if its sidecar has %s", (_, keys, sidecar) => {
    expect(refusal(folder(skillMd(HEAD + keys), { [SIDECAR]: sidecar }), "codex")).toEqual(["SIDECAR_DISCARDED"]);
  });
});

describe("a value that gets its missing quotes", () => {
  test.each([
    [
      "allowed-tools: Bash(git add: *) # not Bash(rm:*) Write",
      'allowed-tools: "Bash(git add: *)" # not Bash(rm:*) Write',
    ],
    ["paths: *.ts # only ts", 'paths: "*.ts" # only ts'],
    ["paths: *.ts, # ours\n  *.js # theirs", 'paths: "*.ts, *.js" # ours\n # theirs'],
    ["allowed-tools: Bash(git commit -m fix: #1) # one", 'allowed-tools: "Bash(git commit -m fix: #1)" # one'],
    ["metadata: # ours\n  note: a: b # why", 'metadata: # ours\n  note: "a: b" # why'],
    ["argument-hint: [issue #] [note]", 'argument-hint: "[issue #] [note]"'],
    ["when_to_use: Use when: fixing #12", 'when_to_use: "Use when: fixing #12"'],
  ])("keeps its comment apart from its text: %j", (before, after) => {
    const { document } = convert(folder(skillMd(`${HEAD}${before}\n`)), { to: "claude-code" });
    expect(document).toBe(skillMd(`${HEAD}${after}\n`));
  });

  test("gives no permission that only its comment names", () => {
    const input = skillMd(`${HEAD}allowed-tools: Bash(git add: *) # not Bash(rm:*) Write\n`);
    const { permissions } = convert(input, { to: "skillpact" }).document;
    const withoutComment = convert(input.replace(/ #.*/, ""), { to: "skillpact" }).document;
    expect(permissions.exec.scope).toEqual(["git"]);
    expect(permissions).toEqual(withoutComment.permissions);
  });

  test("keeps its paragraphs, and a comment between its lines", () => {
    const input = folder(skillMd("name: demo\ndescription: Use when: asked\n  # A comment.\n  more\n\n  Second\n"));
    const { document } = convert(input, { to: "cursor" });
    expect(opened({ "SKILL.md": document }).keys.description).toBe("Use when: asked more\nSecond");
    expect(document).toContain("\n  # A comment.\n");
  });
});

describe("syntax in the body", () => {
  // The body starts at line 5.
  const reported = (body, to, options = {}) =>
    brief(convert(folder(skillMd(HEAD, `Start.\n${body}\n`), { "notes.md": "" }), { to, ...options }));

  test.each([
    "Fix $ARGUMENTS now.",
    "Fix $ARGUMENTS[1] now.",
    "Open $0 and read it.",
    "Open $0, costs are listed there.",
    `Run \${CLAUDE_SKILL_DIR}/run.`,
    "Status: !`git status`",
    "```!\ngit status\n```",
    "Read @notes.md first.",
  ])("%j is reported with its line where it stays text", (body) => {
    expect(reported(body, "claude-code")).toEqual([]);
    for (const to of ["codex", "cursor", "copilot", "gemini", "claude-ai"])
      expect(reported(body, to)).toEqual(["changed /body:6"]);
  });

  test.each([
    "It is $15.",
    "It is $1.50, or $2k.",
    "It costs $1 in all.",
    "About $2 per call, or $1/month.",
    "Between $1-$5.",
    "Type \\$ARGUMENTS or \\$0.",
    "Run `awk '{print $1}'`.",
    "```sh\necho $1 $HOME\n```",
    "Ask @someone, or me@example.com.",
  ])("%j is no syntax", (body) => {
    for (const to of HOST_NAMES) expect(reported(body, to)).toEqual([]);
  });

  test("OpenCode counts arguments from 1, and runs a command in the middle of a word", () => {
    expect(reported("Fix $ARGUMENTS.\n!`date`", "opencode")).toEqual([]);
    expect(reported("Open $0.\nWow!`date`", "opencode")).toEqual(["widened /body:7", "changed /body:6"]);
  });

  test("what was text in the host that the skill comes from, and will run, is widened", () => {
    expect(reported("!`date`", "claude-code", { from: "codex" })).toEqual(["widened /body:6"]);
    expect(reported("!`date`", "cursor", { from: "codex" })).toEqual([]);
  });

  test("a named argument, and `$1` in code, count for a skill that takes arguments", () => {
    const input = folder(skillMd(`${HEAD}arguments: [issue]\n`, "Fix $issue, not $other.\n\nRun `git show $1`.\n"));
    expect(brief(convert(input, { to: "gemini" }))).toEqual([
      "changed /arguments:4",
      "changed /body:6",
      "changed /body:8",
    ]);
  });

  test("a line is that of the source, whatever the edits move", () => {
    const text = `\uFEFF\n${skillMd(`${HEAD}model: inherit\n`, "\n\nFix $ARGUMENTS.\n")}`.replaceAll("\n", "\r\n");
    expect(brief(convert(folder(text), { to: "claude-ai" }))).toContain("changed /body:9");
  });
});

describe("an edit touches only what it must", () => {
  test.each([
    ["a flag", "cursor", "disable-model-invocation:   yes # Risky.\n", "disable-model-invocation:   true # Risky.\n"],
    ["a new key", "claude-code", "globs: src/** # Code.\n# End.\n", "globs: src/** # Code.\npaths: src/**\n# End.\n"],
    ["a refused key", "claude-ai", "x-list:\n  - a\n# Terms.\nlicense: 'MIT'\n", "# Terms.\nlicense: 'MIT'\n"],
  ])("%s for %s", (_, to, before, after) => {
    const head = "# Ours.\ndescription: >-\n  Does a\n  thing.\n\nname: 'demo' # Short.\n";
    expect(convert(folder(skillMd(head + before)), { to }).document).toBe(skillMd(head + after));
  });

  test.each([
    ["", POLICY],
    ["# Later.", `# Later.\n${POLICY}`],
    ["interface:\n    display_name: 'A' # Shown.", `interface:\n    display_name: 'A' # Shown.\n${POLICY}`],
    ["policy:\n    allow_implicit_invocation: true # Why.\n", "policy:\n    allow_implicit_invocation: false # Why.\n"],
    [
      "policy:\n    products: [codex]\nx: 1\n",
      "policy:\n    products: [codex]\n    allow_implicit_invocation: false\nx: 1\n",
    ],
    ["policy: # Later.\nx: 1\n", "policy: # Later.\n  allow_implicit_invocation: false\nx: 1\n"],
    ["policy:\n  # Later.\nx: 1\n", "policy:\n  allow_implicit_invocation: false\n  # Later.\nx: 1\n"],
    ["policy:\n  allow_implicit_invocation: # Why.\n", "policy:\n  allow_implicit_invocation: false # Why.\n"],
    ["x: 1\npolicy: {} # Why.\n", "x: 1\npolicy: { allow_implicit_invocation: false } # Why.\n"],
  ])("the sidecar %j", (before, after) => {
    const { companions, document } = convert(folder(skillMd(HEAD + MANUAL), { [SIDECAR]: before }), { to: "codex" });
    expect(companions).toEqual({ [SIDECAR]: after });
    expect(document).toBe(skillMd(HEAD + MANUAL));
  });

  test.each(["~\n", "---\n", "{ policy: null }\n", '{"interface": {}}', "x: &a {}\npolicy: *a\n", "  x: 1\n...\n"])(
    "the odd sidecar %j gets the limit too",
    (before) => {
      const { companions } = convert(folder(skillMd(HEAD + MANUAL), { [SIDECAR]: before }), { to: "codex" });
      expect(limitsIn(opened({ "SKILL.md": skillMd(HEAD), ...companions }), "codex")).toHaveLength(1);
    },
  );

  test("Codex's limit is written in Claude Code's spelling", () => {
    const result = convert(folder(skillMd(HEAD), { [SIDECAR]: POLICY }), { to: "claude-code" });
    expect(result).toMatchObject({ document: skillMd(HEAD + MANUAL), losses: [] });
    expect(result.companions).toBeUndefined();
  });
});

describe("limits", () => {
  test.each(["paths:", "paths: []"])("an empty `%s` does not hide the scope in `globs`", (empty) => {
    const { document } = convert(folder(skillMd(`${HEAD}${empty}\nglobs: src/**\n`)), { to: "claude-code" });
    expect(document).toBe(skillMd(`${HEAD}paths: src/**\nglobs: src/**\n`));
  });

  test("an empty `paths` alone is left as it is", () => {
    const text = skillMd(`${HEAD}paths:\n`);
    expect(convert(folder(text), { to: "cursor" })).toMatchObject({ document: text, losses: [] });
  });

  test("a pre-approval or a hook that was idle where the skill comes from is widened", () => {
    const input = folder(skillMd(`${HEAD}allowed-tools: Bash\nhooks:\n  Stop: [{ command: make }]\n`));
    expect(brief(convert(input, { to: "claude-code" }))).toEqual([]);
    expect(brief(convert(input, { to: "claude-code", from: "codex" }))).toEqual([
      "widened /allowed-tools:4",
      "widened /hooks/Stop:6",
    ]);
  });

  test.each([
    ["a blank first line", (keys) => `\n${skillMd(HEAD + keys)}`],
    ["--- in the description", (keys) => skillMd(`name: demo\ndescription: Does a --- b\n${keys}`)],
    ["YAML that it cannot mend", (keys) => skillMd(`name: demo\ndescription: Use when: asked\n  or told\n${keys}`)],
  ])("a pre-approval or a hook that %s hid from Claude Code is widened by the repair", (_, faulty) => {
    const input = folder(faulty("allowed-tools: Bash\nhooks:\n  Stop: [{ command: make }]\n"));
    const widened = (options) =>
      convert(input, options).losses.flatMap(({ kind, pointer }) => (kind === "widened" ? pointer : []));
    for (const from of [undefined, "claude-code", "codex"])
      expect(widened({ to: "claude-code", from })).toEqual(["/allowed-tools", "/hooks/Stop"]);
    expect(widened({ to: "gemini" })).toEqual([]);
  });

  test("a repair widens nothing that was in effect before it", () => {
    const input = folder(skillMd("name: demo\ndescription: Use when: asked\nallowed-tools: shell\n"));
    const kinds = (options) => convert(input, options).losses.map(({ kind }) => kind);
    expect(kinds({ to: "claude-code" })).not.toContain("widened");
    expect(kinds({ to: "copilot", from: "claude-code" })).not.toContain("widened");
    expect(kinds({ to: "copilot" })).toContain("widened");
  });

  test.each(["v1", "aisa", "mcp"])("those that %s cannot hold are widened", (to) => {
    const keys = `${MANUAL}user-invocable: false\npaths: src/**\ndisallowed-tools: Write\nhooks:\n  PreToolUse: [{ command: make }]\n`;
    const files = { "SKILL.md": skillMd(HEAD + keys), [SIDECAR]: POLICY };
    const widened = convert(folderOf("demo", files), { to }).losses.filter(({ kind }) => kind === "widened");
    const limits = limitsIn(opened(files)).map(({ pointer }) => pointer);
    expect(limits).toHaveLength(6);
    expect(widened.map(({ pointer }) => pointer).sort()).toEqual(limits.sort());
  });
});
