// Looking a folder up in whichever record lists it. Anyone can edit a record, so it only says where to look.
import { dirname, join, relative } from "node:path";
import { LOCK_FILE } from "@skillshift/core/internal";
import { unlessRefused } from "../files/failure.js";
import { folderAbove, realPathOf } from "../files/paths.js";
import type { InstallScope } from "./folders.js";
import type { Installed } from "./installs.js";
import { lockPathOf, readLock, unspelt } from "./lock.js";

/** A copy, whose `dir` and `sourcePath` are real paths. */
export interface Recorded extends Installed {
  /** The folder of skills that it lies in, as the install had it. */
  readonly root: string;
}

/** By their folders. A damaged record lists nothing, and a skill is no copy of itself. */
function copiesIn(file: string, scope: InstallScope): Map<string, Recorded> {
  const project = scope === "project" ? dirname(file) : ".";
  const placeOf = (path: string) => realPathOf(unspelt(path, scope, project));
  const copies = [...(unlessRefused(() => readLock(file, scope)) ?? [])].map(([key, install]): Recorded => {
    const dir = placeOf(key);
    const root = scope === "project" ? relative(project, dirname(dir)) : dirname(dir);
    return { ...install, dir, sourcePath: placeOf(install.source), root };
  });
  return new Map(copies.filter(({ dir, sourcePath }) => dir !== sourcePath).map((copy) => [copy.dir, copy]));
}

/** A function that looks a folder up in the nearest project's record above it, or in the user's. Each is read once. */
export function recordFinder(scope: InstallScope): (dir: string) => Recorded | undefined {
  const records = new Map<string, Map<string, Recorded>>();
  function recordFor(dir: string): string | undefined {
    if (scope === "user") return lockPathOf(scope);
    const project = folderAbove(dirname(dir), [LOCK_FILE]);
    return project && join(project, LOCK_FILE);
  }
  return (path) => {
    const dir = realPathOf(path);
    const file = recordFor(dir);
    if (file === undefined) return undefined;
    const copies = records.get(file) ?? copiesIn(file, scope);
    records.set(file, copies);
    return copies.get(dir);
  };
}
