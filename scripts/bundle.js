// Bundles one command of the package in the current folder, so that it needs no node_modules and starts quickly.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

await build({
  entryPoints: [`src/bin/${process.argv[2]}.ts`],
  outdir: "dist/bin",
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node20",
  minify: true,
  mainFields: ["module", "main"],
  define: { VERSION: JSON.stringify(version) },
  banner: { js: 'import{createRequire as __r}from"node:module";const require=__r(import.meta.url);' },
});
