// Puts the templates into the package, and adds the script that a TypeScript project regenerates its types with.
import { cpSync } from "node:fs";
import { build } from "esbuild";

cpSync("../../templates", "dist/templates", { recursive: true });
await build({
  entryPoints: ["../convert/src/types/project-script.ts"],
  outfile: "dist/templates/_typescript/tools/types.mjs",
  absWorkingDir: process.cwd(),
  bundle: true,
  platform: "node",
  format: "esm",
  mainFields: ["module", "main"],
  external: ["json-schema-to-typescript"],
  banner: {
    js: "// Writes src/types.ts from skill.contract.json; --check only compares. It is `skill types`, bundled.",
  },
});
