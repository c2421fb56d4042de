import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf, run } from "../packages/convert/test/support.js";
import { CORPUS, hasCorpus, hasTool, readJson, reference } from "./support.js";

const failures = (folder, line) => folder.skill(`${line} --json`).lines.filter(({ ok }) => !ok);

/** A copy of the skills, each with the contract that it converts to. */
function converted() {
  const skills = Object.keys(readJson(CORPUS, "scripted/labels.json"));
  const folder = folderOf();
  for (const skill of skills) cpSync(join(CORPUS, "scripted", skill), folder.path(skill), { recursive: true });
  run("chmod", ["-R", "u+w", folder.path()]);
  expect(failures(folder, "convert --to skillpact --confirm --write")).toEqual([]);
  return { skills, folder };
}

describe.runIf(hasCorpus())("each real skill with scripts", () => {
  test("becomes a contract that is valid, and that its scripts keep to", () => {
    const { skills, folder } = converted();
    for (const skill of skills) expect(readdirSync(folder.path(skill))).toContain("skill.contract.json");
    expect([...failures(folder, "validate"), ...failures(folder, "inspect")]).toEqual([]);
  });

  test.runIf(hasTool("skillpact"))("becomes a contract that the reference accepts", () => {
    const { skills, folder } = converted();
    const verdicts = reference(skills.map((skill) => ["validate", folder.path(skill)]));
    expect(verdicts.filter((verdict) => !verdict?.ok)).toEqual([]);
  });
});
