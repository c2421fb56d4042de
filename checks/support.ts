import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { ROOT, run } from "../packages/convert/test/support.js";

export const CORPUS = process.env.SKILLSHIFT_CORPUS ?? join(ROOT, "../shared/corpus");
const VENV = join(ROOT, ".cache/venv/bin");

export const corpusFiles = (folder) => readdirSync(join(CORPUS, folder)).map((name) => join(CORPUS, folder, name));
export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** The tests that need a Python tool; without it they are skipped, and say so. */
export function testWith(command) {
  if (existsSync(join(VENV, command))) return test;
  console.warn(`SKIPPED: the checks that need ${command}, which is not installed in .cache/venv`);
  return test.skip;
}

/** What a Python tool says to each of these command lines. */
export function runTool(command, calls) {
  return run(join(VENV, "python"), [join(ROOT, "checks/reference.py"), command], { input: JSON.stringify(calls) })
    .lines[0];
}

/** The JSON that the skillpact reference prints for each command line, or undefined where it crashes. */
export function reference(calls) {
  return runTool("skillpact", calls).map(({ status, output }) =>
    typeof status === "string" ? undefined : JSON.parse(output),
  );
}
