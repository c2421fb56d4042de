// Finding on the disk what an earlier --split wrote.
import { basename, dirname, join, resolve } from "node:path";
import { groupBy, type Input, partTestsFor } from "@skillshift/core/internal";
import type { Format } from "@skillshift/core/kit";
import { unlessRefused } from "../files/failure.js";
import { type Found, readFound } from "../files/find.js";
import { diskFolder } from "../files/folder.js";
import { readText } from "../files/read.js";

/** Recognises the parts of one skill on the disk. */
export interface EarlierParts {
  /** True for a folder that holds one capability of the skill, present or past, under the name that `--split` gives it. */
  isFolder(path: string): boolean;
  /** True for a file of the target that is, or may well be, such a part. */
  mayBeFile(path: string, target: Format): boolean;
}

/** The tests for the parts of this skill. */
export function earlierPartsOf(input: Input, formats: readonly Format[]): EarlierParts {
  const tests = partTestsFor(formats, input);
  const verdictOn = (dir: string) => unlessRefused(() => tests.verdictOn(diskFolder(dir))) ?? "other";

  function isPartFile(path: string, target: Format): boolean {
    const text = unlessRefused(() => readText(path));
    return text !== undefined && tests.mayBePart(target, basename(path, `.${target.fileName}`), text);
  }

  return {
    isFolder: (path) => verdictOn(path) === "part",
    mayBeFile: (path, target) =>
      target.needsOwnFolder ? verdictOn(dirname(path)) !== "other" : isPartFile(path, target),
  };
}

/**
 * The skills of a search, less the folders that `--split --write` put into another one's. A doubtful one is left out only
 * if it is in one of the formats `writtenBeside`, as the run then names it as left over.
 */
export function withoutEarlierParts(
  found: readonly Found[],
  formats: readonly Format[],
  writtenBeside: readonly Format[],
): Found[] {
  const folders = found.filter(({ file }) => file === undefined);
  const byParent = groupBy(folders, ({ dir }) => dirname(resolve(dir)));
  const parts = new Set<Found>();
  for (const whole of found) {
    const children = byParent.get(resolve(whole.dir)) ?? [];
    const input = children.length > 0 ? unlessRefused(() => readFound(whole, formats)) : undefined;
    if (!input) continue;
    const earlier = earlierPartsOf(input, formats);
    for (const child of children) {
      const dir = resolve(child.dir);
      const isLeftOverIn = (target: Format) =>
        target.needsOwnFolder &&
        child.folder.has(target.fileName) &&
        earlier.mayBeFile(join(dir, target.fileName), target);
      if (earlier.isFolder(dir) || writtenBeside.some(isLeftOverIn)) parts.add(child);
    }
  }
  return found.filter((skill) => !parts.has(skill));
}
