import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, ROOT, run } from "../../packages/convert/test/support.js";
import { contract, skillFiles } from "../../packages/core/test/samples.js";

test("the migration script migrates what needs no person, and leaves the rest", () => {
  const old = contract({ contract_version: "0.5" });
  const folder = folderOf({ ...skillFiles(old), ...skillFiles(old, "misnamed") });
  const { status, stdout } = run(process.execPath, [join(ROOT, "examples/migrate-repository.js"), folder.path()]);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/^left .*differs from the folder.*\nmigrated .* from 0\.5\n$/),
  ]);
  expect(["weather", "misnamed"].map((name) => folder.json(`${name}/skill.contract.json`).contract_version)).toEqual([
    "0.8",
    "0.5",
  ]);
});
