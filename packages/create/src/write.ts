import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isFolder, realPathOf, writeFiles } from "@skillshift/convert/internal";
import { refuse } from "@skillshift/core/kit";
import type { WriteOptions } from "./plan/answers.js";
import type { Imported } from "./plan/imported.js";
import type { Project } from "./plan/project.js";

/** True for a folder with something in it. A new repository counts as empty. */
export function isOccupied(dir: string): boolean {
  return isFolder(dir) && readdirSync(dir).some((name) => name !== ".git" && name !== ".DS_Store");
}

/** Refuses a further manifest in the place of the one that the project starts from, which may hold more. */
export function checkSourceStays({ file }: Imported, manifests: readonly string[], dir: string): void {
  if (!manifests.some((name) => realPathOf(join(dir, name)) === realPathOf(file))) return;
  const hint = "leave its format out of --also: the file stays, and `skill sync` keeps it in step";
  refuse("SOURCE_OVERWRITE", "this is the source, and a source is never written over", { file, hint });
}

/** Writes all of a project's files, or none. */
export function writeProject({ files }: Project, { dir, force, dryRun }: WriteOptions): void {
  if (existsSync(dir) && !isFolder(dir)) refuse("FILE_EXISTS", "this is a file, not a folder", { file: dir });
  if (!force && isOccupied(dir)) {
    refuse("FOLDER_NOT_EMPTY", "this folder is not empty", {
      file: dir,
      hint: "--force writes into it, and removes no other file",
    });
  }
  if (!dryRun) writeFiles(files.map((file) => ({ ...file, path: join(dir, file.path) })));
}
