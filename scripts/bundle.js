// Bundles one command of the package in the current folder, so that it needs no node_modules and starts quickly.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build } from "esbuild";
import { fromSource } from "./from-source.js";
import { lighterBuilds } from "./lighter-builds.js";
import { noticesFor } from "./notices.js";
import { parts, withoutParts } from "./parts.js";

const name = process.argv[2];
const { version } = JSON.parse(readFileSync("package.json", "utf8"));

/** Libraries that few runs need. Each gets a file of its own, which the other runs never read. */
const RARELY_USED =
  /^(json-schema-to-typescript|@inquirer\/prompts|handlebars|tinyglobby|proxy-chain|semver|diff|@lezer\/python|@babel\/parser|unbash|smol-toml|markdown-it|ignore|refa|fflate\/browser|@skillshift\/schemas\/help\.json|@noble\/(ed25519|hashes\/sha2\.js)|@cfworker\/json-schema|ajv\/dist\/2020\.js)$/;

const libraries = new Map();
const separateFiles = {
  name: "separate-files",
  setup(plugin) {
    plugin.onResolve({ filter: RARELY_USED }, ({ path, importer }) => {
      const file = `${path.replace(/^@|\.js$/g, "").replaceAll("/", "-")}.cjs`;
      libraries.set(file, createRequire(importer).resolve(path));
      return { path: `./${file}`, external: true };
    });
    // A run needs few of the validators, so each is loaded when it is first called.
    plugin.onResolve({ filter: /^\.\/is[A-Z]\w+\.js$/ }, ({ path, resolveDir }) => {
      const file = path.replace(/^\.\/(.*)js$/, "$1cjs");
      libraries.set(file, join(resolveDir, path));
      return { path: `./${file}#`, external: true, sideEffects: false };
    });
    // The entry points of the MCP SDK share most of their code, so one module of ours gathers them into one file.
    plugin.onResolve({ filter: /\/mcp-sdk\.js$/ }, ({ path, resolveDir }) => {
      libraries.set("mcp-sdk.cjs", join(resolveDir, path.replace(/js$/, "ts")));
      return { path: "./mcp-sdk.cjs", external: true };
    });
  },
};

/** esbuild escapes all but regular expressions. The launcher reads a bundle as ASCII, which needs no decoding. */
const inAscii = (code) =>
  code.replace(/[\x80-\uffff]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

const metafiles = [];

/** Writes a bundle as one function for the launcher to call, and its code cache. `eager` compiles every function into that cache. */
async function bundle(entry, file, { eager, ...options }) {
  const outfile = `dist/bin/${file}`;
  const { metafile } = await build({
    metafile: true,
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: "node",
    target: "node20",
    minify: true,
    supported: { "dynamic-import": false },
    define: {
      VERSION: JSON.stringify(version),
      "import.meta.url": "__meta.url",
      "process.stdout.columns": "undefined",
    },
    banner: {
      js: '(function(module,exports,require,__filename,__dirname){"use strict";var __meta={get url(){return require("node:url").pathToFileURL(__filename).href}};',
    },
    footer: { js: "})" },
    ...options,
  });
  metafiles.push(metafile);
  writeFileSync(outfile, inAscii(readFileSync(outfile, "utf8")));
  if (eager) setFlagsFromString("--no-lazy");
  const script = new Script(readFileSync(outfile, "utf8"));
  setFlagsFromString("--lazy");
  writeFileSync(`${outfile}.cache`, script.createCachedData());
}

rmSync("dist/bin", { recursive: true, force: true });
const entries = readdirSync("src/bin").map((file) => basename(file, ".ts"));
const fileOf = (entry) => (entry === name ? "main.cjs" : `${entry}.cjs`);
/** For our own code. jsonc-parser's `main` cannot be bundled. */
const ofOurs = (part) => ({
  eager: name !== "skill",
  mainFields: ["module", "main"],
  plugins: [fromSource, lighterBuilds, separateFiles, withoutParts(part)],
});
for (const entry of entries) await bundle(`src/bin/${entry}.ts`, fileOf(entry), ofOurs());
for (const [file, stdin] of parts()) await bundle(undefined, file, { ...ofOurs(file), entryPoints: [], stdin });
/** esbuild exports nothing from an entry point that is JSON, so a line of code requires it. */
const asModule = (entry) => ({
  entryPoints: [],
  stdin: { contents: `module.exports = require(${JSON.stringify(entry)});`, resolveDir: "." },
});
for (const [file, entry] of libraries) await bundle(entry, file, entry.endsWith(".json") ? asModule(entry) : {});
copyFileSync(new URL("launcher.cjs", import.meta.url), `dist/bin/${name}.cjs`);
chmodSync(`dist/bin/${name}.cjs`, 0o755);
if (name === "skill") {
  const warmUp = fileURLToPath(new URL("warm-up.cjs", import.meta.url));
  execFileSync(process.execPath, [warmUp, "dist/bin/skill.cjs"], { stdio: "pipe" });
  copyFileSync("../page/dist/page.html", "dist/bin/page.html");
}
writeFileSync("dist/bin/NOTICES.txt", noticesFor(metafiles));
