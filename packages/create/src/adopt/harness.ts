// The tests of an adopted skill. They lie in a folder of their own, as it may have tests and a package.json already.

import type { PackageManager } from "@skillshift/core/internal";
import type { SkillpactContract } from "@skillshift/schemas";
import { commandsOf } from "../plan/package-manager.js";

export const HARNESS_FOLDER = "tests/skill-contract";

export interface Harness {
  readonly template: string;
  readonly language: string;
  /** The lines that run the tests, from the skill's folder. */
  readonly commands: readonly string[];
}

const PYTHON: Harness = {
  template: "_adopted-python",
  language: "Python",
  commands: [`python3 ${HARNESS_FOLDER}/run.py`],
};

function nodeHarness(packageManager?: PackageManager): Harness {
  const commands = [
    `(cd ${HARNESS_FOLDER} && ${commandsOf(packageManager).install})`,
    `node ${HARNESS_FOLDER}/run.mjs`,
  ];
  return { template: "_adopted-node", language: "Node", commands };
}

/**
 * Either harness runs any command. Python's has nothing to install, so it serves unless the skill itself needs Node.
 * A skill that has one keeps it, and a skill of instructions has nothing to run.
 */
export function harnessFor(
  { capabilities }: SkillpactContract,
  has: (path: string) => boolean,
  packageManager?: PackageManager,
): Harness | undefined {
  const programs = capabilities.flatMap(({ entry }) => entry?.cli?.[0] ?? []);
  if (programs.length === 0) return undefined;
  if (has(`${HARNESS_FOLDER}/run.py`)) return PYTHON;
  const needsNode = programs.some((program) => ["node", "npx", "tsx"].includes(program));
  return needsNode || has(`${HARNESS_FOLDER}/run.mjs`) ? nodeHarness(packageManager) : PYTHON;
}
