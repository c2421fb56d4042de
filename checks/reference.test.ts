// Agreement with the skillpact reference and the official SKILL.md validator, which are run and never read.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { codesOf, folderOf } from "../packages/convert/test/support.js";
import { convert, decide, validate } from "../packages/core/src/index.js";
import { documents } from "../packages/core/test/generators.js";
import { dataOf } from "../packages/core/test/inspect.js";
import { capability, contract, skillFiles } from "../packages/core/test/samples.js";
import { mutatedSkills } from "./mutations.js";
import { policyPairs, reachesStricterRule, tidied } from "./policy-pairs.js";
import { corpusFiles, hasCorpus, hasTool, readJson, reference, runTool } from "./support.js";

/** The corpus, and generated documents of every format. */
const sources = [
  ...[...corpusFiles("contracts"), ...corpusFiles("manifests"), ...corpusFiles("skill-md/real", "SKILL.md")].map(
    (file) => readFileSync(file, "utf8"),
  ),
  ...Object.values(documents).flatMap((arbitrary) => fc.sample(arbitrary, { numRuns: 60, seed: 1 })),
];
const composed = (to) =>
  sources.map((source) => convert(source, { to, confirm: true })).filter(({ from }) => from !== to);
const errorCodes = (result) => [...new Set(codesOf(result, "error"))].sort();

/** After one of these the reference stops, and we go on. */
const STOPS = [
  "SCHEMA",
  "CONTRACT_VERSION_UNSUPPORTED",
  "SKILL_MD_MISSING",
  "FRONTMATTER_MISSING",
  "FM_NAME",
  "FM_DESCRIPTION",
  "FM_COMPAT",
];
/** The reference lets `*.example.com` cover `**.example.com`, against §6.1. */
const hasWiderHost = (data) => JSON.stringify(data).includes('"**.example.com"');

/** With one of these warnings, or any error, our decision may be stricter than the reference's. */
const STRICTER = ["UNCONFIRMED_DRAFT", "UNUSED_PERMISSION"];

/** The reference crashes on a few inputs. They say nothing, as long as they stay few. */
function answered(results) {
  const indexes = [...results.keys()].filter((i) => results[i] !== undefined);
  expect(indexes.length).toBeGreaterThan(results.length * 0.97);
  return indexes;
}

describe.runIf(hasCorpus() && hasTool("skillpact"))("the skillpact reference", () => {
  test("finds no error in the contracts that we write", () => {
    const outputs = composed("skillpact").map(({ document, companions }, i) => ({
      document,
      companions,
      dir: `${i}/${document.skill.name}`,
    }));
    const folder = folderOf(
      Object.fromEntries(
        outputs.flatMap(({ document, companions, dir }) => [
          [`${dir}/skill.contract.json`, document],
          [`${dir}/SKILL.md`, companions["SKILL.md"]],
        ]),
      ),
    );
    const results = reference(outputs.map(({ dir }) => ["validate", folder.path(dir)]));
    expect(
      results.flatMap(({ findings }, i) =>
        findings.filter(({ level }) => level === "error").map(({ message }) => `${outputs[i].dir}: ${message}`),
      ),
    ).toEqual([]);
  });

  test("gives the same error codes on the conformance cases and 3,000 mutations", () => {
    const skills = mutatedSkills(3000, 1);
    const folder = folderOf(
      Object.fromEntries(
        skills.flatMap((files, i) => files.map(([path, content]) => [`${i}/weather/${path}`, content])),
      ),
    );
    const dirs = [
      ...skills.map((_, i) => `${i}/weather`),
      ...corpusFiles("conformance/cases", "contract.json").map(dirname),
    ];
    const ours = folder.skill(["validate", "--json", ...dirs]).lines;
    const theirs = reference(dirs.map((dir, i) => ["validate", i < skills.length ? folder.path(dir) : dir]));
    const disagreements = answered(theirs).flatMap((i) => {
      const [mine, other] = [errorCodes(ours[i]), errorCodes(theirs[i])];
      const extra = other.some((code) => STOPS.includes(code)) ? [] : mine.filter((code) => !other.includes(code));
      const unexplained = extra.filter((code) => !(code === "SCOPE_WIDENED" && hasWiderHost(skills[i])));
      return other.every((code) => mine.includes(code)) && unexplained.length === 0
        ? []
        : { dir: dirs[i], mine, other };
    });
    expect(disagreements).toEqual([]);
    expect(new Set(theirs.flatMap((result) => (result ? errorCodes(result) : []))).size).toBeGreaterThan(20);
  });

  test.each(["0.3", "0.7", "0.8"])("verifies what we sign at %s, and the other way round", (contract_version) => {
    const document = contract({ contract_version, x: { note: { 日本: "🎉", "\uFFFD": 1, "😀": [null] } } });
    const folder = folderOf({
      ...skillFiles(document, "ours/weather"),
      ...skillFiles(document, "theirs/weather"),
      "ours/weather/a/é.txt": "é",
    });
    const [ours, theirs] = ["ours/weather", "theirs/weather"].map((dir) => folder.path(dir));
    runTool("skillpact", [["keygen", folder.path("their.pem")]]);
    for (const line of [
      "keygen our.pem",
      "hash ours",
      "sign ours --key our.pem",
      "sign ours --key their.pem --role reviewer",
    ])
      expect(folder.skill(line).status).toBe(0);
    const [verified] = reference([["verify", ours]]);
    expect([verified.ok, verified.integrity_ok, Object.values(verified.signatures)]).toEqual([
      true,
      true,
      [true, true],
    ]);

    runTool("skillpact", [
      ["hash", theirs],
      ["sign", theirs, folder.path("our.pem")],
    ]);
    expect(folder.json("theirs/weather/skill.contract.json").integrity.signatures).toHaveLength(1);
    expect(errorCodes(folder.skill("validate theirs --json").lines[0])).toEqual([]);
  });

  test("makes the same decisions on the corpus and on 1,500 generated pairs", () => {
    const real = corpusFiles("contracts").flatMap((file) =>
      corpusFiles("policies").map((policy) => [readJson(file), readJson(policy)]),
    );
    const pairs = [
      ...real,
      ...policyPairs(2500, 1)
        .filter(([skill]) => !hasWiderHost(skill))
        .slice(0, 1500)
        .map(([skill, policy], i) => [i % 2 ? tidied(skill) : skill, policy]),
    ];
    const folder = folderOf(
      Object.assign(
        {},
        ...pairs.map(([skill, policy], i) => ({ ...skillFiles(skill, `${i}/weather`), [`${i}/policy.json`]: policy })),
      ),
    );
    const theirs = reference(
      pairs.map((_, i) => ["policy-check", folder.path(`${i}/weather`), join(folder.path(`${i}`), "policy.json")]),
    );
    const gist = ({ decision, decision_worst_case = "deny", capabilities }) => [
      decision,
      decision_worst_case,
      ...capabilities.map((item) => `${item.decision} ${item.decision_worst_case}`),
    ];
    expect(theirs.slice(0, real.length)).not.toContain(undefined);
    const rank = (decision = "deny") => ["allow", "ask", "deny"].indexOf(decision);
    // The reference lists "destructive" among a capability's effects.
    const usesIn = ({ capabilities }) =>
      capabilities
        .flatMap((item) => [...item.effects, ...(item.conditional ?? [])])
        .filter((use) => use.effect !== "destructive");
    let alike = 0;
    for (const i of answered(theirs)) {
      const [mine, other, pair] = [decide(...pairs[i]), theirs[i], JSON.stringify(pairs[i])];
      const [ours, others] = [usesIn(mine), usesIn(other)];
      expect(
        ours.map((use) => use.effect),
        pair,
      ).toEqual(others.map((use) => use.effect));
      const differing = ours.filter((use, n) => use.decision !== others[n].decision);
      for (const use of differing) {
        expect(reachesStricterRule(...pairs[i], use.effect), pair).toBe(true);
        expect(rank(use.decision), pair).toBeGreaterThan(rank(others[ours.indexOf(use)].decision));
      }
      for (const key of ["decision", "decision_worst_case"])
        expect(rank(mine[key]), pair).toBeGreaterThanOrEqual(rank(other[key]));
      // The allow list does not lift the ask on a scope that reaches a ban.
      const reachingBans = ours.filter((use) => use.reason.includes(" denies "));
      for (const use of reachingBans) expect(reachesStricterRule(...pairs[i], use.effect), pair).toBe(true);
      if (reachingBans.length > 0 && other.decision === "allow" && mine.decision === "ask") continue;
      const checked = validate(pairs[i][0]);
      if (differing.length > 0 || !checked.ok || codesOf(checked).some((code) => STRICTER.includes(code))) continue;
      expect(gist(mine), pair).toEqual(gist(other));
      alike++;
    }
    expect(alike).toBeGreaterThan(600);
  });

  test("hashes the same files under integrity.exclude", () => {
    const files = ["bin/run", "bin/tool.py", "data/a.csv", "data/deep/b.csv", "data/AGENTS.md", "hooks/x", "notes.txt"];
    const patterns = ["**", "*", "bin/**", "bin/*", "bin", "data/*.csv", "**/*.csv", "*.txt", "hooks/**", "data/?.csv"];
    const named = fc.constantFrom(...files).map((file) => ["cat", `$SKILL_DIR/${file}`]);
    const skills = fc
      .sample(fc.tuple(fc.subarray(patterns, { maxLength: 3 }), named, named, named), { numRuns: 60, seed: 1 })
      .map(([exclude, cli, setup, run]) =>
        contract({
          capabilities: [capability({ entry: { cli } })],
          tests: { setup: [setup], cases: [{ id: "starts", capability: "look-up", run, expect: {} }] },
          integrity: { algorithm: "sha256", files: {}, exclude },
        }),
      );
    const dirsOf = (side) => skills.map((_, i) => `${side}/${i}/weather`);
    const folder = folderOf();
    for (const [i, dir] of [...dirsOf("ours").entries(), ...dirsOf("theirs").entries()]) {
      for (const [path, content] of Object.entries(skillFiles(skills[i], dir))) folder.write(path, content);
      for (const file of files) folder.write(`${dir}/${file}`, file);
    }
    expect(folder.skill("hash ours").status).toBe(0);
    runTool(
      "skillpact",
      dirsOf("theirs").map((dir) => ["hash", folder.path(dir)]),
    );
    const hashed = (side) => dirsOf(side).map((dir) => folder.json(`${dir}/skill.contract.json`).integrity.files);
    expect(hashed("ours")).toEqual(hashed("theirs"));
    expect(new Set(hashed("ours").map((list) => Object.keys(list).length)).size).toBeGreaterThan(2);
  });
});

test.runIf(hasCorpus() && hasTool("agentskills"))(
  "skills-ref accepts every SKILL.md that we write from another format",
  () => {
    const outputs = composed("skill-md").map(({ document }, i) => [`${i}/${dataOf(document).name}/SKILL.md`, document]);
    const folder = folderOf(Object.fromEntries(outputs));
    const results = runTool(
      "agentskills",
      outputs.map(([path]) => ["validate", folder.path(dirname(path))]),
    );
    expect(results.filter(({ status }) => status !== 0)).toEqual([]);
  },
);
