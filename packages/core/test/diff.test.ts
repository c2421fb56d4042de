import fc from "fast-check";
import { expect, test } from "vitest";
import { convert, diff, folderOf } from "../src/index.js";
import { SOURCES, seeded } from "./generators.js";
import { aisa, capability, contract, permissions, richContract, skillMd, v1 } from "./samples.js";

const kinds = (...args) => diff(...args).changes.map(({ kind }) => kind);
const network = (permission, more = {}) =>
  contract({
    permissions: permissions({ network: permission }),
    capabilities: [capability({ effects: ["network"], ...more })],
  });
const scoped = (...scope) => ({ level: "scoped", scope });
const needing = (requirements) => contract({ requirements });
const offering = (...capabilities) => contract({ capabilities });
const withScript = (script, name = "run.py") => folderOf("weather", { "SKILL.md": skillMd(), [name]: script });
const sometimes = { effects: [], conditional_effects: [{ effect: "network", when: "asked" }] };
const allowed = (...names) => v1({ permissions: names });
const tool = (more) => ({ tools: [{ name: "getWeather", inputSchema: { type: "object" }, ...more }] });
const operating = (...more) => aisa({ operations: [...aisa().operations, ...more] });
const save = { operation_id: "save", connector: "crm", mode: "write" };
const undo = { ...save, operation_id: "undo" };
const undoing = (...operations) => ({ teardown: { operations } });
const saving = (more) =>
  aisa({ operations: [save, undo], writes: true, dry_run_default: true, ...undoing("undo"), ...more });
const hook = (command) => skillMd(`hooks:\n  PreToolUse:\n    - hooks:\n        - command: ${command}\n`);

test.each([
  ["a new effect", contract(), network({ level: "any" }), "widened", "narrowed"],
  ["a new host", network(scoped("a.example")), network(scoped("a.example", "b.example")), "widened", "narrowed"],
  ["no limit", network(scoped("a.example")), network({ level: "any" }), "widened", "narrowed"],
  ["a lost confirm", network({ level: "any", confirm: "each" }), network({ level: "any" }), "widened", "narrowed"],
  [
    "a capability's own scope",
    network(scoped("a.example", "b.example"), { effect_scopes: { network: ["a.example"] } }),
    network(scoped("a.example", "b.example")),
    "widened",
    "narrowed",
  ],
  ["a lost condition", network({ level: "any" }, sometimes), network({ level: "any" }), "widened", "reworded"],
  ["now destructive", contract(), offering(capability({ destructive: true })), "widened", "narrowed"],
  ["a new capability", contract(), offering(capability(), capability({ id: "save" })), "added", "breaking"],
  [
    "a first destructive capability",
    contract(),
    offering(capability(), capability({ id: "wipe", destructive: true })),
    "widened",
    "breaking",
  ],
  ["a permission without its limit", allowed("fs.write:/tmp"), allowed("fs.write"), "widened", "narrowed"],
  ["another permission of one effect", allowed("net.http"), allowed("net.http", "net.socket"), "widened", "narrowed"],
  ["another unknown permission", allowed("camera"), allowed("camera", "microphone"), "widened", "narrowed"],
  [
    "another engine",
    v1({ runtime: { engine: "node" } }),
    v1({ runtime: { engine: "python" } }),
    "breaking",
    "breaking",
  ],
  [
    "a tool that must be a task",
    tool({ execution: { taskSupport: "optional" } }),
    tool({ execution: { taskSupport: "required" } }),
    "breaking",
    "narrowed",
  ],
  [
    "another operation on the same connector",
    operating(),
    operating({ operation_id: "export", connector: "crm", mode: "read" }),
    "widened",
    "narrowed",
  ],
  ["an operation that runs twice", operating(), operating(...aisa().operations), "widened", "narrowed"],
  ["an emptied teardown", saving(), saving(undoing()), "breaking", "added"],
  [
    "a teardown in another order",
    saving(undoing("save", "undo")),
    saving(undoing("undo", "save")),
    "breaking",
    "breaking",
  ],
  ["no dry run by default", saving(), saving({ dry_run_default: false }), "widened", "narrowed"],
  ["writes that are not announced", saving(), saving({ writes: false }), "widened", "narrowed"],
  ["operations in another order", saving(), saving({ operations: [undo, save] }), "breaking", "breaking"],
  ["another spelling of the name", aisa(), aisa({ skill_key: "support_look_up" }), "breaking", "breaking"],
  ["a tool package", aisa(), aisa({ tool_bindings: [{ tool_key: "crm.sync", version: 1 }] }), "widened", "narrowed"],
  ["a required feature", contract(), offering(capability({ requires_features: ["shell"] })), "breaking", "narrowed"],
  [
    "an optional feature",
    contract(),
    offering(capability({ optional_features: [{ feature: "shell", fallback: "asks" }] })),
    "added",
    "narrowed",
  ],
  ["a required skill", contract(), needing({ skills: [{ name: "maps" }] }), "breaking", "narrowed"],
  ["fewer systems", contract(), contract({ compat: { os: ["linux"] } }), "breaking", "added"],
  [
    "another flag for a dry run",
    offering(capability({ dry_run: { supported: true, flag: "-n" } })),
    offering(capability({ dry_run: { supported: true, flag: "--dry" } })),
    "breaking",
    "breaking",
  ],
  ["a required variable", contract(), needing({ env: [{ name: "KEY", required: true }] }), "breaking", "narrowed"],
  ["an optional variable", contract(), needing({ env: [{ name: "KEY" }] }), "added", "narrowed"],
  [
    "a newer runtime",
    needing({ runtimes: [{ name: "node", version: ">=9" }] }),
    needing({ runtimes: [{ name: "node", version: ">=20" }] }),
    "breaking",
    "narrowed",
  ],
  ["no longer manual-only", skillMd("disable-model-invocation: yes\n"), skillMd(), "widened", "narrowed"],
  ["more files", skillMd("paths: a/**\n"), skillMd("paths: a/**, b/**\n"), "widened", "reworded"],
  [
    "a pre-approved tool",
    skillMd("allowed-tools: Bash(git log:*)\n"),
    skillMd("allowed-tools: Bash(git:*)\n"),
    "widened",
    "widened",
  ],
  ["another hook", hook("echo a"), hook("echo b"), "widened", "widened"],
  ["other words", v1(), v1({ description: "Tells the weather of any city." }), "reworded", "reworded"],
  ["a field that no model has", v1(), v1({ "x-team": "a" }), "reworded", "reworded"],
  [
    "a script that contacts a host",
    withScript("print(1)\n"),
    withScript('import requests\nrequests.get("https://a.example")\n'),
    "widened",
    "narrowed",
  ],
  [
    "a changed script that is not read",
    withScript("puts 1", "run.rb"),
    withScript("puts 2", "run.rb"),
    "unproved",
    "unproved",
  ],
])("%s", (_, before, after, forward, backward) => {
  expect([kinds(before, after)[0], kinds(after, before)[0]]).toEqual([forward, backward]);
});

test("a new effect is told once, and not again by its permission's name", () => {
  expect(diff(allowed(), allowed("net.http")).changes).toMatchObject([{ message: "gains any network" }]);
});

test("a new operation moves no other", () => {
  expect(kinds(saving(), saving({ operations: [{ ...save, operation_id: "log" }, save, undo] }))).toEqual(["widened"]);
});

test("the operations of different capabilities have no order", () => {
  const reading = (...ids) =>
    contract({
      permissions: permissions({ read: scoped("remote:crm/**") }),
      capabilities: ids.map((id) => capability({ id, effects: ["read"] })),
    });
  const [before, after] = [reading("a", "b"), reading("b", "a")].map(
    (skill) => convert(skill, { to: "aisa" }).document,
  );
  expect(before.operations).toEqual(after.operations.toReversed());
  expect(kinds(before, after)).toEqual(["reworded"]);
});

test("a tool goes by the name that its callers use", () => {
  expect(diff(tool(), tool({ inputSchema: { type: "object", required: ["city"] } })).changes).toMatchObject([
    { capability: "getWeather", message: 'the input "city" is now required' },
  ]);
});

test("inputs and outputs break in opposite directions, each with an example", () => {
  const schema = (...choices) => ({
    type: "object",
    required: ["unit"],
    properties: { unit: { type: "string", enum: choices } },
  });
  const [few, many] = [schema("c"), schema("c", "f")];
  const breaking = (...sides) => diff(...sides.map(v1)).changes.filter(({ kind }) => kind === "breaking");
  expect([breaking({ inputs: few }, { inputs: many }), breaking({ outputs: many }, { outputs: few })]).toEqual([
    [],
    [],
  ]);
  for (const changes of [breaking({ inputs: many }, { inputs: few }), breaking({ outputs: few }, { outputs: many })])
    expect(changes).toMatchObject([{ capability: "weather", example: { unit: "f" } }]);
});

test.each([
  ["1.2.3", "2.0.0", "major"],
  ["1.2.3", "1.10.0", "minor"],
  ["1.2.3", "1.2.4", "patch"],
  ["1.2.3", "1.2.3+build", "none"],
  ["2.0.0", "1.9.0", "none"],
  ["0.2.3", "0.3.0", "major"],
  ["0.2.3", "0.2.4", "patch"],
  ["0.0.3", "0.0.4", "major"],
  ["2.0.0-rc.9", "2.0.0-rc.10", "patch"],
])("%s to %s is the step %s, and no change by itself", (before, after, has) => {
  expect(diff(v1({ version: before }), v1({ version: after }))).toMatchObject({ has, needs: "none", changes: [] });
});

test("a check fails a step that is too small, or that cannot be told", () => {
  const isOk = (version) => diff(v1(), v1({ version, permissions: ["net.http"] }), { check: true }).ok;
  expect([isOk("1.3.0"), isOk("2.0.0"), isOk("next")]).toEqual([false, true, false]);
});

test("across formats, what one side cannot express is named and not compared", () => {
  const { document } = convert(richContract(), { to: "v1" });
  for (const result of [diff(richContract(), document), diff(document, richContract())]) {
    expect(result.changes).toEqual([]);
    expect(result.findings).toMatchObject([
      { code: "NOT_COMPARED", message: expect.stringMatching(/scopes, confirm/) },
    ]);
  }
  expect(kinds(richContract(), { ...document, permissions: [...document.permissions, "process.spawn"] })).toEqual([
    "widened",
  ]);
});

test.each(SOURCES.map(({ name, skills }) => [name, skills]))("a %s skill does not differ from itself", (_, skills) => {
  const law = fc.property(skills, ({ document }) => {
    expect(diff(document, document)).toMatchObject({ ok: true, needs: "none", changes: [] });
  });
  fc.assert(law, seeded(30));
});
