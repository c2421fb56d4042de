// Writes dist/<name>/: the skill as an agent gets it, with no need for node_modules.
import { cpSync, existsSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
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
const RECORD = "dist/.built";

/** Removes what the last build made, which may have had another name. A file that someone added stays. */
function removeLastBuild() {
  if (!existsSync(RECORD)) return;
  const made = readFileSync(RECORD, "utf8").split("\n");
  // In this order, a folder comes after all that it holds.
  for (const path of made.filter(existsSync).sort().reverse()) {
    if (!statSync(path).isDirectory()) rmSync(path);
    else if (readdirSync(path).length === 0) rmdirSync(path);
  }
}

removeLastBuild();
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
const built = readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`);
writeFileSync(RECORD, [folder, ...built].join("\n"));
console.log(`Built ${folder}`);
