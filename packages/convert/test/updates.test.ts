// The record of installs: updating, pruning and uninstalling.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { cleanEnv, codesOf, folderOf, SKILL } from "./support.js";

const skillMd = (name, body = "Do it.") => `---\nname: ${name}\ndescription: Does a thing.\n---\n\n${body}\n`;
const INSTALL = "convert src --to codex --install";
const COPY = ".agents/skills/a";

function installed(files = {}) {
  const folder = folderOf({ "src/a/SKILL.md": skillMd("a"), "src/a/refs/old.md": "Old\n", ...files });
  expect(folder.skill(INSTALL).status).toBe(0);
  return { ...folder, remove: (path) => rmSync(folder.path(path), { recursive: true }) };
}
const errorsOf = (folder, line) => folder.skill(`${line} --json`).lines.flatMap((result) => codesOf(result, "error"));
const recorded = (folder) => Object.keys(folder.json("skillshift.lock").installs);

test("version 1 of the record is this text", () => {
  const folder = folderOf({ "src/a/SKILL.md": skillMd("a"), "src/a/B.txt": "" });
  folder.skill("convert src --to gemini,codex --install");
  const { files } = folder.json("skillshift.lock").installs[COPY];
  const stored = { lock_version: 1, installs: { [COPY]: { source: "src/a", hosts: ["codex", "gemini"], files } } };
  expect(folder.read("skillshift.lock")).toBe(`${JSON.stringify(stored, null, 2)}\n`);
  expect(Object.entries(files)).toEqual([
    ["B.txt", "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"],
    ["SKILL.md", expect.stringMatching(/^[\da-f]{64}$/)],
  ]);
});

describe("an update", () => {
  test("needs no flag, and removes what is gone, a folder for a file too", () => {
    const folder = installed({ "src/a/notes": "A file\n" });
    for (const path of ["src/a/refs", "src/a/notes"]) folder.remove(path);
    for (const path of ["src/a/refs", "src/a/notes/new.md"]) folder.write(path, "New\n");
    expect(folder.skill(`${INSTALL} --check`).status).toBe(1);
    expect(folder.skill(`${INSTALL} --json`).lines).toMatchObject([
      { ok: true, removed: [`${COPY}/notes`, `${COPY}/refs/old.md`] },
    ]);
    expect(folder.files(COPY)).toEqual(["SKILL.md", "notes/new.md", "refs"]);
    expect(folder.skill(`${INSTALL} --check`).status).toBe(0);
  });

  test("stops at an edited file, even one that is gone from the source", () => {
    const folder = installed();
    folder.write(`${COPY}/refs/old.md`, "Mine\n");
    folder.remove("src/a/refs");
    expect(folder.skill(INSTALL)).toMatchObject({
      status: 1,
      said: expect.stringMatching(/old\.md: error INSTALL_EDITED/),
    });
    expect(folder.read(`${COPY}/refs/old.md`)).toBe("Mine\n");
    folder.skill(`${INSTALL} --force`);
    expect(folder.files(COPY)).toEqual(["SKILL.md"]);
  });

  test("goes on once the edit is made in the source too", () => {
    const folder = installed();
    for (const dir of [COPY, "src/a"]) folder.write(`${dir}/refs/old.md`, "Mine\n");
    expect([errorsOf(folder, INSTALL), errorsOf(folder, "uninstall a")]).toEqual([[], []]);
  });

  test("takes a checkout's line ends for no edit, in the record too", () => {
    const folder = installed();
    for (const file of [`${COPY}/SKILL.md`, "skillshift.lock"])
      folder.write(file, folder.read(file).replaceAll("\n", "\r\n"));
    folder.write("src/a/SKILL.md", skillMd("a", "New."));
    expect(errorsOf(folder, INSTALL)).toEqual([]);
  });

  test("refuses another source's skill of the name, and names that source", () => {
    const folder = installed({ "other/a/SKILL.md": skillMd("a", "Other.") });
    const line = "convert other --to codex --install";
    expect(folder.skill(line)).toMatchObject({ status: 1, said: expect.stringContaining("installed here from src/a") });
    folder.skill(`${line} --force`);
    expect([folder.files(COPY), errorsOf(folder, INSTALL)]).toEqual([["SKILL.md"], ["INSTALL_TAKEN"]]);
  });

  test("follows a source that has moved", () => {
    const folder = installed();
    renameSync(folder.path("src"), folder.path("lib"));
    expect(errorsOf(folder, "convert lib --to codex --install")).toEqual([]);
    expect(folder.json("skillshift.lock").installs[COPY].source).toBe("lib/a");
  });

  test("adopts a copy without a record only if it is what would be written", () => {
    const folder = installed();
    const record = folder.read("skillshift.lock");
    folder.remove("skillshift.lock");
    folder.skill(INSTALL);
    expect(folder.read("skillshift.lock")).toBe(record);
    folder.remove("skillshift.lock");
    folder.write("src/a/SKILL.md", skillMd("a", "New."));
    expect([errorsOf(folder, INSTALL), existsSync(folder.path("skillshift.lock"))]).toEqual([["FILE_EXISTS"], false]);
  });

  test("for one host keeps a shared copy right for the other", () => {
    const folder = folderOf({ "src/a/SKILL.md": skillMd("My Skill") });
    folder.skill("convert src --to codex,cursor --install");
    folder.write("src/a/SKILL.md", skillMd("My Skill", "New."));
    expect(folder.skill(INSTALL).status).toBe(0);
    expect(folder.skill("validate .agents --host cursor").status).toBe(0);
  });
});

describe("variants", () => {
  const variants = (dir) => ({
    [`${dir}.claude/skills/a/SKILL.md`]: skillMd("a", "Claude."),
    [`${dir}.cursor/skills/a/SKILL.md`]: skillMd("a", "Cursor."),
  });

  test.each([
    ["cursor", ".cursor", "Cursor."],
    ["claude-code", ".claude", "Claude."],
    ["gemini", ".gemini", "General."],
  ])("%s gets the one written for it, or else the general one", (host, dir, body) => {
    const folder = folderOf({ ...variants("kit/"), "kit/skills/a/SKILL.md": skillMd("a", "General.") });
    for (const _ of [1, 2]) expect(folder.skill(`convert kit --to ${host} --install`).status).toBe(0);
    expect(folder.read(`${dir}/skills/a/SKILL.md`)).toContain(body);
  });

  test("a skill that lies in its host's folder is not recorded, so nothing removes it", () => {
    const folder = folderOf(variants(""));
    expect(folder.skill("convert --to cursor --install").status).toBe(0);
    expect([errorsOf(folder, "uninstall a --scope project"), folder.files()]).toEqual([
      ["NOT_INSTALLED"],
      Object.keys(variants("")),
    ]);
  });
});

describe("an original is never taken for a copy", () => {
  test("where a link takes the place of the copies", () => {
    const folder = installed();
    folder.remove(".agents/skills");
    symlinkSync("../src", folder.path(".agents/skills"));
    expect([errorsOf(folder, "uninstall a --scope project"), errorsOf(folder, INSTALL)]).toEqual([
      ["NOT_INSTALLED"],
      [],
    ]);
    expect(folder.files("src")).toHaveLength(2);
  });

  test("where its copy is installed back", () => {
    const folder = folderOf({ ".claude/skills/a/SKILL.md": skillMd("a") });
    for (const line of [
      "convert .claude --to codex --install",
      "convert .agents --to claude-code --install",
      "uninstall a",
    ])
      expect(folder.skill(line).status).toBe(0);
    expect(folder.files()).toEqual([".claude/skills/a/SKILL.md"]);
  });

  test("where a copy serves as the source, once its own is gone", () => {
    const folder = installed();
    folder.remove("src");
    folder.skill(`convert ${COPY} --to claude-code --install`);
    for (const _ of [1, 2]) expect(folder.skill("convert --to codex,claude-code --install --prune").status).toBe(0);
    expect([folder.files(COPY).length, recorded(folder)]).toEqual([2, [".claude/skills/a"]]);
  });
});

describe("--prune", () => {
  test.each(["src", ".", "src/*"])("with %s removes what is gone or renamed there, and nothing else", (input) => {
    const folder = installed({
      "src/b/SKILL.md": skillMd("b"),
      "src/c/SKILL.md": skillMd("c"),
      "src/d/SKILL.md": skillMd("d"),
    });
    const far = folderOf({ "e/SKILL.md": skillMd("e") });
    folder.skill(["convert", far.path(), "--to", "codex", "--install"]);
    rmSync(far.path("e"), { recursive: true });
    folder.remove("src/a");
    folder.write("src/b/SKILL.md", skillMd("b2"));
    folder.write("src/c/SKILL.md", "Broken, and not gone.");
    const line = `convert ${input} --to codex --install`;
    folder.skill(line);
    expect(existsSync(folder.path(COPY))).toBe(true);
    expect(folder.skill(`${line} --prune`).said).toContain(`Removed: ${COPY} (2 files)`);
    expect(readdirSync(folder.path(".agents/skills")).sort()).toEqual(["b2", "c", "d", "e"]);
    expect(recorded(folder)).toHaveLength(4);
  });

  test("removes the last skill, after --check has named it", () => {
    const folder = installed();
    folder.remove("src/a");
    expect(errorsOf(folder, `${INSTALL} --prune --check`)).toEqual(["OUT_OF_DATE"]);
    expect([folder.skill(`${INSTALL} --prune`).status, folder.files()]).toEqual([0, []]);
  });

  test("takes an input that is missing for no empty one", () => {
    const folder = installed();
    folder.remove("src");
    expect([errorsOf(folder, `${INSTALL} --prune`), recorded(folder)]).toEqual([["NOT_FOUND"], [COPY]]);
  });
});

describe("uninstall", () => {
  test("removes every host's copy, and leaves a file that we did not write", () => {
    const folder = installed();
    folder.skill("convert src --to claude-code --install");
    folder.write(`${COPY}/refs/mine.md`, "Mine\n");
    expect(folder.skill("uninstall a")).toMatchObject({ status: 0, said: expect.stringContaining("refs/mine.md") });
    expect(folder.files().filter((file) => !file.startsWith("src"))).toEqual([`${COPY}/refs/mine.md`]);
  });

  test("leaves an edited copy whole, until --force", () => {
    const folder = installed();
    folder.write(`${COPY}/SKILL.md`, "Mine\n");
    expect([errorsOf(folder, "uninstall a"), folder.files(COPY).length]).toEqual([["INSTALL_EDITED"], 2]);
    expect([errorsOf(folder, "uninstall a --force"), existsSync(folder.path(COPY))]).toEqual([[], false]);
  });

  test("takes the project's copy before the user's, whose record lies in the configuration folder", () => {
    const [folder, home] = [installed(), folderOf()];
    const options = { env: { HOME: home.path(), XDG_CONFIG_HOME: home.path("settings") } };
    folder.skill(`${INSTALL} user`, options);
    folder.skill("uninstall a a", options);
    expect(Object.keys(home.json("settings/skillshift/skillshift.lock").installs)).toEqual([`~/${COPY}`]);
    expect([folder.skill("uninstall a", options).status, home.files()]).toEqual([0, []]);
  });
});

describe("no path in the record is trusted", () => {
  test.each([
    [
      "a file above the copy",
      (install) => ({ [COPY]: { ...install, files: { "../../../src/a/SKILL.md": install.files["SKILL.md"] } } }),
    ],
    ["a folder above the project", (install) => ({ "../a": install })],
    ["a folder that is no host's", (install) => ({ "src/a": install })],
  ])("%s", (_, forge) => {
    const folder = installed();
    folder.write("skillshift.lock", {
      lock_version: 1,
      installs: forge(folder.json("skillshift.lock").installs[COPY]),
    });
    const before = folder.files();
    expect([folder.skill("uninstall a --force --scope project").status, folder.files()]).toEqual([1, before]);
  });

  test.each(["", "/refs"])("a link in the place of the copy%s", (inner) => {
    const folder = installed();
    folder.remove(COPY + inner);
    symlinkSync(folder.path(`src/a${inner}`), folder.path(COPY + inner));
    folder.skill("uninstall a --force");
    expect(folder.files("src/a")).toEqual(["SKILL.md", "refs/old.md"]);
  });

  test.each([
    ['{ "lock_version": 2 }', "a later release"],
    ["{\n<<<<<<< ours\n", "merge conflict"],
    ["[]", "restore the file"],
  ])("the record %j stops an install before it writes", (text, words) => {
    const folder = folderOf({ "src/a/SKILL.md": skillMd("a"), "skillshift.lock": text });
    expect(folder.skill(INSTALL)).toMatchObject({ status: 1, said: expect.stringContaining(words) });
    expect([folder.files(), folder.read("skillshift.lock")]).toEqual([["skillshift.lock", "src/a/SKILL.md"], text]);
  });
});

describe("runs that meet or are stopped", () => {
  const many = (dir, count) =>
    Object.fromEntries(Array.from({ length: count }, (_, i) => [`${dir}/${dir}${i}/SKILL.md`, skillMd(dir + i)]));
  const start = (folder, input) =>
    spawn(process.execPath, [SKILL, "convert", input, "--to", "codex", "--install"], {
      cwd: folder.path(),
      env: cleanEnv(),
      stdio: "ignore",
    });
  const onDisk = (folder) => readdirSync(folder.path(".agents/skills")).map((name) => `.agents/skills/${name}`);
  const temporaries = (folder) => folder.files().filter((file) => file.endsWith("-tmp"));

  async function stopped(signal) {
    const folder = folderOf(many("a", 1500));
    mkdirSync(folder.path(".agents/skills"), { recursive: true });
    const child = start(folder, "a");
    const ended = once(child, "exit");
    while (onDisk(folder).length === 0) await setTimeout(2);
    child.kill(signal);
    await ended;
    return folder;
  }

  test("four at once are all recorded", async () => {
    const inputs = ["a", "b", "c", "d"];
    const folder = folderOf(Object.assign({}, ...inputs.map((dir) => many(dir, 40))));
    const ends = await Promise.all(inputs.map((input) => once(start(folder, input), "exit")));
    expect([ends.map(([code]) => code), recorded(folder).length, temporaries(folder)]).toEqual([[0, 0, 0, 0], 160, []]);
  });

  test.each(["SIGINT", "SIGTERM"])("after %s the record lists what is on the disk", async (signal) => {
    const folder = await stopped(signal);
    expect([recorded(folder), temporaries(folder)]).toEqual([onDisk(folder).sort(), []]);
  });

  test("the run after a killed one puts all right", async () => {
    const folder = await stopped("SIGKILL");
    expect(folder.skill("convert a --to codex --install").status).toBe(0);
    expect([recorded(folder).length, temporaries(folder)]).toEqual([1500, []]);
  });
});
