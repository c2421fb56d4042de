import { expect, test } from "vitest";
import { folderOf } from "../packages/convert/test/support.js";
import { corpusFiles, hasCorpus } from "./support.js";

test.runIf(hasCorpus())("GitHub's two tool lists give a short report of what is gone and what breaks", () => {
  const line = ["diff", ...corpusFiles("mcp").filter((path) => /github[^/]*$/.test(path))];
  const { skill } = folderOf();
  const breaking = skill([...line, "--json"]).lines[0].changes.filter(({ kind }) => kind === "breaking");
  const broken = breaking.filter(({ message }) => message !== "is gone").map(({ capability }) => capability);
  expect(breaking.length - broken.length).toBe(22);
  expect(broken).toEqual(expect.arrayContaining(["assign_copilot_to_issue", "create_issue", "push_files"]));
  expect(broken).not.toContain("pull_request_read");
  const { stdout } = skill(line);
  expect(stdout).toContain("22 capabilities are gone:");
  expect(stdout.split("\n").length).toBeLessThan(80);
});
