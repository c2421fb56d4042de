import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { richContract, skillFiles, skillMd, v1 } from "../../core/test/samples.js";
import { convertFiles } from "../dist/index.js";
import { codesOf, folderOf, hasSandbox, run, SKILL } from "./support.js";

const sources = ({ lines }) => lines.map(({ source }) => source);
const many = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`in/s${i}/skill.json`, v1({ name: `s${i}` })]));

test("a search enters hidden folders, skips others' files, and finds no skill twice", () => {
  const folder = folderOf({
    ".agents/skills/a/SKILL.md": skillMd("", "a"),
    ".agents/skills/a/dist/a/SKILL.md": skillMd("", "a"),
    ".claude/settings.json": {},
    ".git/x/SKILL.md": skillMd(),
    "node_modules/x/SKILL.md": skillMd(),
    "editor/tools.json": { hammer: true },
    "loose/old.v1.json": v1(),
  });
  symlinkSync("../.agents/skills", folder.path(".claude/skills"));
  symlinkSync("..", folder.path("loose/loop"));
  expect(sources(folder.skill("validate --json"))).toEqual([".agents/skills/a", "loose/old.v1.json"]);
  expect(sources(folder.skill("validate --json .*/skills/? loose loose/*.json"))).toEqual([
    ".agents/skills/a",
    "loose/old.v1.json",
  ]);
});

test.each(["validate", "migrate", "convert --to v1", "validate gone", "validate *.gone"])(
  "`skill %s` fails when it finds nothing",
  (line) => {
    expect(folderOf({ "notes.txt": "" }).skill(line)).toMatchObject({
      status: 1,
      said: expect.stringContaining("NOT_FOUND"),
    });
  },
);

test("--out mirrors the tree, one bad skill stops no other, and the summary ranks the losses", () => {
  const folder = folderOf({
    ...skillFiles(richContract(), "in/a/weather"),
    "in/b/skill.json": "{",
    "in/c/SKILL.md": skillMd("", "c"),
    "in/d.v1.json": v1(),
  });
  const { status, stdout } = folder.skill("convert in --to aisa --out in/out");
  expect([status, folder.files("in/out")]).toEqual([
    1,
    ["a/weather/skill-manifest.json", "c/skill-manifest.json", "d/skill-manifest.json"],
  ]);
  expect(stdout).toMatch(/Commonest losses.*\n +3 +assumed +\/module\n.*3 outputs converted, 1 skill failed/s);
  expect(folder.skill("convert in --to aisa --out in/out --json --fail-on any")).toMatchObject({
    status: 1,
    lines: { length: 4 },
  });
});

test("two outputs never land on one path unnoticed, even with --force", () => {
  const folder = folderOf({ "a.v1.json": v1({ name: "first" }), "b.v1.json": v1({ name: "second" }) });
  expect(folder.skill("convert --to aisa --write --force --json").lines.map((line) => codesOf(line))).toEqual([
    [],
    ["OUTPUT_CLASH"],
  ]);
  expect(folder.json("skill-manifest.json").skill_key).toBe("first");
});

test("a failed write leaves every file of that skill as it was", () => {
  const folder = folderOf({ "skill.json": v1(), "out/skill-manifest.json": "old", "out/tools.json/keep": "" });
  expect(folder.skill("convert skill.json --to aisa,mcp --out out --force")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cannot write it"),
  });
  expect([folder.files("out"), folder.read("out/skill-manifest.json")]).toEqual([
    ["skill-manifest.json", "tools.json/keep"],
    "old",
  ]);
});

test.runIf(hasSandbox).each([
  ["a read-only folder", (out) => ["--ro-bind", out, out], /read-only file system/],
  ["a full disk", (out) => ["--size", "4096", "--tmpfs", out], /no space left/],
])("%s is a clear error", (_, mount, message) => {
  const folder = folderOf({ "skill.json": v1(), "out/keep": "" });
  const command = [process.execPath, SKILL, "convert", "skill.json", "--to", "aisa,mcp", "--out", "out"];
  const { status, stderr } = run("bwrap", ["--dev-bind", "/", "/", ...mount(folder.path("out")), ...command], {
    cwd: folder.path(),
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toContain("    at ");
});

test.runIf(existsSync("/dev/full"))("a full standard output is a clear error", () => {
  const { status, stderr } = folderOf({ "skill.json": v1() }).skill("convert --to aisa", {
    stdio: ["ignore", openSync("/dev/full", "w"), "pipe"],
  });
  expect([status, stderr]).toEqual([1, "standard output: error FILE_ERROR cannot write it: no space left on device\n"]);
});

/** Starts a batch, and does something to it once its first result is out. */
async function interrupted(folder, line, interrupt) {
  const child = spawn(process.execPath, [SKILL, ...line.split(" ")], { cwd: folder.path() });
  const stderr = child.stderr.toArray();
  await once(child.stdout, "readable");
  interrupt(child);
  child.stdout.resume();
  const [status] = await once(child, "exit");
  return { status, stderr: (await stderr).join("") };
}

test.each([
  ["SIGKILL", null],
  ["SIGINT", 130],
])("a batch ended by %s leaves no torn file, and a rerun finishes it", async (signal, expected) => {
  const folder = folderOf(many(600));
  const line = "convert in --to aisa --out out --json";
  expect((await interrupted(folder, line, (child) => child.kill(signal))).status).toBe(expected);
  for (const file of folder.files("out").filter((name) => name.endsWith(".json")))
    expect(folder.json(`out/${file}`).version).toBe(1);

  folder.write("out/s99/.skill-manifest.json.skillshift-tmp", "torn");
  expect([folder.skill(line).status, folder.files("out").length]).toEqual([0, 600]);
});

test("a closed pipe ends the output, and not the work or its verdict", async () => {
  const folder = folderOf(many(600));
  const closed = (line) => interrupted(folder, line, (child) => child.stdout.destroy());
  expect(await closed("convert in --to aisa --out out --json")).toEqual({ status: 0, stderr: "" });
  expect(folder.files("out").length).toBe(600);

  folder.write("in/zz/skill.json", "{");
  expect(await closed("convert in --to aisa --json")).toEqual({ status: 1, stderr: "" });
});

test("what --split wrote is found again, but never as a skill inside its own source", () => {
  const folder = folderOf(skillFiles(richContract()));
  for (const place of ["--write", "--out parts"]) folder.skill(`convert weather --to v1 --split ${place}`);
  expect(sources(folder.skill("validate --json"))).toEqual([
    "parts/look-up.skill.json",
    "parts/save.skill.json",
    "weather",
  ]);
});

test("the library holds its options to the rules of the flags", async () => {
  const inputs = [folderOf({ "skill.json": v1() }).path()];
  expect(await convertFiles(inputs, { to: "mcp", failOn: ["any"] })).toMatchObject([{ ok: false }]);
  await expect(convertFiles(inputs, { to: "mcp", failOn: ["widen"] })).rejects.toThrow(/did you mean `widened`/);
  await expect(convertFiles("skills", { to: "mcp" })).rejects.toThrow(/list of paths/);
});

test("with several targets, a skill fails once, and each of its warnings is shown once", () => {
  const folder = folderOf({
    ...skillFiles(richContract(), "in/weather"),
    "in/broken/skill.json": "{",
    "in/short/skill.json": v1({ description: "Short." }),
  });
  const { said } = folder.skill("convert in --to mcp,aisa --out out --fail-on undeclared");
  expect(said).toContain("2 outputs converted, 1 skill failed, 1 skill stopped by --fail-on.");
  expect(said.match(/DESCRIPTION_LENGTH/g)).toHaveLength(1);
});

test("when one target is refused, the report names every file that was not written", () => {
  const folder = folderOf({ "in/skill.json": v1(), "out/tools.json": "mine" });
  const { said } = folder.skill("convert in --to aisa,mcp --out out");
  expect(said).toMatch(/Not written: out.skill-manifest\.json.*FILE_EXISTS.*Not written: out.tools\.json/s);
  expect(folder.files("out")).toEqual(["tools.json"]);
});
