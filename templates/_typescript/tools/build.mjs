// Writes dist/<name>/: the skill as an agent gets it, with no need for node_modules.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const SHIPPED = [
  "SKILL.md",
  "skill.contract.json",
  "skill.json",
  "skill-manifest.json",
  "tools.json",
  "LICENSE",
  "references",
  "assets",
];

const { name } = JSON.parse(readFileSync("skill.contract.json", "utf8")).skill;
const folder = `dist/${name}`;

rmSync(folder, { recursive: true, force: true });
await build({
  // Each scripts/<entry>.mjs is built from src/<entry>.ts.
  entryPoints: readdirSync("scripts")
    .filter((file) => file.endsWith(".mjs"))
    .map((file) => `src/${file.slice(0, -4)}.ts`),
  outdir: `${folder}/scripts`,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  platform: "node",
  format: "esm",
  // Lets a bundled CommonJS package load Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
});
for (const path of SHIPPED.filter(existsSync)) cpSync(path, `${folder}/${path}`, { recursive: true });
console.log(`Built ${folder}`);
