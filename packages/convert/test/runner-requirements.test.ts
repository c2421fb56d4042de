import { describe, expect, test } from "vitest";
import { capability, contract, skillFiles } from "../../core/test/samples.js";
import { satisfies } from "../src/runner/versions.js";
import { codesOf, folderOf, hasSandbox, run } from "./support.js";

const hasPython = run("sh", ["-c", "command -v python3"]).status === 0;

function tested(requirements, { needs = {}, files = {}, cases = [] } = {}) {
  const tests = { cases: [{ id: "a", capability: "look-up", run: ["true"], expect: {} }, ...cases] };
  const document = contract({ requirements, capabilities: [capability(needs)], tests });
  return folderOf({ ...skillFiles(document), ...files }).skill("test weather --json").lines[0];
}
const gist = (result) => [result.ok, result.level, ...codesOf(result)];
const [MET, UNMET] = [
  [true, "L2"],
  [false, "L1", "REQUIREMENT_UNMET"],
];
const UNCHECKED = [true, "L1", "REQUIREMENT_UNCHECKED", "LEVEL_NOT_REACHED"];

test.each([
  ["2.4.1", "2.4.1", true],
  ["2.4.2", "2.4.1", false],
  ["2.4.1", "==2.4.*", true],
  ["2.40", "==2.4", false],
  ["2.4.1", ">=2, !=2.4.1", false],
  ["2.4.1", ">2.4", true],
  ["2.4.1", "<=2.4", false],
  ["2.4", ">=2.4.0", true],
  ["2.5.0", "~=2.4.1", false],
  ["2.5.0", "~=2.4", true],
  ["1.2.3.4", ">1.2.3", true],
  ["2.4.1rc1", "==2.4.1", false],
  ["2.4.1-0", ">=2.4.1", false],
  ["2.4.1.post1", ">2.4.1", true],
  ["2.4.1+cpu", "==2.4.1", true],
  ["3.0.0", "^2.4", false],
  ["2.4.1", "newest", undefined],
  ["2.4.1", ">=2,", undefined],
  ["nightly", ">=2", undefined],
])("%s held to %s gives %s", (found, wanted, answer) => {
  expect(satisfies(found, wanted, "==")).toBe(answer);
});

describe.runIf(hasSandbox)("requirements", () => {
  test.each([
    ["a suite that its check finds", { name: "a-suite", version: "3", check: ["echo", "suite 3.2"] }, MET],
    ["a suite whose check fails", { name: "a-suite", check: ["false"] }, UNMET],
    ["a version that is never printed", { name: "sh", version: "1", check: ["true"] }, UNMET],
    ["an optional program that is too old", { name: "node", version: "999", optional: true }, UNMET],
    ["a stand-in's version", { name: "absent", version: "1", alternatives: ["sh"] }, UNCHECKED],
    ["a range that is prose", { name: "node", version: "recent" }, UNCHECKED],
    ["a pattern of Python's", { name: "node", version: "20", version_regex: "(?i)\\AV(?P<n>\\d+)" }, MET],
  ])("%s", (_, program, result) => {
    expect(gist(tested({ binaries: [program] }))).toEqual(result);
  });

  test("a feature is a whole word of its kind's list", () => {
    const binaries = [{ name: "sh", features_check: { codec: ["echo", "opus flac_hd"], muxer: ["echo", "ogg"] } }];
    const needing = (needs) => gist(tested({ binaries }, { needs }));
    expect(needing({ requires_features: ["codec:opus", "muxer:ogg"] })).toEqual(MET);
    expect(needing({ requires_features: ["codec:flac"] })).toEqual(UNMET);
    expect(needing({ requires_features: ["codec:ogg"] })).toEqual(UNMET);
    expect(needing({ optional_features: [{ feature: "codec:ogg" }] })).toEqual([...MET, "REQUIREMENT_OPTIONAL"]);
  });

  test.each([
    [{ version: "1.4.0" }, MET],
    [{ version: "1.3.0" }, UNMET],
    [{ version: "1.3.0", optional: true }, UNMET],
    [{ version: "newest" }, UNMET],
    [{ name: "perhaps-bundled" }, UNCHECKED],
    [{ ecosystem: "cargo" }, UNCHECKED],
  ])("the package %j", (fields, result) => {
    const files = { "weather/node_modules/gauge/package.json": { version: "1.4.0" } };
    expect(gist(tested({ packages: [{ ecosystem: "npm", name: "gauge", ...fields }] }, { files }))).toEqual(result);
  });

  test.runIf(hasPython).each([
    [{ import: "json" }, MET],
    [{ import: "json", version: "1" }, UNMET],
    [{}, UNMET],
    [{ optional: true }, [...MET, "REQUIREMENT_OPTIONAL"]],
  ])("the Python package %j", (fields, result) => {
    expect(gist(tested({ packages: [{ ecosystem: "pypi", name: "no-such-gauge", ...fields }] }))).toEqual(result);
  });

  test("a required variable holds back only the cases that ask for it", () => {
    const cases = [{ id: "b", capability: "look-up", run: ["false"], expect: {}, skip_unless_env: ["GAUGE_TOKEN"] }];
    const result = tested({ env: [{ name: "GAUGE_TOKEN", required: true }] }, { cases });
    expect(gist(result)).toEqual([...MET, "VARIABLE_UNSET"]);
    expect(result.cases).toMatchObject([{ ok: true }, { skipped: true }]);
    expect(JSON.stringify(result.findings)).toContain("is skipped");
  });

  test("the warning about a variable that no case waits for speaks of no skipped case", () => {
    const { findings } = tested({ env: [{ name: "GAUGE_TOKEN", required: true }] });
    expect(findings).toMatchObject([{ code: "VARIABLE_UNSET", message: expect.not.stringContaining("skip") }]);
  });
});
