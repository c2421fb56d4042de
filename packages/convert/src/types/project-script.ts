// The entry of the type script that create-skill puts in each TypeScript project.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { typesFor } from "./generate.js";

const FILE = "src/types.ts";

/** A newer formatter may break lines elsewhere, which changes no type. */
const unformatted = (text: string) => text.replace(/[\s,;|]/g, "");

const { capabilities } = JSON.parse(new TextDecoder().decode(readFileSync("skill.contract.json")));
const types = await typesFor(capabilities);
if (!process.argv.includes("--check")) {
  writeFileSync(FILE, types);
} else if (!existsSync(FILE) || unformatted(readFileSync(FILE, "utf8")) !== unformatted(types)) {
  console.error(`${FILE} does not match skill.contract.json. Run \`npm run types\`.`);
  process.exitCode = 1;
}
