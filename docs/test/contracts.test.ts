// Follows docs/contracts.md in a new project.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, ROOT } from "../../packages/convert/test/support.js";

const PAGE = readFileSync(join(ROOT, "docs/contracts.md"), "utf8");
const FILE = "weather/skill.contract.json";

const fragmentsOf = (page) => [...page.matchAll(/^```json\n(.*?)^```/gms)].map(([, json]) => JSON.parse(json));

/** As the page says: lists grow, and any other value replaces the one that was there. */
function merged(base, fragment) {
  if (Array.isArray(base)) return [...base, ...fragment];
  if (typeof base !== "object") return fragment;
  const entries = Object.entries(fragment).map(([key, value]) => [key, merged(base[key], value)]);
  return { ...base, ...Object.fromEntries(entries) };
}

test.each([
  ["ts-cli", PAGE],
  ["python", PAGE.replaceAll('"node", "$SKILL_DIR/scripts/run.mjs"', '"python3", "$SKILL_DIR/scripts/run.py"')],
])("its fragments give a new %s project a contract that passes --strict", (template, page) => {
  const folder = folderOf();
  folder.create(`weather --yes --template ${template} --description Forecasts-and-notes-on-the-weather.`);
  const { $schema, ...fresh } = folder.json(FILE);
  const contract = fragmentsOf(page).reduce(merged, fresh);
  expect(contract.capabilities.map(({ id }) => id)).toEqual(["count-words", "get-forecast", "write-note"]);
  folder.write(FILE, contract);
  expect(folder.skill("sync weather").status).toBe(0);

  const { status, said } = folder.skill("validate weather --strict");
  expect(status, said).toBe(0);
});
