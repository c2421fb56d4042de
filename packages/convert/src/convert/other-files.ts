// Which files of a skill's folder --with-files copies.
import { dirname, resolve } from "node:path";
import type { Finding } from "@skillshift/core";
import { formatsOfFile, holdsSecret, type Input, isPartOfSkill, TEMPORARY_ENDING } from "@skillshift/core/internal";
import { warn } from "@skillshift/core/kit";
import type { Found } from "../files/find.js";
import { realPathOf } from "../files/paths.js";
import { listThroughLinks } from "../files/through-links.js";
import { earlierPartsOf } from "./earlier-parts.js";
import type { Run } from "./run.js";

const NO_PART = "it is no part of a skill";

/** Paths are relative to the skill's folder. */
export interface OtherFiles {
  readonly copied: ReadonlySet<string>;
  /** The files of skills further down, which the same run converts and copies by themselves. */
  readonly ofNestedSkills: readonly string[];
  /** The manifests of the whole skill, where they would contradict those of one capability. */
  readonly ofWholeSkill: readonly string[];
  /** True for a file or link that will be in the output's folder. */
  has(path: string): boolean;
  /** One for each file or folder that is left out. */
  readonly findings: readonly Finding[];
}

/** The warning for a file that is left out. */
export function notCopied(file: string, reason: string, hint?: string): Finding {
  return { ...warn("FILE_SKIPPED", `not copied: ${reason}`, undefined, hint), file };
}

/** A test for the subfolders that this run writes, or that an earlier one like it wrote. */
function outputFolderTest(
  dir: string,
  input: Input,
  { formats, options, outputFolders }: Run,
): (path: string) => boolean {
  const parts = options.split ? earlierPartsOf(input, formats) : undefined;
  return (path) => {
    const isPart = !path.includes("/") && parts?.isFolder(resolve(dir, path));
    return isPart || outputFolders.includes(realPathOf(resolve(dir, path)));
  };
}

function liesInNestedSkill(path: string, dir: string, { inputs }: Run): boolean {
  for (let above = dirname(path); above !== "."; above = dirname(above))
    if (inputs.has(resolve(dir, above))) return true;
  return false;
}

/** Every file of the skill's folder, but for version control, installed packages, likely secrets and this run's outputs. */
export function otherFilesOf(found: Found, input: Input, run: Run): OtherFiles {
  const { dir, folder } = found;
  const findings: Finding[] = [];
  const skip = (path: string, reason: string, hint?: string) =>
    findings.push(notCopied(folder.label(path), reason, hint));
  const isOutput = outputFolderTest(dir, input, run);
  const { files, followed, unfollowed } = listThroughLinks(found, (path) => {
    if (!isPartOfSkill(path)) skip(path, NO_PART);
    return isPartOfSkill(path) && !isOutput(path);
  });
  for (const { path, reason } of unfollowed) skip(path, reason);

  const isOneCapability = run.options.split || run.options.capability !== undefined;
  const isManifest = (path: string) => !path.includes("/") && formatsOfFile(run.formats, path).length > 0;
  const copied = new Set<string>();
  const ofNestedSkills: string[] = [];
  const ofWholeSkill: string[] = [];
  for (const path of files.filter((file) => !file.endsWith(TEMPORARY_ENDING))) {
    if (holdsSecret(folder, path)) skip(path, "it may hold a secret", "copy it by hand if it holds none");
    else if (!isPartOfSkill(path)) skip(path, NO_PART);
    else if (run.copies.length > 0 && path === `${input.source.skill.name}.zip`)
      skip(path, "it is the skill's own zip");
    else if (isOneCapability && isManifest(path)) ofWholeSkill.push(path);
    else if (!liesInNestedSkill(path, dir, run)) copied.add(path);
    else if (run.options.install) skip(path, "it belongs to a skill of its own, which is installed by itself");
    else ofNestedSkills.push(path);
  }
  const present = new Set([...copied, ...ofNestedSkills, ...followed]);
  return { copied, ofNestedSkills, ofWholeSkill, has: (path) => present.has(path), findings };
}
