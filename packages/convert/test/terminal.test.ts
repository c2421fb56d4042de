import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { folderOf, run, SKILL } from "./support.js";

test("a result far larger than a pipe arrives whole", async () => {
  const body = "Water the moss, and then wait.\n".repeat(40_000);
  const folder = folderOf({ "moss/SKILL.md": `---\nname: moss\ndescription: Grows.\n---\n${body}` });
  const child = spawn(process.execPath, [SKILL, "convert", "moss", "--to", "skill-md"], { cwd: folder.path() });
  const printed = (await child.stdout.toArray()).join("");
  expect(printed.endsWith(body)).toBe(true);
});

test("it arrives whole also through a non-blocking pipe whose reader is slow", async () => {
  const body = "Water the moss, and then wait.\n".repeat(40_000);
  const folder = folderOf({
    "moss/SKILL.md": `---\nname: moss\ndescription: Grows.\n---\n${body}`,
    // Opening Node's stream is what makes a pipe non-blocking.
    "open.cjs": "process.stdout;",
  });
  const args = ["--require", "./open.cjs", SKILL, "convert", "moss", "--to", "skill-md"];
  const child = spawn(process.execPath, args, { cwd: folder.path() });
  await once(child.stdout, "readable");
  await setTimeout(200);
  const printed = (await child.stdout.toArray()).join("");
  expect(printed.endsWith(body)).toBe(true);
});

test.skipIf(process.platform === "win32")("output that fits its file only in part is a clear error", () => {
  const folder = folderOf({ "moss/SKILL.md": `---\nname: moss\ndescription: Grows.\n---\n${"Wait.\n".repeat(2000)}` });
  const line = 'trap "" XFSZ; ulimit -f 1; "$0" "$1" convert moss --to skill-md > cut.md';
  const { status, stderr } = run("sh", ["-c", line, process.execPath, SKILL], { cwd: folder.path() });
  expect([status, stderr]).toEqual([1, "standard output: error FILE_ERROR cannot write it: file too large\n"]);
});
