// Writes the code caches of `skill` and its libraries after the commonest commands. A cache of every function is three
// times as large, and reading it would take one conversion past its target of 3 times `node -e 0`.
const { readFileSync, writeFileSync } = require("node:fs");
const { basename, join, resolve } = require("node:path");
const { Script } = require("node:vm");

const COMMANDS = [
  "convert release-check --to v1",
  "convert release-check --to aisa --json",
  "convert unit-converter --to skillpact",
  "convert old-greeter/SKILL.md --to codex",
  "validate release-check unit-converter",
];

const bundle = resolve(process.argv[2]);
const scripts = new Map();

/** The bundle and the libraries beside it are each one function. */
function load(id) {
  if (!id.startsWith("./")) return require(id);
  const [filename, module] = [join(bundle, "..", id), { exports: {} }];
  if (!scripts.has(filename)) scripts.set(filename, new Script(readFileSync(filename, "utf8")));
  scripts.get(filename).runInThisContext()(module, module.exports, load, filename, "");
  return module.exports;
}

function writeCaches() {
  for (const [filename, script] of scripts) writeFileSync(`${filename}.cache`, script.createCachedData());
}

process.chdir(join(__dirname, "../examples"));
process.on("beforeExit", () => {
  const command = COMMANDS.shift();
  if (!command) return writeCaches();
  process.argv = [process.execPath, bundle, ...command.split(" ")];
  setImmediate(() => load(`./${basename(bundle)}`));
});
