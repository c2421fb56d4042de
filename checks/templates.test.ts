// Generates real projects, and installs their dependencies from the registry.
import { cpSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { codesOf, folderOf, hasSandbox, ROOT, run } from "../packages/convert/test/support.js";
import { CORPUS, hasCorpus, hasTool, reference } from "./support.js";

const TEMPLATES = readdirSync(join(ROOT, "templates")).filter((name) => !name.startsWith("_"));
const DESCRIPTION = 'Says "hi": then #stops */ {{x}} `a` $(b) 🎉';

function succeeds({ status, said }) {
  expect(status, said).toBe(0);
  return said;
}

function project(template) {
  const folder = folderOf();
  succeeds(folder.create(["demo", "--template", template, "--description", DESCRIPTION, "--also", "v1"]));
  const inside = (program, ...args) => run(program, args, { cwd: folder.path("demo") });
  const isNode = folder.files("demo").includes("package.json");
  if (isNode) succeeds(inside("npm", "install", "--no-audit", "--no-fund"));
  const replace = (file, text, by) => folder.write(`demo/${file}`, folder.read(`demo/${file}`).replaceAll(text, by));
  return {
    folder,
    inside,
    isNode,
    replace,
    runTests: () => (isNode ? inside("npm", "test") : inside("python3", "-m", "unittest")),
  };
}

describe.each(TEMPLATES)("the template %s", (template) => {
  test.runIf(hasTool("skillpact"))("is valid for the reference", () => {
    const folder = folderOf();
    succeeds(folder.create(["demo", "--template", template, "--description", DESCRIPTION]));
    expect(codesOf(reference([["validate", folder.path("demo")]])[0])).toEqual([]);
  });

  test("passes skill inspect before it is built, and uses nothing with unknown effects", () => {
    const folder = folderOf();
    succeeds(folder.create(["demo", "--template", template, "--description", DESCRIPTION]));
    expect(succeeds(folder.skill("inspect demo"))).not.toContain("does not know the effects");
  });

  if (template === "instructions") return;
  test("passes its own tests and reaches L3, until its handler breaks", () => {
    const { folder, isNode, replace, runTests } = project(template);
    succeeds(runTests());
    for (const path of isNode ? ["demo", "demo/dist/demo"] : ["demo"]) succeeds(folder.skill(["inspect", path]));

    // The copy has no node_modules in any folder above it.
    const install = () =>
      cpSync(folder.path(isNode ? "demo/dist/demo" : "demo"), folder.path("installed/demo"), { recursive: true });
    const skillTest = (...more) =>
      folder.skill(["test", "installed/demo", ...(hasSandbox ? [] : ["--no-sandbox"]), ...more]);
    install();
    const key = folder.skill("keygen key.pem").stdout.trim();
    for (const line of ["hash installed/demo", "sign installed/demo --key key.pem"]) succeeds(folder.skill(line));
    expect(skillTest("--trusted-key", key, "--json").lines[0]).toMatchObject({
      ok: true,
      level: hasSandbox ? "L3" : "L1",
    });

    if (isNode) replace("src/handlers.ts", "words.length", "words.length + 1");
    else replace("scripts/handlers.py", "len(words)", "len(words) + 1");
    expect(runTests().status).toBe(1);
    install();
    expect(skillTest()).toMatchObject({ status: 1, stdout: expect.stringMatching(/- +"words": 6\n +\+ +"words": 7/) });
  });
});

test("a changed schema makes the types stale, and new types make the old handler fail to compile", () => {
  const { folder, inside, replace, runTests } = project("ts-cli");
  replace("skill.contract.json", /"text"(?=: \{|\n)/g, '"body"');
  expect(runTests()).toMatchObject({ status: 1, said: expect.stringContaining("npm run sync") });
  succeeds(inside("npm", "run", "types"));
  expect(inside("npm", "run", "sync")).toMatchObject({ status: 1, said: expect.stringContaining("skill sync") });
  succeeds(folder.skill("sync demo"));
  expect(inside("npm", "run", "build").said).toMatch(/handlers\.ts.*'text'/);
});

test.runIf(hasCorpus())("projects made from the corpus compile, and say that their handlers are to be written", () => {
  const { folder } = project("ts-mcp");
  for (const [i, file] of [
    "manifests/web-search.v1.json",
    "manifests/product-setup.aisa.json",
    "contracts/imagemagick-skill.excerpt.contract.json",
  ].entries()) {
    expect(
      succeeds(folder.create([`made-${i}`, "--from", join(CORPUS, file), "--template", "ts-mcp", "--confirm"])),
    ).toContain("still to be written");
    symlinkSync(folder.path("demo/node_modules"), folder.path(`made-${i}/node_modules`));
    succeeds(run("npm", ["run", "build"], { cwd: folder.path(`made-${i}`) }));
    succeeds(run("npm", ["run", "types", "--", "--check"], { cwd: folder.path(`made-${i}`) }));
    succeeds(folder.skill(`validate made-${i}`));
    expect(run("npm", ["test"], { cwd: folder.path(`made-${i}`) })).toMatchObject({
      status: 1,
      said: expect.stringContaining("still to be written"),
    });
  }
});
