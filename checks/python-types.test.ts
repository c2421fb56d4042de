// Holds the generated Python types, and the handlers of the Python template, to a strict type check.
import { describe, expect, test } from "vitest";
import { CASES, contractOfCases } from "../packages/convert/test/python-type-cases.js";
import { folderOf, run } from "../packages/convert/test/support.js";
import { project, succeeds } from "./generated/project.js";
import { followReadme } from "./generated/readme.js";
import { corpusFiles, hasCorpus, hasTool, toolPath } from "./support.js";

const mypy = (folder, ...files) =>
  run(toolPath("mypy"), ["--strict", "--cache-dir", folder.path(".mypy_cache"), ...files], { cwd: folder.path() });

describe.runIf(hasTool("mypy"))("under mypy --strict", () => {
  test("the types mean what the schemas mean", () => {
    const uses = Object.entries(CASES).flatMap(([name, [, good, bad]]) => [
      ...good.map((value, i) => `good_${name}_${i}: skill_types.${name}Input = ${value}`),
      // In strict mode, an ignore that is not needed is an error.
      ...bad.map((value, i) => `bad_${name}_${i}: skill_types.${name}Input = ${value}  # type: ignore`),
    ]);
    const folder = folderOf({
      "skill.contract.json": contractOfCases(),
      "use.py": `import skill_types\n${uses.join("\n")}\n`,
    });
    succeeds(folder.skill("types --out skill_types.py"));
    succeeds(mypy(folder, "use.py"));
  });

  test("a project passes as it grows by its README, until its schema changes under a handler", () => {
    const made = project("python", ["--permission", "write=$OUTPUT"]);
    const check = () => mypy(made.folder, "demo/scripts/handlers.py");
    succeeds(check());
    followReadme(made);
    made.sync();
    succeeds(check());
    // mypy takes a file of the same size, written within the same second, for unchanged.
    made.replace("skill.contract.json", /"text"(?=: \{|,?\n)/g, '"content"');
    made.sync();
    expect(check()).toMatchObject({ status: 1, said: expect.stringMatching(/handlers\.py.*no key "text"/) });
  });

  test.runIf(hasCorpus())("the handlers of projects made from the corpus pass", () => {
    const folder = folderOf();
    const manifests = corpusFiles("manifests").filter((file) =>
      /(web-search\.v1|product-setup\.aisa)\.json$/.test(file),
    );
    expect(manifests).toHaveLength(2);
    for (const [i, file] of manifests.entries()) {
      succeeds(folder.create([`made-${i}`, "--from", file, "--template", "python", "--confirm"]));
      succeeds(mypy(folder, `made-${i}/scripts/handlers.py`));
    }
  });
});
