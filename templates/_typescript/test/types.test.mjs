import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

test("SKILL.md, the types and the other manifests match the contract", () => {
  const { status, stderr } = spawnSync(process.execPath, ["tools/sync.mjs", "--check"], { encoding: "utf8" });
  assert.equal(status, 0, stderr);
});
