import { join } from "node:path";
import { type MigrateOptions, SkillError } from "@skillshift/core";
import {
  asData,
  asRemark,
  compact,
  type Identified,
  identify,
  isAtLeast,
  isData,
  isVersion,
  LATEST,
  migrateIn,
  valueAt,
} from "@skillshift/core/internal";
import type { MigrateOutput, Remark } from "@skillshift/schemas";
import { failureOf, unlessRefused } from "../files/failure.js";
import { type Found, findSkills } from "../files/find.js";
import { describeFolder } from "../files/folder.js";
import { isFile } from "../files/paths.js";
import { readText } from "../files/read.js";
import { writeFiles } from "../files/write.js";
import { checkFiles } from "../integrity/check.js";
import { refuseIfAny } from "../integrity/contract-file.js";
import { filesToCover, hashOf, MAX_FILES, pathProblem } from "../integrity/coverage.js";
import { besideContract, checkTogether } from "../validate/contract.js";
import { checkFile, checkText } from "../validate/document.js";

export interface MigrateFilesOptions extends MigrateOptions {
  /** Replaces each file that changes. Without it, nothing is written. */
  readonly write?: boolean;
}

/** A migration, with the file's text before and after it. */
export interface FileMigration {
  readonly output: MigrateOutput;
  readonly before?: string;
  readonly after?: string;
}

/** The hashes of the files that 0.8 newly covers. What cannot be hashed stays unlisted, and is left for a person. */
function unlistedHashes({ data }: Identified, folder: string): Record<string, string> {
  const listed = asData(valueAt(data, "/integrity/files")) ?? {};
  const { files } = filesToCover(data, folder);
  const added = files.filter((file) => !Object.hasOwn(listed, file) && !pathProblem(file) && !/\.py[co]$/.test(file));
  return files.length > MAX_FILES ? {} : Object.fromEntries(added.map((file) => [file, hashOf(join(folder, file))]));
}

/** The errors that `validate` will find once the text is written. */
async function errorsLeft(text: string, file: string, folder: string | undefined): Promise<Remark[]> {
  const described = folder === undefined ? undefined : describeFolder(folder);
  const contract = await checkText(text, file, undefined, () => described);
  const skillMd =
    folder === undefined ? undefined : await checkFile(join(folder, "SKILL.md"), undefined, () => described);
  const together = contract.document && (await checkTogether(contract.document, skillMd, folder));
  const findings = [
    ...contract.findings,
    ...(skillMd ? besideContract(skillMd, contract.document) : []),
    ...(together?.findings ?? []),
  ];
  return findings.filter(({ level }) => level === "error").map(asRemark);
}

async function migrateFile(
  file: string,
  folder: string | undefined,
  { to = LATEST, write }: MigrateFilesOptions,
): Promise<FileMigration> {
  const before = readText(file);
  const hashed = folder === undefined ? undefined : unlessRefused(() => identify(before, { file }));
  const isHashed = folder !== undefined && hashed !== undefined && isData(hashed.data.integrity);
  const needsCoverage =
    isHashed && isVersion(hashed.data.contract_version) && !isAtLeast(hashed.data.contract_version, "0.8");
  const { text: after = before, ...migration } = migrateIn(
    before,
    to,
    file,
    isHashed ? { unlisted: needsCoverage ? unlistedHashes(hashed, folder) : {} } : undefined,
  );
  if (isHashed && after !== before) {
    // Migrating removes the signatures, and with them the only evidence that a file was swapped.
    refuseIfAny(
      checkFiles(hashed.data, folder).filter(
        ({ code }) => code === "INTEGRITY_MISMATCH" || code === "INTEGRITY_MISSING",
      ),
      hashed,
    );
  }
  const keyOf = ({ code, pointer, message }: Remark) => `${code} ${pointer} ${message}`;
  const manual = new Map(
    [...migration.manual, ...(await errorsLeft(after, file, folder))].map((remark) => [keyOf(remark), compact(remark)]),
  );
  if (write && after !== before) writeFiles([{ path: file, content: after }]);
  const { from, document, changes } = migration;
  return {
    before,
    after,
    output: {
      source: file,
      from,
      to: migration.to,
      ok: true,
      document,
      changes: [...changes],
      manual: [...manual.values()],
      findings: [],
    },
  };
}

/** Migrates the contract or policy that was found. A folder with neither is an error. */
export async function migrateSkill(
  { path, folder, manifests, problem }: Found,
  options: MigrateFilesOptions,
): Promise<FileMigration> {
  const file = manifests?.[0]?.file ?? path;
  try {
    if (problem) throw new SkillError(problem);
    return await migrateFile(
      file,
      folder !== undefined && isFile(join(folder, "SKILL.md")) ? folder : undefined,
      options,
    );
  } catch (thrown) {
    const findings = failureOf(thrown, file).map(compact);
    return {
      output: {
        source: file,
        from: null,
        to: options.to ?? LATEST,
        ok: false,
        document: null,
        changes: [],
        manual: [],
        findings,
      },
    };
  }
}

/** The contracts and policies among the inputs. Skills of other formats are passed over, unless there is nothing else. */
export async function findMigratable(inputs: readonly string[]): Promise<Found[]> {
  const { found } = await findSkills(inputs, { withPolicies: true });
  const isOther = ({ path, manifests }: Found) =>
    manifests
      ? manifests[0]?.format.name !== "skillpact"
      : /\.(v1|aisa|mcp|skill|skill-manifest|tools)\.json$/.test(path) && !inputs.includes(path);
  const migratable = found.filter((item) => !isOther(item));
  return migratable.length > 0 ? migratable : found.slice(0, 1);
}

/** Migrates every contract and policy in these files, folders, trees and globs. One bad file does not stop the rest. */
export async function migrateFiles(
  inputs: readonly string[],
  options: MigrateFilesOptions = {},
): Promise<MigrateOutput[]> {
  const outputs: MigrateOutput[] = [];
  for (const found of await findMigratable(inputs)) outputs.push((await migrateSkill(found, options)).output);
  return outputs;
}
