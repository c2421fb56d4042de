import { describe, expect, test } from "vitest";
import { compareSchemas } from "../packages/core/src/schema/compare/index.js";
import { CORPUS, hasCorpus, readJson } from "./support.js";

function verdictOf(changes) {
  return ["breaking", "unproved"].find((kind) => changes.some((change) => change.kind === kind)) ?? "compatible";
}

describe.runIf(hasCorpus())("changes to real schemas", () => {
  test("the labelled pairs get their verdicts, and none is wrongly compatible", () => {
    const verdicts = readJson(CORPUS, "json-schema/changes.json").flatMap((pair) =>
      Object.entries({ input: pair.new_accepts_all_old, output: pair.old_accepts_all_new }).map(([side, isSafe]) => ({
        name: `${pair.name} as ${side}`,
        label: isSafe ? "compatible" : "breaking",
        verdict: verdictOf(compareSchemas(pair.old, pair.new, side)),
      })),
    );
    const misses = verdicts.filter(({ label, verdict }) => label !== verdict);
    console.log(`${verdicts.length - misses.length} of ${verdicts.length} right`, misses);
    expect(misses.filter(({ verdict }) => verdict === "compatible")).toEqual([]);
    // The labels take `format` for an annotation, and many validators enforce it.
    expect(misses).toEqual(
      ["input", "output"].map((side) => ({
        name: `format_annotation_changed as ${side}`,
        label: "compatible",
        verdict: "unproved",
      })),
    );
  });

  // A schema that allows one value is compatible with just the schemas that accept this value.
  test.each(["draft2020-12", "draft7"])(
    "no verdict contradicts the official suite of %s",
    (draft) => {
      const dialect = draft === "draft7" ? { $schema: "http://json-schema.org/draft-07/schema#" } : {};
      const verdicts = Object.values(readJson(CORPUS, `json-schema/${draft}.json`))
        .flat()
        .flatMap(({ description, schema, tests }) =>
          tests.map(({ data, valid }) => {
            const after = typeof schema === "boolean" ? schema : { ...dialect, ...schema };
            return { description, data, valid, verdict: verdictOf(compareSchemas({ const: data }, after, "input")) };
          }),
        );
      const decided = verdicts.filter(({ verdict }) => verdict !== "unproved");
      console.log(`${draft}: ${decided.length} of ${verdicts.length} decided`);
      expect(decided.filter(({ valid, verdict }) => valid !== (verdict === "compatible"))).toEqual([]);
      expect(decided.length / verdicts.length).toBeGreaterThan(0.9);
    },
    60_000,
  );

  test("two releases of GitHub's tools", () => {
    const [before, after] = ["2025-12", "2026-04"].map((month) => {
      const { tools } = readJson(CORPUS, `mcp/github-${month}.mcp.json`);
      return new Map(tools.map(({ name, inputSchema }) => [name, inputSchema]));
    });
    const kept = [...before.keys()].filter((name) => after.has(name));
    const verdicts = Object.fromEntries(
      kept.map((name) => [name, verdictOf(compareSchemas(before.get(name), after.get(name), "input"))]),
    );
    expect(verdicts).toMatchObject({
      assign_copilot_to_issue: "breaking",
      create_issue: "breaking",
      push_files: "breaking",
      pull_request_read: "compatible",
    });
    expect(Object.values(verdicts)).not.toContain("unproved");
  });
});
