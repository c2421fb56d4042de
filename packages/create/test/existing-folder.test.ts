// create-skill --force, in a folder that has things of the user's.
import { mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { folderOf } from "../../convert/test/support.js";

test.each([
  ["src", "../elsewhere"],
  ["src", "lib"],
  ["README.md", "../elsewhere/notes.md"],
  ["SKILL.md", "../elsewhere/new.md"],
])("nothing is written where %s is a link to %s", (link, target) => {
  const folder = folderOf({ "elsewhere/notes.md": "Mine\n" });
  mkdirSync(folder.path("a/lib"), { recursive: true });
  symlinkSync(target, folder.path("a", link));
  expect(folder.create("a --yes --force")).toMatchObject({
    status: 1,
    said: expect.stringContaining(`a/${link}: error`),
  });
  expect([...new Set(folder.files("elsewhere")), ...folder.files("a/lib"), folder.read("elsewhere/notes.md")]).toEqual([
    "notes.md",
    "Mine\n",
  ]);
});

test.each([
  ["mine.csv\nnode_modules", "mine.csv\nnode_modules\ndist\n"],
  ["\uFEFFdist\r\n", "\uFEFFdist\r\nnode_modules\r\n"],
])("the .gitignore %j gets our lines, once", (before, after) => {
  const folder = folderOf({ "a/.gitignore": before });
  for (const _ of [1, 2]) folder.create("a --yes --force");
  expect(folder.read("a/.gitignore")).toBe(after);
});

test("the private files of a user's template go into no project", () => {
  const files = { "SKILL.md": "Text", ".gitignore": "*.log\n", "debug.log": "", ".env": "", "env/pyvenv.cfg": "" };
  const folder = folderOf(Object.fromEntries(Object.entries(files).map(([path, text]) => [`mine/${path}`, text])));
  folder.create("a --yes --template ./mine");
  expect(folder.files("a")).toEqual([".gitignore", "SKILL.md"]);
});
