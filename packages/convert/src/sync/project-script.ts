// The entry of tools/sync.mjs, which create-skill puts in each TypeScript project.
import { existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { type Finding, SkillError } from "@skillshift/core";
import { syncFaults } from "@skillshift/core/internal";
import { asData, type Data, error, refuse } from "@skillshift/core/kit";
import { CONTRACT, type Generated, generatedSkillMd, generatedTypes, inFile, SKILL_MD, TYPES } from "./generated.js";
import { LOCK, staleManifests } from "./lock.js";

function read(file: string): string | undefined {
  if (!existsSync(file)) return undefined;
  const bytes = readFileSync(file);
  const text = bytes.toString();
  return bytes.equals(Buffer.from(text)) ? text : refuse("ENCODING", "this is not UTF-8 text", { file });
}

const need = (file: string) => read(file) ?? refuse("NOT_FOUND", "there is no such file", { file });

function readContract(): Data {
  const text = need(CONTRACT).replace(/^\uFEFF/, "");
  try {
    return asData(JSON.parse(text)) ?? {};
  } catch (thrown) {
    return refuse("CONTRACT_JSON", `this is not JSON: ${(thrown as Error).message}`, { file: CONTRACT });
  }
}

/** No file is replaced before all the new ones are on the disk. */
function writeAll(files: readonly Generated[]): void {
  const staged = files.map(({ path, text }) => {
    const target = existsSync(path) ? realpathSync(path) : path;
    return { target, temporary: `${target}.${process.pid}.tmp`, text };
  });
  try {
    for (const { temporary, text } of staged) writeFileSync(temporary, text);
    for (const { temporary, target } of staged) renameSync(temporary, target);
  } finally {
    for (const { temporary } of staged) rmSync(temporary, { force: true });
  }
}

async function sync(): Promise<Finding[]> {
  const { check, types } = parseArgs({ options: { check: { type: "boolean" }, types: { type: "boolean" } } }).values;
  const contract = readContract();
  const faults = syncFaults(contract, { has: existsSync });
  if (faults.length > 0) return faults.map((fault) => ({ ...fault, file: CONTRACT }));
  const files = [await generatedTypes(TYPES, read(TYPES), contract)];
  if (!types) files.push(inFile(SKILL_MD, () => generatedSkillMd(need(SKILL_MD), contract)));
  const stale = files.filter(({ path, text }) => text !== read(path));
  const findings = files.flatMap(({ path, findings = [] }) => findings.map((finding) => ({ ...finding, file: path })));

  const synced = (path: string) => files.find((file) => file.path === path)?.text ?? read(path);
  const manifests = (types ? [] : staleManifests(contract, synced)).map((file) => {
    const hint = "run `skill sync` of skillshift, which updates both files";
    return {
      ...error("OUT_OF_DATE", `${LOCK} does not record that it matches the contract as that is now`, undefined, hint),
      file,
    };
  });
  if (check) {
    const hint = `run \`npm run ${types ? "types" : "sync"}\``;
    const outOfDate = stale.map(({ path }) => ({
      ...error("OUT_OF_DATE", `it does not match ${CONTRACT}`, undefined, hint),
      file: path,
    }));
    return [...outOfDate, ...manifests, ...findings.map((finding): Finding => ({ ...finding, level: "error" }))];
  }
  writeAll(stale);
  for (const { path } of stale) console.log(`Wrote ${path}`);
  if (stale.length + manifests.length === 0) console.log("Up to date.");
  return [...findings, ...manifests];
}

const findings = await sync().catch((thrown) =>
  thrown instanceof SkillError ? thrown.findings : [error("FILE_ERROR", thrown.message)],
);
for (const { level, file, line, pointer, message, hint } of findings) {
  const place = [file, file === CONTRACT ? pointer : line].filter(Boolean).join(":");
  console.error(
    `${place && `${place}: `}${level === "error" ? "error" : "warning"}: ${message}${hint ? `\n  > ${hint}` : ""}`,
  );
  if (level === "error") process.exitCode = 1;
}
