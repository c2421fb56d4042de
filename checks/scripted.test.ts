import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, run } from "../packages/convert/test/support.js";
import { CORPUS, hasCorpus, hasTool, readJson, reference } from "./support.js";

test.runIf(hasCorpus())(
  "each real skill with scripts becomes a contract that is valid, and that its scripts keep to",
  () => {
    const skills = Object.keys(readJson(CORPUS, "scripted/labels.json"));
    const folder = folderOf();
    for (const skill of skills) cpSync(join(CORPUS, "scripted", skill), folder.path(skill), { recursive: true });
    run("chmod", ["-R", "u+w", folder.path()]);
    const failures = (line) => folder.skill(`${line} --json`).lines.filter(({ ok }) => !ok);
    expect(failures("convert --to skillpact --confirm --write")).toEqual([]);
    for (const skill of skills) expect(readdirSync(folder.path(skill))).toContain("skill.contract.json");
    expect([...failures("validate"), ...failures("inspect")]).toEqual([]);
    if (!hasTool("skillpact")) return;
    const verdicts = reference(skills.map((skill) => ["validate", folder.path(skill)]));
    expect(verdicts.filter((verdict) => !verdict?.ok)).toEqual([]);
  },
);
