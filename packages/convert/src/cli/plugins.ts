// Only --plugin loads code: never a file that is found beside a skill.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { createEngine, type Plugin } from "@skillshift/core";
import * as kit from "@skillshift/core/kit";
import type { AnyEngine } from "../batch.js";
import { listOption } from "./program.js";

export const pluginFlag = listOption("Load this module, which adds formats and migration steps");

/** A module's default export is a plug-in, or a function that makes one from the kit. */
function load(specifier: string): Plugin {
  try {
    const { createRequire } = process.getBuiltinModule("node:module");
    const module = createRequire(resolve("plugin.js"))(existsSync(specifier) ? resolve(specifier) : specifier);
    const exported = module.default ?? module;
    const plugin: Plugin = typeof exported === "function" ? exported(kit) : exported;
    if (plugin?.formats || plugin?.migrations) return plugin;
  } catch (thrown) {
    const [cause] = (thrown instanceof Error ? thrown.message : String(thrown)).split("\n");
    kit.refuse("PLUGIN", `cannot load it: ${cause}`, { file: specifier });
  }
  return kit.refuse("PLUGIN", "its default export has neither `formats` nor `migrations`", { file: specifier });
}

/** The engine with all that these modules add. Each is a path, or the name of a package of the current project. */
export function engineWith(specifiers: readonly string[] = []): AnyEngine {
  const plugins = kit.unique(specifiers).map(load);
  return createEngine({
    formats: plugins.flatMap(({ formats = [] }) => formats),
    migrations: plugins.flatMap(({ migrations = [] }) => migrations),
  });
}
