import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isFolder, writeFiles } from "@skillshift/convert/internal";
import { refuse } from "@skillshift/core/kit";
import type { WriteOptions } from "./plan/answers.js";
import type { Project } from "./plan/project.js";

/** True for a folder with something in it. A new repository counts as empty. */
export function isOccupied(dir: string): boolean {
  return isFolder(dir) && readdirSync(dir).some((name) => name !== ".git" && name !== ".DS_Store");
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
