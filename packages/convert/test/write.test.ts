import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs, { chmodSync, existsSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { hostname } from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { compareFile } from "../src/files/planned-file.js";
import { writeFiles } from "../src/files/write.js";
import { folderOf, SKILL } from "./support.js";

const modeOf = (path) => statSync(path).mode & 0o700;

function refusalOf(files) {
  try {
    writeFiles(files);
  } catch (thrown) {
    return thrown.findings[0];
  }
}

/** Runs `meanwhile` once, just after the first call of an fs function: the moment for another run to act. */
function after(name, meanwhile) {
  const real = fs[name];
  const restore = () => {
    spy.mockRestore();
    syncBuiltinESMExports();
  };
  const spy = vi.spyOn(fs, name).mockImplementation((...args) => {
    restore();
    const result = real(...args);
    meanwhile();
    return result;
  });
  syncBuiltinESMExports();
  onTestFinished(restore);
}

/** A plan with a file that fails only when it is put in place, as by then a folder has its name. */
const failingLate = (folder, ...first) =>
  [...first, "out/clash", "out/clash/inner"].map((name) => ({ path: folder.path(name), content: "mine" }));

test("a late failure puts everything back", () => {
  const folder = folderOf({ "out/old": "old" });
  expect(refusalOf(failingLate(folder, "out/old", "out/a/b/new"))).toMatchObject({ code: "FILE_ERROR" });
  expect([fs.readdirSync(folder.path("out")), folder.read("out/old")]).toEqual([["old"], "old"]);
});

test("a rollback leaves what another run wrote meanwhile, in its folders and over its files", () => {
  const folder = folderOf();
  const theirs = ["out/a/both", "out/a/theirs"];
  after("renameSync", () => writeFiles(theirs.map((name) => ({ path: folder.path(name), content: "theirs" }))));
  expect(refusalOf(failingLate(folder, "out/a/both", "out/a/mine"))).toMatchObject({ code: "FILE_ERROR" });
  expect(folder.files().map((name) => [name, folder.read(name)])).toEqual(theirs.map((name) => [name, "theirs"]));
});

test("a folder that another run's rollback takes away is made again", () => {
  const folder = folderOf();
  const takeAway = vi.fn(() => fs.rmdirSync(folder.path("out")));
  after("mkdirSync", takeAway);
  writeFiles([{ path: folder.path("out/file"), content: "whole" }]);
  expect([takeAway.mock.calls.length, folder.read("out/file")]).toEqual([1, "whole"]);
});

test("runs at once into one folder all succeed, and leave whole files only", async () => {
  const names = Array.from({ length: 80 }, (_, i) => `moss-${i}`);
  const folder = folderOf(
    Object.fromEntries(names.map((name) => [`in/${name}/SKILL.md`, `---\nname: ${name}\ndescription: Grows.\n---\n`])),
  );
  const args = [SKILL, ..."convert in --to aisa --out out --force".split(" ")];
  const runs = [1, 2, 3].map(() =>
    once(spawn(process.execPath, args, { cwd: folder.path(), stdio: "ignore" }), "exit"),
  );
  expect((await Promise.all(runs)).map(([status]) => status)).toEqual([0, 0, 0]);
  expect(folder.files("out").map((file) => folder.json(`out/${file}`).version)).toEqual(names.map(() => 1));
});

test("an ended run's temporary file is taken away, and never a live run's or another machine's", () => {
  const machine = hostname().replace(/\W/g, "");
  const ended = spawnSync(process.execPath, ["-e", "0"]).pid;
  const kept = [`.${machine}-${process.ppid}-a.skillshift-tmp`, `.not${machine}-${ended}-a.skillshift-tmp`];
  const left = [...kept, `.${machine}-${ended}-a.skillshift-tmp`];
  const folder = folderOf(Object.fromEntries(left.map((name) => [name, "torn"])));
  writeFiles([{ path: folder.path("file"), content: "" }]);
  expect(folder.files()).toEqual([...kept, "file"].sort());
});

test.each([
  ["a file", "out/link", "../private/notes", "out/link"],
  ["nothing yet", "out/link", "../private/new", "out/link"],
  ["a folder", "out/link", "../private", "out/link/notes"],
  ["a folder that is not there", "out/link", "../elsewhere/deep", "out/link/a/b"],
])("a link out of the folder to %s is refused, and nothing changes", (_, link, destination, file) => {
  const folder = folderOf({ "private/notes": "secret", "out/first": "old" });
  symlinkSync(destination, folder.path(link));
  const plan = ["out/first", file].map((name) => ({
    path: folder.path(name),
    within: folder.path("out"),
    content: "",
  }));
  expect(refusalOf(plan)).toMatchObject({
    code: "FILE_ERROR",
    message: expect.stringContaining(`${folder.path(link)} is a link`),
    hint: expect.any(String),
  });
  expect([folder.read("out/first"), folder.read("private/notes")]).toEqual(["old", "secret"]);
  expect([existsSync(folder.path("private/new")), existsSync(folder.path("elsewhere"))]).toEqual([false, false]);
});

test("links that stay inside are written through, also in a folder that is itself a link", () => {
  const folder = folderOf({ "real/there": "old" });
  symlinkSync("real", folder.path("out"));
  for (const name of ["there", "absent"]) {
    symlinkSync(name, folder.path(`real/to-${name}`));
    writeFiles([{ path: folder.path(`out/to-${name}`), content: "new" }]);
    const isLink = lstatSync(folder.path(`real/to-${name}`)).isSymbolicLink();
    expect([folder.read(`real/${name}`), isLink]).toEqual(["new", true]);
  }
});

test("a copy has its source's bytes and executable bit, and can be written by its owner", () => {
  const bytes = Buffer.from(Array.from({ length: 200_000 }, (_, i) => i % 251));
  const folder = folderOf({ tool: bytes });
  const copy = { path: folder.path("out/tool"), copyOf: folder.path("tool") };
  expect(compareFile(copy)).toBe("missing");
  for (const mode of [0o555, 0o444, 0o755]) {
    chmodSync(copy.copyOf, mode);
    expect(compareFile(copy)).not.toBe("same");
    writeFiles([copy]);
    expect([compareFile(copy), modeOf(copy.path)]).toEqual(["same", (mode & 0o700) | 0o200]);
  }
  expect(readFileSync(copy.path).equals(bytes)).toBe(true);
  folder.write("out/tool", Buffer.from(bytes).fill(255, 199_999));
  expect(compareFile(copy)).toBe("different");
  expect(refusalOf([{ ...copy, copyOf: folder.path("gone") }])).toMatchObject({ file: folder.path("gone") });
});

test("line ends count for bytes, and not for text", () => {
  const path = folderOf({ file: "a\r\n" }).path("file");
  const states = ["a\n", Buffer.from("a\n"), Buffer.from("a\r\n")].map((content) => compareFile({ path, content }));
  expect(states).toEqual(["same", "different", "same"]);
  const script = { path, content: Buffer.from("a\r\n"), mode: 0o755 };
  expect(compareFile(script)).toBe("different");
  writeFiles([script]);
  expect(compareFile(script)).toBe("same");
});
