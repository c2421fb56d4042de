// An install over what an earlier one wrote.
import { dirname, join } from "node:path";
import type { Finding } from "@skillshift/core";
import { error, unique } from "@skillshift/core/kit";
import type { Found } from "../files/find.js";
import { entryAt, realPathOf, wayFrom, withSlashes } from "../files/paths.js";
import { compareFile, type Place } from "../files/planned-file.js";
import { hashOf, STDIN } from "../files/read.js";
import { editedErrors, remainsOf } from "../install/copy.js";
import type { Installed } from "../install/installs.js";
import type { PlannedOutput } from "./planning.js";
import { cameFromInputs, isGone } from "./prune.js";
import type { Run } from "./run.js";

export interface Update {
  readonly dir: string;
  /** The files that an earlier install wrote, and that this one may replace. */
  readonly ours: ReadonlySet<string>;
  /** Those of them that the skill no longer has. */
  readonly removals: readonly Required<Place>[];
  /** Why the copy may not be touched at all. */
  readonly refusals: readonly Finding[];
  /** Takes the copy down in the record, once it is written. `written` has the hashes of the files that were. */
  record(written?: ReadonlyMap<string, string>): void;
}

/** What a copy is recorded as coming from. */
export function sourcePathOf({ path, dir, standsAlone }: Found): string {
  return path === STDIN ? STDIN : realPathOf(standsAlone ? path : dir);
}

function takenError({ dir, source }: Installed): Finding {
  const hint = "give this skill another name with --set name=…, or replace that one with --force";
  return {
    ...error("INSTALL_TAKEN", `a skill of this name is installed here from ${source}`, undefined, hint),
    file: dir,
  };
}

/** Undefined where nothing is installed: the output is another's copy, or its folder is an original or a link. */
export function updateFor(output: PlannedOutput, found: Found, run: Run): Update | undefined {
  const { installs, options } = run;
  if (!installs || output.path === undefined || output.files.length === 0 || output.planning.isInPlace)
    return undefined;
  const dir = dirname(output.path);
  const entry = entryAt(dir);
  const sourcePath = sourcePathOf(found);
  if (entry && (!entry.isDirectory() || realPathOf(dir) === realPathOf(found.dir))) return undefined;

  const earlier = installs.at(dir);
  if (!earlier && installs.isSource(dir) && entry) return undefined;

  const planned = new Map([...output.files, ...(output.copies ?? [])].map((file) => [join(file.path), file]));
  const source = installs.spell(sourcePath);
  const { unedited = [], edited = [], hashes } = earlier ? remainsOf({ ...earlier, dir }) : {};
  const isAsPlanned = (path: string) => {
    const file = planned.get(path);
    return file !== undefined && compareFile(file) === "same";
  };
  const present = [...unedited, ...edited];
  // A source that is no longer where it was has moved here, if it was among these inputs or gives the same files.
  const hasMoved = (copy: Installed) => isGone(copy, run) && (cameFromInputs(copy, run) || present.every(isAsPlanned));
  const isTaken = earlier !== undefined && present.length > 0 && earlier.source !== source && !hasMoved(earlier);
  const changedByHand = options.check ? [] : edited.filter((path) => !isAsPlanned(path));
  const refusals = isTaken ? [takenError(earlier)] : editedErrors(changedByHand, "replaces it");

  function record(written?: ReadonlyMap<string, string>): void {
    const files = [...planned].map(([path, file]) => [
      withSlashes(wayFrom(dir, path)),
      written?.get(file.path) ?? hashes?.get(path) ?? hashOf(path),
    ]);
    const hosts = unique([
      ...(present.length > 0 ? (earlier?.hosts ?? []) : []),
      ...(output.readers ?? []).map(({ name }) => name),
    ]);
    installs?.record(dir, { source, hosts, files: Object.fromEntries(files) });
  }
  return {
    dir,
    ours: new Set(options.force ? present : unedited),
    removals: present.filter((path) => !planned.has(path)).map((path) => ({ path, within: dirname(dir) })),
    refusals: options.force ? [] : refusals,
    record,
  };
}
