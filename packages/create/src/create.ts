import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isFolder, writeFiles } from "@skillshift/convert/internal";
import type { Finding, Loss } from "@skillshift/core";
import { compact, refuse } from "@skillshift/core/internal";
import { importSkill } from "./plan/imported.js";
import { type Answers, type Project, planProject } from "./plan/project.js";

export interface CreateOptions extends Answers {
  /** The path of a manifest, in any format, to start from. */
  readonly from?: string;
  /** Accepts the permissions that had to be guessed from that manifest. */
  readonly confirm?: boolean;
  /** Writes into a folder that is not empty. Files of the same name are replaced, and no other is touched. */
  readonly force?: boolean;
  /** Writes nothing. */
  readonly dryRun?: boolean;
}

export interface Created {
  readonly name: string;
  /** Relative to the project's folder, with forward slashes. */
  readonly files: readonly string[];
  /** What the project does not hold of the manifest that it started from. */
  readonly losses: readonly Loss[];
  readonly findings: readonly Finding[];
}

/** True for a folder with something in it. A new repository counts as empty. */
export function isOccupied(dir: string): boolean {
  return isFolder(dir) && readdirSync(dir).some((name) => name !== ".git" && name !== ".DS_Store");
}

/** Writes all of a project's files, or none. */
export function writeProject({ files }: Project, { dir, force, dryRun }: CreateOptions): void {
  if (existsSync(dir) && !isFolder(dir)) refuse("FILE_EXISTS", "this is a file, not a folder", { file: dir });
  if (!force && isOccupied(dir)) {
    refuse("FOLDER_NOT_EMPTY", "this folder is not empty", {
      file: dir,
      hint: "--force writes into it, and removes no other file",
    });
  }
  if (!dryRun) writeFiles(files.map((file) => ({ ...file, path: join(dir, file.path) })));
}

/** Makes a new skill's project. It asks nothing, and throws for an answer or a folder that cannot be used. */
export async function createSkill(options: CreateOptions): Promise<Created> {
  const imported = options.from === undefined ? undefined : await importSkill(options.from, options.confirm);
  const project = await planProject(options, imported);
  writeProject(project, options);
  return {
    name: project.name,
    files: project.files.map(({ path }) => path).sort(),
    losses: imported?.losses ?? [],
    findings: [...(imported?.findings ?? []), ...project.findings].map(compact),
  };
}
