// Writes the code cache of the `skill` bundle after it has run the commonest commands. A cache of every function is three
// times as large, and reading it would take one conversion past its target of 3 times `node -e 0`.
const { readFileSync, writeFileSync } = require("node:fs");
const { join, resolve } = require("node:path");
const { Script } = require("node:vm");

const COMMANDS = [
  "convert release-check --to v1",
  "convert release-check --to aisa --json",
  "convert unit-converter --to skillpact",
  "convert old-greeter/SKILL.md --to codex",
  "validate release-check unit-converter",
];

const bundle = resolve(process.argv[2]);
const script = new Script(readFileSync(bundle, "utf8"));
const start = script.runInThisContext();

/** The libraries beside the bundle are functions like it. */
function load(id) {
  if (!id.startsWith("./")) return require(id);
  const [filename, module] = [join(bundle, "..", id), { exports: {} }];
  new Script(readFileSync(filename, "utf8")).runInThisContext()(module, module.exports, load, filename, "");
  return module.exports;
}

process.chdir(join(__dirname, "../examples"));
process.on("beforeExit", () => {
  const command = COMMANDS.shift();
  if (!command) return writeFileSync(`${bundle}.cache`, script.createCachedData());
  process.argv = [process.execPath, bundle, ...command.split(" ")];
  setImmediate(() => start({ exports: {} }, {}, load, bundle, ""));
});
