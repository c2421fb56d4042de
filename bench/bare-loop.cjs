// The least that any converter has to do: read, parse, stringify and write each contract.
const { mkdirSync, readdirSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");

const [source, out] = process.argv.slice(2);
for (const name of readdirSync(source)) {
  const contract = JSON.parse(readFileSync(join(source, name, "skill.contract.json"), "utf8"));
  mkdirSync(join(out, name), { recursive: true });
  writeFileSync(join(out, name, "skill.json"), JSON.stringify(contract, null, 2));
}
