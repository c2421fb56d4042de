// The functions that run a skill. Their code and its libraries are loaded on the first call, as most programs make none.
import type { CallsOutput, RunOutput, TestOutput } from "@skillshift/schemas";
import type { EngineOption } from "../batch.js";
import type { RunOptions } from "./run-skill.js";
import type { ServeOptions } from "./serve-skills.js";
import type { TestOptions } from "./test-skill.js";

export type { RunOptions, ServeOptions, TestOptions };

/** The capabilities of a skill that can be run. Refuses a skill that has none. */
export async function listCalls(path: string, options?: EngineOption): Promise<CallsOutput> {
  return (await import("./run-skill.js")).listCalls(path, options);
}

/** Calls a capability within its permissions. A skill with one capability needs none named. */
export async function runSkill(path: string, id: string | undefined, options?: RunOptions): Promise<RunOutput> {
  return (await import("./run-skill.js")).runSkill(path, id, options);
}

/** Serves the skills until the client leaves. Refuses to start without a sandbox, or with nothing to serve. */
export async function serveSkills(inputs: readonly string[], options?: ServeOptions): Promise<void> {
  return (await import("./serve-skills.js")).serveSkills(inputs, options);
}

/** Validates a skill, then runs what its manifests promise. */
export async function testSkill(path: string, options?: TestOptions): Promise<TestOutput> {
  return (await import("./test-skill.js")).testSkill(path, options);
}
