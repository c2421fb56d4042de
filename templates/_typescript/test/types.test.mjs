import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

test("src/types.ts matches the contract", () => {
  const { status, stderr } = spawnSync(process.execPath, ["tools/types.mjs", "--check"], { encoding: "utf8" });
  assert.equal(status, 0, stderr);
});
