// What tools/sync.mjs works out, the script that create-skill puts in each TypeScript project.
import { CONTRACT_FILE } from "../formats/skillpact/integrity/coverage.js";
import { syncFaults } from "../formats/skillpact/sync-faults.js";
import { error, type Finding, refuse } from "../messages/finding.js";
import { asData, type Data } from "../syntax/json.js";
import { type Generated, generatedSkillMd, generatedTypes, inFile, type Read, SKILL_MD, TYPES } from "./generated.js";
import { LOCK, staleManifests } from "./lock.js";
import type { PackageManager } from "./package-manager.js";
import type { SyncTools } from "./tools.js";

export interface ProjectSync {
  /** The files to write. */
  readonly writes: readonly Generated[];
  readonly isCurrent: boolean;
  readonly findings: readonly Finding[];
}

interface Project {
  readonly read: Read;
  has(path: string): boolean;
  /** The package manager that hints speak of. */
  readonly manager: PackageManager;
}

const need = (file: string, read: Read) => read(file) ?? refuse("NOT_FOUND", "there is no such file", { file });

function readContract(read: Read): Data {
  const text = need(CONTRACT_FILE, read).replace(/^\uFEFF/, "");
  try {
    return asData(JSON.parse(text)) ?? {};
  } catch (thrown) {
    return refuse("CONTRACT_JSON", `this is not JSON: ${(thrown as Error).message}`, { file: CONTRACT_FILE });
  }
}

function outOfDate(file: string, message: string, hint: string): Finding {
  return { ...error("OUT_OF_DATE", message, undefined, hint), file };
}

/** A project's types and SKILL.md, or with `types` the first alone. With `check`, what is stale is an error. */
export async function syncProject(
  { read, has, manager }: Project,
  tools: SyncTools,
  { check, types }: { readonly check?: boolean; readonly types?: boolean },
): Promise<ProjectSync> {
  const contract = readContract(read);
  const faults = syncFaults(contract, { has }).map((fault) => ({ ...fault, file: CONTRACT_FILE }));
  if (faults.length > 0) return { writes: [], isCurrent: false, findings: faults };
  const files = [await generatedTypes(TYPES, read(TYPES), contract, tools)];
  if (!types) files.push(inFile(SKILL_MD, () => generatedSkillMd(need(SKILL_MD, read), contract)));
  const stale = files.filter(({ path, text }) => text !== read(path));
  const findings = files.flatMap(({ path, findings = [] }) => findings.map((finding) => ({ ...finding, file: path })));

  const synced = (path: string) => files.find((file) => file.path === path)?.text ?? read(path);
  const manifests = (types ? [] : staleManifests(contract, synced, tools)).map((file) => {
    const message = `${LOCK} does not record that it matches the contract as that is now`;
    return outOfDate(file, message, "run `skill sync` of skillshift, which updates both files");
  });
  const isCurrent = stale.length + manifests.length === 0;
  if (!check) return { writes: stale, isCurrent, findings: [...findings, ...manifests] };
  const hint = `run \`${manager} run ${types ? "types" : "sync"}\``;
  const errors = [
    ...stale.map(({ path }) => outOfDate(path, `it does not match ${CONTRACT_FILE}`, hint)),
    ...manifests,
    ...findings.map((finding): Finding => ({ ...finding, level: "error" })),
  ];
  return { writes: [], isCurrent, findings: errors };
}
