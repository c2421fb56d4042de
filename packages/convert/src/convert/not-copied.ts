import type { Finding, Folder } from "@skillshift/core";
import { listed, warn } from "@skillshift/core/kit";

/** One warning for the files that are left out for one reason, if there are any. */
export function notCopied(folder: Folder, paths: readonly string[], reason: string): Finding[] {
  const [first] = paths;
  if (first === undefined) return [];
  if (paths.length === 1) return [{ ...warn("FILE_SKIPPED", `not copied: ${reason}`), file: folder.label(first) }];
  return [{ ...warn("FILE_SKIPPED", `${listed(paths)} are not copied: ${reason}`), file: folder.label("") }];
}
