import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf } from "../packages/convert/test/support.js";
import { FORMAT_NAMES } from "../packages/core/src/formats/index.js";
import { CORPUS, corpusFiles, hasCorpus } from "./support.js";

const stateOf = (path) =>
  existsSync(path) && { bytes: readFileSync(path, "base64"), isExecutable: (statSync(path).mode & 0o100) !== 0 };

describe.runIf(hasCorpus())("real skills with scripts", () => {
  test.each(FORMAT_NAMES)("--with-files to %s gives each a folder with all its files, byte for byte", (to) => {
    const [folder, root] = [folderOf(), join(CORPUS, "scripted")];
    const skills = corpusFiles("scripted", "SKILL.md").map((file) => dirname(file));
    const line = ["convert", root, "--to", to, "--with-files", "--out", "out"];
    expect(skills.length).toBeGreaterThan(0);
    expect(folder.skill(line).status).toBe(0);

    const paths = skills.flatMap((dir) => readdirSync(dir, { recursive: true }).map((name) => join(dir, name)));
    for (const file of paths.filter((path) => statSync(path).isFile()))
      expect(stateOf(folder.path("out", relative(root, file))), file).toEqual(stateOf(file));
    expect(folder.skill([...line, "--check"]).status).toBe(0);
  });
});
