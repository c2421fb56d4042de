// Runs the contract's cases against the built skill. `skill test` runs them too, in a sandbox and with every kind of expectation.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { Ajv2020 } from "ajv/dist/2020.js";

const { skill, capabilities, tests } = JSON.parse(readFileSync("skill.contract.json", "utf8"));

const valueAt = (json, path) => (path.slice(1).match(/[^.[\]]+/g) ?? []).reduce((value, key) => value?.[key], json);

/** Unicode mode refuses escapes, such as `\-`, that the patterns of other languages use freely. */
function regExp(pattern, flags) {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

for (const { id, capability, run, expect } of tests.cases) {
  test(id, () => {
    const [program, ...args] = run.map((argument) =>
      argument.replaceAll("$SKILL_DIR", () => resolve("dist", skill.name)),
    );
    const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8", timeout: 60_000 });

    assert.equal(status, expect.exit_code ?? 0, stderr);
    assert.ok(stdout.includes(expect.stdout_contains ?? ""), stdout);
    assert.ok(stderr.includes(expect.stderr_contains ?? ""), stderr);
    for (const rule of expect.stdout_json ?? []) {
      if ("equals" in rule) assert.deepEqual(valueAt(JSON.parse(stdout), rule.path), rule.equals);
    }
    if (expect.validate_outputs) {
      const ajv = new Ajv2020({ strict: false, validateSchema: false, validateFormats: false, code: { regExp } });
      const { outputs } = capabilities.find((candidate) => candidate.id === capability);
      assert.ok(ajv.validate(outputs, JSON.parse(stdout)), ajv.errorsText());
    }
  });
}
