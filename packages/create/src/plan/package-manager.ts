// The package manager that a project's README and next steps speak of.
import type { PackageManager } from "@skillshift/core/internal";

/** How that manager spells its commands. `run` is followed by the name of a script. */
export function commandsOf(name: PackageManager = "npm") {
  // `bun test` is Bun's own test runner, and not the project's script.
  const test = name === "bun" ? "bun run test" : `${name} test`;
  return { name, install: `${name} install`, test, run: `${name} run` };
}
