// A generated project in a test's folder. Each template's dependencies are installed once, and shared.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { folderOf, hasSandbox, run } from "../../packages/convert/test/support.js";

export const DESCRIPTION = 'Says "hi": then #stops */ {{x}} `a` $(b) 🎉';

const INSTALLED = mkdtempSync(join(tmpdir(), "skillshift-installed-"));
afterAll(() => rmSync(INSTALLED, { recursive: true, force: true }));

export function succeeds({ status, said }) {
  expect(status, said).toBe(0);
  return said;
}

function install(template, dir) {
  const modules = join(INSTALLED, template, "node_modules");
  if (!existsSync(modules)) {
    succeeds(run("npm", ["install", "--no-audit", "--no-fund"], { cwd: dir }));
    mkdirSync(join(INSTALLED, template));
    renameSync(join(dir, "node_modules"), modules);
  }
  symlinkSync(modules, join(dir, "node_modules"));
}

/** Ways to edit the project `demo` in a folder. */
export function editsIn(folder) {
  return {
    replace: (file, text, by) => folder.write(`demo/${file}`, folder.read(`demo/${file}`).replaceAll(text, by)),
    editContract(edit) {
      const contract = folder.json("demo/skill.contract.json");
      edit(contract);
      folder.write("demo/skill.contract.json", contract);
    },
  };
}

export function project(template, flags = ["--also", "v1"]) {
  const folder = folderOf();
  succeeds(folder.create(["demo", "--template", template, "--description", DESCRIPTION, ...flags]));
  const cwd = folder.path("demo");
  const inside = (program, ...args) => run(program, args, { cwd });
  const isNode = folder.files("demo").includes("package.json");
  if (isNode) install(template, cwd);
  const built = isNode ? "demo/dist/demo" : "demo";
  const [program, script] = isNode ? ["node", "scripts/run.mjs"] : ["python3", "scripts/run.py"];
  return {
    folder,
    inside,
    isNode,
    built,
    ...editsIn(folder),
    /** Brings all that follows from the contract up to date, and builds. */
    sync() {
      if (!isNode) return void succeeds(folder.skill("sync demo"));
      succeeds(inside("npm", "run", "sync"));
      succeeds(inside("npm", "run", "build"));
    },
    runTests: () => (isNode ? inside("npm", "test") : inside("python3", "-m", "unittest")),
    call: (args, input = "") => run(program, [folder.path(built, script), ...args], { cwd: folder.path(), input }),
    skillTest: (more = [], options = {}) =>
      folder.skill(["test", built, "--json", ...(hasSandbox ? [] : ["--no-sandbox"]), ...more], options).lines[0],
  };
}
