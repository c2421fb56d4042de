// `skill test` against the skillpact reference, on generated requirements.

import { delimiter, join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { testSkill } from "../packages/convert/dist/index.js";
import { codesOf, folderOf, hasSandbox, ROOT } from "../packages/convert/test/support.js";
import { capability, contract, skillFiles } from "../packages/core/test/samples.js";
import { hasTool, reference } from "./support.js";

const oneOf = fc.constantFrom;
const clause = (operators, versions) =>
  fc.tuple(oneOf(...operators), oneOf(...versions)).map((parts) => parts.join(""));

// The reference reads only one clause for a program, and neither != nor ~=. It also puts 0.8 below 0.8.0,
// for packages too. We follow §8 and PEP 440 there, so none of these is generated.
const program = fc.record(
  {
    name: oneOf("sh", "a-suite"),
    check: oneOf(["echo", "tool 2.4.1"], ["echo", "v10.1.7"], ["echo", "no number"], ["no-such-check"]),
    version: clause(["", "==", ">=", "<=", ">", "<"], ["2", "2.4", "2.4.1", "2.10", "10.1.7"]),
    optional: fc.boolean(),
  },
  { requiredKeys: ["name", "check", "version"] },
);
// The reference installs itself, so its own version is one that both sides can look up.
const pin = clause(["", "==", "!=", ">=", "<=", ">", "<", "~="], ["0.7.9", "0.8", "0.8.0", "0.10"]);
const pins = fc
  .array(
    pin.filter((text) => !["<=0.8", ">0.8"].includes(text)),
    { minLength: 1, maxLength: 2 },
  )
  .map((clauses) => clauses.join(","));
const pypiPackage = fc.record(
  {
    ecosystem: oneOf("pypi"),
    name: oneOf("skillpact", "skillpact", "skillpact", "no-such-package"),
    version: fc.oneof({ arbitrary: pins, weight: 8 }, oneOf("newest")),
    optional: fc.boolean(),
  },
  { requiredKeys: ["ecosystem", "name", "version"] },
);
const lister = { name: "sh", features_check: { codec: ["echo", "opus flac_hd (aac)"] } };

const KINDS = {
  programs: [30, program.map((binary) => ({ requirements: { binaries: [binary] } }))],
  packages: [24, pypiPackage.map((wanted) => ({ requirements: { packages: [wanted] } }))],
  "features and variables": [
    8,
    fc.tuple(oneOf("opus", "flac_hd", "flac", "aac"), fc.boolean()).map(([name, required]) => ({
      requirements: { binaries: [lister], env: [{ name: "NO_SUCH_VARIABLE", required }] },
      capabilities: [capability({ requires_features: [`codec:${name}`] })],
    })),
  ],
};

const tests = { cases: [{ id: "a", capability: "look-up", run: ["true"], expect: { exit_code: 0 } }] };

test.runIf(hasTool("skillpact") && hasSandbox).each(Object.keys(KINDS))("the reference agrees on %s", async (kind) => {
  // The reference looks for packages in its own Python, and we in the one on PATH.
  vi.stubEnv("PATH", join(ROOT, ".cache/venv/bin") + delimiter + process.env.PATH);
  onTestFinished(() => void vi.unstubAllEnvs());
  const [numRuns, arbitrary] = KINDS[kind];
  const samples = fc.sample(arbitrary, { numRuns, seed: 1 });
  const folder = folderOf(
    Object.assign({}, ...samples.map((fields, i) => skillFiles(contract({ tests, ...fields }), `${i}/weather`))),
  );
  const dirs = samples.map((_, i) => folder.path(`${i}/weather`));
  const theirs = reference(dirs.map((dir) => ["test", dir]));
  const disagreements = [];
  for (const [i, dir] of dirs.entries()) {
    const ours = await testSkill(dir);
    const isSame = theirs[i].ok ? ours.level === "L2" : codesOf(ours).includes("REQUIREMENT_UNMET");
    if (!isSame) disagreements.push(JSON.stringify([samples[i], ours.findings, theirs[i].requirements]));
  }
  expect(disagreements).toEqual([]);
  expect(new Set(theirs.map(({ ok }) => ok))).toEqual(new Set([true, false]));
});
