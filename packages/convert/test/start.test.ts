import { expect, test } from "vitest";
import { richContract, skillFiles } from "../../core/test/samples.js";
import { folderOf, run, SKILL } from "./support.js";

const WATCH = `
  const vm = require("node:vm");
  vm.Script = class extends vm.Script {
    constructor(code, options) {
      super(code, options);
      console.error(options.filename.replace(/.*[\\\\/]/, ""), this.cachedDataRejected ? "compiled" : "cached");
    }
  };`;

/** A line for each file of the bundle that a run loads. */
function loadedBy(line) {
  const folder = folderOf({ ...skillFiles(richContract(), "weather"), "watch.cjs": WATCH });
  const args = ["--require", "./watch.cjs", SKILL, ...line.split(" ")];
  return run(process.execPath, args, { cwd: folder.path() }).stderr.match(/^\S+\.cjs \w+$/gm);
}

test.each(["convert weather --to v1", "convert weather --to cursor", "validate weather", "migrate weather"])(
  "`%s` starts from the code cache, and does not load what reads scripts",
  (line) => {
    const loaded = loadedBy(line);
    expect(loaded.filter((file) => !file.endsWith(" cached") || file.startsWith("evidence"))).toEqual([]);
  },
);

test("a command that reads scripts loads that part from its cache too", () => {
  expect(loadedBy("inspect weather")).toContain("evidence.cjs cached");
});
