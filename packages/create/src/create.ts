import { createFrom } from "./create-from.js";
import { importSkill } from "./plan/imported.js";
import type { Created, CreateOptions } from "./types.js";

/** Makes a new skill's project. It asks nothing, and throws for an answer or a folder that cannot be used. */
export async function createSkill(options: CreateOptions): Promise<Created> {
  const imported = options.from === undefined ? undefined : await importSkill(options.from, options);
  return createFrom(imported, options);
}
