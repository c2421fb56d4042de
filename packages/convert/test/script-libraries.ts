import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./support.js";

/** What a project's sync script imports, and the package of ours that has it installed. */
export const SCRIPT_LIBRARIES = {
  ajv: "convert",
  "fastest-levenshtein": "core",
  "json-schema-to-typescript": "convert",
  "markdown-it": "core",
  yaml: "core",
};

/** Gives a test's folder those libraries, as an install would. */
export function linkScriptLibraries(folder) {
  mkdirSync(folder.path("node_modules"));
  for (const [name, owner] of Object.entries(SCRIPT_LIBRARIES)) {
    const library = realpathSync(join(ROOT, "packages", owner, "node_modules", name));
    symlinkSync(library, folder.path("node_modules", name), "junction");
  }
}
