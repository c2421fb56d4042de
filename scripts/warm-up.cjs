// Writes the code caches of `skill` and its libraries after some common runs. A cache of every function is three times as
// large, and reading it would take longer than it saves.
const { writeFileSync } = require("node:fs");
const { join, resolve } = require("node:path");
const v8 = require("node:v8");
const vm = require("node:vm");

const RUNS = [
  "convert release-check --to v1",
  "convert release-check --to aisa --json",
  "convert unit-converter --to skillpact",
  "convert old-greeter/SKILL.md --to codex",
  "convert forecast --to v1",
  "validate release-check unit-converter forecast",
  "inspect forecast column-sum release-check deploy-preview release-notes notes-plugin",
  "policy forecast column-sum release-check --policy policy.json",
  "run release-check",
];

const launcher = resolve(process.argv[2]);
const scripts = new Map();

// All runs share one compiled script for each file, and leave V8's flags as a cache needs them.
const { Script } = vm;
vm.Script = function sharedScript(code, { filename }) {
  if (!scripts.has(filename)) scripts.set(filename, new Script(code));
  return scripts.get(filename);
};
v8.setFlagsFromString = () => {};

function writeCaches() {
  for (const [filename, script] of scripts) writeFileSync(`${filename}.cache`, script.createCachedData());
}

process.chdir(join(__dirname, "../examples"));
process.on("beforeExit", () => {
  const line = RUNS.shift();
  if (!line) return writeCaches();
  process.argv = [process.execPath, launcher, ...line.split(" ")];
  delete require.cache[launcher];
  setImmediate(() => require(launcher));
});
