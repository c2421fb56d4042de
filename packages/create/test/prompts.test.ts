import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { CREATE_SKILL, cleanEnv, folderOf } from "../../convert/test/support.js";

const [ENTER, DOWN, CTRL_C] = ["\r", "\u001b[B", "\u0003"];

// Pipes that say they are a terminal.
const AS_TERMINAL = `process.stdin.isTTY = process.stdout.isTTY = true;
require("node:fs").Stats.prototype.isCharacterDevice = () => true;`;

/** Runs the built command, and types each answer once its cue has appeared. */
async function converse(folder, args, script) {
  folder.write("terminal.cjs", AS_TERMINAL);
  const child = spawn(process.execPath, ["--require", "./terminal.cjs", CREATE_SKILL, ...args], {
    cwd: folder.path(),
    env: cleanEnv(),
  });
  onTestFinished(() => void child.kill());
  const exit = once(child, "exit");
  let screen = "";
  child.stdout.on("data", (text) => {
    screen += text;
  });
  for (const [cue, keys] of script) {
    await expect.poll(() => screen, { timeout: 20_000 }).toContain(cue);
    screen = "";
    child.stdin.write(keys);
  }
  return (await exit)[0];
}

test("every question is asked, and a bad answer is asked again at once", async () => {
  const folder = folderOf();
  const status = await converse(
    folder,
    [],
    [
      ["Name", `Bad Name${ENTER}`],
      ["try bad-name", `${"\u007f".repeat(8)}notes${ENTER}`],
      ["Description", `Takes notes.${ENTER}`],
      ["Template", DOWN],
      ["ts-mcp", DOWN],
      ["python", ENTER],
      ["What may it do", " "],
      ["read files", ENTER],
      ["Paths that it reads", `../up${ENTER}`],
      ["segment", `${"\u007f".repeat(5)}$WORKDIR/**${ENTER}`],
      ["Licence", ENTER],
    ],
  );
  expect([status, folder.files("notes")]).toEqual([0, expect.arrayContaining(["scripts/handlers.py"])]);
  expect(folder.json("notes/skill.contract.json")).toMatchObject({
    skill: { name: "notes", license: "MIT" },
    permissions: { read: { scope: ["$WORKDIR/**"] } },
  });
});

test("Ctrl-C exits 130, and leaves nothing", async () => {
  const folder = folderOf();
  expect([
    await converse(
      folder,
      ["notes"],
      [
        ["Name", ENTER],
        ["Description", CTRL_C],
      ],
    ),
    folder.files(),
  ]).toEqual([130, ["terminal.cjs"]]);
});

test.each([
  [ENTER, 1, 1],
  [`y${ENTER}`, 0, 5],
])("a folder that is not empty is written into only after a yes (%j)", async (answer, status, count) => {
  const folder = folderOf({ "notes/mine.txt": "" });
  const flags = "notes --name notes --description a --template instructions --permission read --license MIT".split(" ");
  expect([await converse(folder, flags, [["not empty", answer]]), folder.files("notes").length]).toEqual([
    status,
    count,
  ]);
});
