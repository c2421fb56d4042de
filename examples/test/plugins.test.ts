// Plug-ins, through the built commands.
import { cpSync, existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { codesOf, folderOf, ROOT } from "../../packages/convert/test/support.js";
import { contract, skillFiles, v1 } from "../../packages/core/test/samples.js";

/** A folder with the examples. `plugged` runs a command with the plug-in. */
function userFolder(plugin, files = {}) {
  const folder = folderOf(files);
  for (const path of ["plugins", "release-check", "policy.json", "package.json"])
    cpSync(join(ROOT, "examples", path), folder.path(path), { recursive: true });
  return { ...folder, plugged: (line) => folder.skill(`${line} --plugin ${plugin}`) };
}

function passes(result) {
  expect(result.status, result.said).toBe(0);
  return result;
}

describe("the tool card format", () => {
  const withCards = (files) => userFolder("plugins/toolcard.js", files);

  test("gets the audit, with lines", () => {
    const { plugged } = withCards();
    expect(plugged("convert plugins/status-page --to v1 --json").lines[0].losses).toContainEqual(
      expect.objectContaining({ kind: "widened", pointer: "/access/network", line: 6 }),
    );
    const [{ document, losses }] = plugged("convert release-check --to toolcard --json").lines;
    expect(document.access).toEqual({ read: "any", network: ["api.github.com"] });
    expect(losses).toContainEqual(expect.objectContaining({ kind: "dropped", pointer: "/tests" }));
  });

  test("carries a contract there and back with --lossless, and an edit wins", () => {
    const { plugged, json, read, write } = withCards();
    passes(plugged("convert release-check --to toolcard --lossless --out card/"));
    const back = () => passes(plugged("convert card --to skillpact --json")).lines[0];
    expect(back().document).toEqual(json("release-check/skill.contract.json"));
    expect(back().companions["SKILL.md"]).toBe(read("release-check/SKILL.md"));
    write("card/toolcard.yaml", read("card/toolcard.yaml").replace("api.github.com", "git.example.com"));
    expect(back().document.permissions.network.scope).toEqual(["git.example.com"]);
  });

  test("is carried there and back with --lossless", () => {
    const { plugged } = withCards();
    passes(plugged("convert plugins/status-page --to mcp --lossless --out tools.json"));
    const cardFrom = (input) => passes(plugged(`convert ${input} --to toolcard --json`)).lines[0].document;
    expect(cardFrom("tools.json")).toEqual(cardFrom("plugins/status-page"));
  });

  test("is split into files that are found again", () => {
    const { plugged } = withCards();
    passes(plugged("convert release-check --to toolcard --split --out parts/"));
    expect(plugged("validate parts --json").lines).toMatchObject([
      { source: "parts/changelog.toolcard.yaml", ok: true },
      { source: "parts/latest.toolcard.yaml", ok: true },
    ]);
    passes(plugged("convert release-check --to toolcard --split --out parts/ --check"));
  });

  test("is found in a tree, with the plug-in alone", () => {
    const { plugged, skill } = withCards();
    expect(plugged("convert . --to mcp --json").lines.map(({ from }) => from)).toEqual(["toolcard", "skillpact"]);
    expect(skill("convert . --to mcp --json").lines.map(({ from }) => from)).toEqual(["skillpact"]);
  });

  test("is validated, and a fault has its line", () => {
    const { plugged, read, write } = withCards();
    write("typo/toolcard.yaml", read("plugins/status-page/toolcard.yaml").replace("network:", "netwrk:"));
    passes(plugged("validate plugins --strict"));
    const { status, lines } = plugged("validate typo --json");
    expect([status, lines[0].findings]).toMatchObject([1, [{ code: "UNREADABLE", line: 6 }]]);
  });

  test("is held against a policy, scopes and all", () => {
    const card = (host) => ({ toolcard: 1, name: "a", access: { network: [host] }, actions: [{ id: "get" }] });
    const { plugged } = withCards({ "t/a/toolcard.yaml": card("api.github.com"), "t/b/toolcard.yaml": card("b.test") });
    const { lines } = plugged("policy t --policy policy.json --json");
    expect(lines.map(({ decision }) => decision)).toEqual(["allow", "ask"]);
  });

  test("has a column in `skill formats`", () => {
    const rows = withCards().plugged("formats --json").lines;
    const holds = (name) => rows.find(({ part }) => part === name).formats.toolcard;
    expect([holds("name"), holds("license")]).toEqual(["yes", "no"]);
  });

  test("is written by `create-skill --also`", () => {
    const { create, plugged } = withCards();
    passes(create("weather --yes --also toolcard --plugin plugins/toolcard.js"));
    passes(plugged("validate weather --from toolcard"));
  });
});

describe("the migration that renames a vendor key", () => {
  const FILE = "weather/skill.contract.json";
  const withVendor = (more) =>
    userFolder("plugins/rename-vendor.js", skillFiles(contract({ x: { acme: { team: "sky" }, other: {} }, ...more })));

  test("previews, then edits the key alone, and a second run changes nothing", () => {
    const { plugged, read, write } = withVendor();
    const before = read(FILE).replaceAll("  ", "\t").replaceAll("\n", "\r\n");
    write(FILE, before);
    expect(passes(plugged("migrate weather")).said).toMatch(/^-.*"acme":.*\r?\n\+.*"acme-labs":/m);
    expect([plugged("migrate weather --check").status, read(FILE)]).toEqual([1, before]);
    passes(plugged("migrate weather --write"));
    expect(read(FILE)).toBe(before.replace('"acme"', '"acme-labs"'));
    expect(plugged("migrate weather --write --json").lines).toMatchObject([{ ok: true, changes: [] }]);
  });

  test("removes a stale signature, and leaves a new one", () => {
    const { plugged, skill, json } = withVendor();
    for (const line of ["keygen key.pem", "hash weather", "sign weather --key key.pem"]) passes(skill(line));
    const [{ changes }] = plugged("migrate weather --write --json").lines;
    expect(changes).toContainEqual(expect.objectContaining({ code: "SIGNATURE_REMOVED" }));
    expect(json(FILE).integrity.signatures).toEqual([]);
    passes(skill("sign weather --key key.pem"));
    passes(plugged("migrate weather --write"));
    expect(json(FILE).integrity.signatures).toHaveLength(1);
    passes(skill("validate weather"));
  });

  test("runs with our steps, which hash what an old contract left unlisted", () => {
    const { plugged, skill, json, write } = withVendor();
    passes(skill("hash weather"));
    const { integrity, ...hashed } = json(FILE);
    write(FILE, { ...hashed, contract_version: "0.7", integrity: { ...integrity, canonicalization: undefined } });
    write("weather/notes.txt", "Unlisted.\n");
    passes(plugged("migrate weather --write"));
    expect(Object.keys(json(FILE).integrity.files)).toContain("notes.txt");
    expect(json(FILE).x["acme-labs"]).toEqual({ team: "sky" });
    passes(skill("validate weather"));
  });

  test("leaves two keys for a person to merge", () => {
    const { plugged } = withVendor({ x: { acme: {}, "acme-labs": {} } });
    expect(plugged("migrate weather --json").lines).toMatchObject([{ changes: [], manual: [{ pointer: "/x/acme" }] }]);
  });
});

test("a file that a plug-in's step brings into the skill is hashed", () => {
  const { plugged, skill, json, write } = userFolder("step.js", {
    ...skillFiles(contract()),
    "step.js": `const edit = { op: "set", at: "/integrity/exclude", value: [], message: "excluded nothing" };
      export default { migrations: [{ changes: () => [edit] }] };`,
  });
  const file = "weather/skill.contract.json";
  passes(skill("hash weather"));
  write(file, { ...json(file), integrity: { ...json(file).integrity, exclude: ["notes.txt"] } });
  write("weather/notes.txt", "Left out.\n");
  passes(plugged("migrate weather --write"));
  expect(Object.keys(json(file).integrity.files)).toContain("notes.txt");
  passes(skill("validate weather"));
  expect(plugged("migrate weather --json").lines).toMatchObject([{ ok: true, changes: [] }]);
});

describe("other kinds of format", () => {
  /** A plug-in whose format is the tool card, but for these fields. */
  const variant = (fields) =>
    userFolder("variant.js", {
      "variant.js": `import toolcard from "./plugins/toolcard.js";
        export default (kit) => {
          const [card] = toolcard(kit).formats;
          return { formats: [{ ...card, name: "variant", ${fields} }] };
        };`,
    });

  test("a second one whose file is SKILL.md leaves `--from skill-md` working", () => {
    const { plugged } = variant('fileName: "SKILL.md", syntax: "markdown"');
    const formatOf = (args) => passes(plugged(`convert ${args} --to v1 --json`)).lines[0].from;
    expect(formatOf("release-check --from skill-md")).toBe("skill-md");
    expect(formatOf("release-check/SKILL.md")).toBe("skill-md");
    passes(plugged("validate release-check --from skill-md"));
    passes(plugged("convert release-check --to variant --out out/"));
    expect([formatOf("out"), formatOf("out --from skill-md")]).toEqual(["variant", "skill-md"]);
  });

  test("one with a syntax of its own is written, found and read", () => {
    const { plugged, read, write, json } = variant(`fileName: "skill.card", syntax: {
      print: (data) => Object.entries(data).map(([key, value]) => key + " = " + JSON.stringify(value) + "\\n").join(""),
      parse: (text) => Object.fromEntries([...text.matchAll(/^(\\S+) = (.*)$/gm)].map(([, key, value]) => [key, JSON.parse(value)])),
    }`);
    passes(plugged("convert release-check --to variant --lossless --out out/"));
    expect(read("out/skill.card")).toContain('name = "release-check"\n');
    write("out/skill.card", `\uFEFF${read("out/skill.card").replaceAll("\n", "\r\n")}`);
    const [{ document }] = plugged("convert out --to skillpact --json").lines;
    expect(document).toEqual(json("release-check/skill.contract.json"));
    write("out/skill.card", "name = {\n");
    expect(codesOf(plugged("validate out --json").lines[0])).toEqual(["SYNTAX"]);
  });

  test("one that includes SKILL.md is read and written with it", () => {
    const { plugged, files, read, path } = variant("includes: [kit.includedSkillMd]");
    passes(plugged("convert release-check --to variant --out out/release-check/"));
    expect(files("out/release-check")).toEqual(["SKILL.md", "toolcard.yaml"]);
    const [{ from, companions }] = plugged("convert out --to skillpact --json").lines;
    expect([from, companions["SKILL.md"]]).toEqual(["variant", read("release-check/SKILL.md")]);
    renameSync(path("out/release-check/SKILL.md"), path("moved.md"));
    expect(codesOf(plugged("validate out --json").lines[0])).toContain("SKILL_MD_MISSING");
  });

  test.each([
    ["check() {}", /`check` of the format "variant" must return a list/],
    ["async read() {}", /`read` .* must return its result, not a promise/],
    ["read: () => ({ skill: {} })", /`read` .* must return "tool" or "instructions" as `skill.kind`, which is missing/],
  ])("one with %s is named, with what it owes", (fields, words) => {
    const { plugged } = variant(fields);
    const said = ["convert release-check --to variant --out card/", "validate card"].map((line) => plugged(line).said);
    expect(said.join()).toMatch(words);
    expect(said.join()).not.toContain("INTERNAL");
  });

  test("one that throws is named, with its function", () => {
    const { status, said } = variant('write() { throw new Error("no ink"); }').plugged(
      "convert release-check --to variant",
    );
    expect([status, said]).toEqual([1, expect.stringMatching(/`write` of the format "variant" failed: .*no ink/)]);
  });
});

test.each([
  ["is missing", undefined, /bad\.js.*cannot load it/],
  ["does not parse", "export default {", /bad\.js.*cannot load it/],
  ["throws", 'throw new Error("no licence");', /bad\.js.*no licence/],
  ["adds nothing", "export default {};", /bad\.js.*neither `formats` nor `migrations`/],
  ["has no list", "export default { formats: 7 };", /PLUGIN/],
  ["has half a format", 'export default { formats: [{ name: "half" }] };', /"half" lacks `label`/],
  ["has an empty step", "export default { migrations: [{}] };", /step 1 has neither/],
  ["has a step that throws", "export default { migrations: [{ changes: (c) => c.a.b }] };", /step 1 failed/],
  ["has a step that gives no list", "export default { migrations: [{ changes: (c) => c }] };", /step 1.*list/],
])("a plug-in that %s gets a clear error", (_, code, words) => {
  const { status, said } = userFolder("bad.js", code ? { "bad.js": code } : {}).plugged("migrate release-check");
  expect([status, said]).toEqual([1, expect.stringMatching(words)]);
  expect(said).not.toMatch(/^\s+at |INTERNAL/m);
});

test("no file beside a skill is loaded as code", () => {
  const code = 'require("node:fs").writeFileSync(__dirname + "/ran", ""); module.exports = { formats: [] };';
  const names = ["plugin.js", "index.js", "skillshift.config.js", ".prettierrc.cjs", "prettier.config.js"];
  const { skill, path, write } = folderOf({
    "skill.json": v1(),
    ...Object.fromEntries(names.map((name) => [name, code])),
  });
  for (const line of ["convert . --to mcp", "validate .", "types .", "formats"]) passes(skill(line));
  write("skillshift.yaml", "plugin: ./plugin.js\nplugins: [./plugin.js]\n");
  skill("convert . --to mcp");
  expect(existsSync(path("ran"))).toBe(false);
  passes(skill("formats --plugin plugin.js"));
  expect(existsSync(path("ran"))).toBe(true);
});
