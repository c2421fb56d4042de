import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMAT_NAMES } from "../../core/src/formats/index.js";
import { documents, seeded } from "../../core/test/generators.js";
import { contract, skillMd } from "../../core/test/samples.js";
import { convertFiles, syncFiles } from "../dist/index.js";
import { codesOf, folderOf } from "./support.js";

const FOLLOWERS = FORMAT_NAMES.filter((name) => name !== "skillpact" && name !== "skill-md");

test("whatever a contract was, the manifests made from it are synced unasked, and then stay as they are", async () => {
  const law = fc.asyncProperty(documents.skillpact, fc.boolean(), async (old, lossless) => {
    const folder = folderOf({ "skill.contract.json": old, "SKILL.md": skillMd() });
    const inputs = [folder.path()];
    await convertFiles(inputs, { to: FOLLOWERS, write: true, lossless });
    folder.write("skill.contract.json", contract());
    const [result] = await syncFiles(inputs);
    expect(result.findings.filter(({ level }) => level === "error")).toEqual([]);
    expect(codesOf((await syncFiles(inputs, { check: true }))[0])).toEqual([]);
  });
  await fc.assert(law, { ...seeded(25), endOnFailure: true });
});
