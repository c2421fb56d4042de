import { type MigrateOptions, SkillError } from "@skillshift/core";
import { CONTRACT_FILE, LATEST } from "@skillshift/core/internal";
import { compact } from "@skillshift/core/kit";
import type { MigrateOutput, SkillpactContract, SkillpactPolicy } from "@skillshift/schemas";
import { type AnyEngine, type BatchOptions, eachSkill, engineOf } from "../batch.js";
import { failureOf } from "../files/failure.js";
import { type Found, findSkills, likeliestFile } from "../files/find.js";
import { STDIN } from "../files/read.js";
import { writeFiles } from "../files/write.js";
import { UsageError } from "../usage.js";

export type MigrateResult = MigrateOutput & {
  readonly document: SkillpactContract | SkillpactPolicy | null;
  /** With `preview`, the lines of a unified diff. */
  readonly diff?: readonly string[];
};

export interface MigrateFilesOptions extends Pick<MigrateOptions, "to">, BatchOptions<MigrateResult> {
  /** Replaces each file that changes. Without it, nothing is written. */
  readonly write?: boolean;
  /** A file that needs changes is not `ok`. */
  readonly check?: boolean;
  /** Adds `diff` to each result. */
  readonly preview?: boolean;
}

async function migrateFound(found: Found, engine: AnyEngine, options: MigrateFilesOptions): Promise<MigrateResult> {
  const { to = LATEST, write, check, preview } = options;
  const { path: file } = likeliestFile(found, engine.formats);
  const source = file === undefined ? found.path : found.folder.label(file);
  try {
    if (file === undefined) throw new SkillError(found.problem ?? []);
    const { text = "", ...migration } = engine.migrate(found.folder, { to, file });
    const { from, document, changes, manual, valid } = migration;
    const isStale = changes.length > 0;
    const diff =
      preview && isStale ? (await import("../text/diff.js")).diffLines(found.folder.text(file), text) : undefined;
    if (write && isStale) writeFiles([{ path: source, content: text }]);
    const lists = { changes: [...changes], manual: [...manual], findings: [] };
    return compact({ source, from, to: migration.to, ok: !(check && isStale), valid, document, ...lists, diff });
  } catch (thrown) {
    const findings = failureOf(thrown, source).map(compact);
    return { source, from: null, to, ok: false, valid: false, document: null, changes: [], manual: [], findings };
  }
}

/**
 * Migrates every contract and policy in these files, folders, trees and globs. One bad file does not stop the rest.
 * Skills of other formats are passed over, unless they are named or there is nothing else.
 */
export async function migrateFiles(
  inputs: readonly string[],
  options: MigrateFilesOptions = {},
): Promise<MigrateResult[]> {
  const engine = engineOf(options);
  if (options.write && options.check) throw new UsageError("choose one of --write and --check");
  if (options.write && inputs.includes(STDIN))
    throw new UsageError("standard input cannot be written; --json prints the migrated document");
  const { found } = await findSkills(inputs, { formats: engine.formats, withOthers: true });
  const migratable = found.filter((skill) => {
    const { format } = likeliestFile(skill, engine.formats);
    return !format || format.fileName === CONTRACT_FILE || (skill.file !== undefined && inputs.includes(skill.path));
  });
  return eachSkill(migratable.length > 0 ? migratable : found.slice(0, 1), options, (skill) =>
    migrateFound(skill, engine, options),
  );
}
