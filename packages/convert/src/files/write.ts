import {
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  lstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmdirSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { refuse } from "@skillshift/core/kit";
import { newHash } from "../text/sha256.js";
import { codeOf, refuseWrite, unlessRefused } from "./failure.js";
import { targetOf } from "./links.js";
import { entryAt, isInside, statOf, wayFrom } from "./paths.js";
import { isExecutable, type Place, type PlannedFile, statOfOriginal } from "./planned-file.js";
import { readChunks } from "./read.js";
import { sweep, temporaryBeside } from "./temporary.js";

type Undo = (() => void)[];

/** One call of `writeFiles`. */
interface Batch {
  readonly undo: Undo;
  /** The folders that it has made, or has found and swept. */
  readonly folders: Set<string>;
  readonly hashes?: Map<string, string>;
}

function prepareFolder(folder: string, { undo, folders }: Batch): void {
  if (folders.has(folder)) return;
  const deepest = resolve(folder);
  const firstMade = mkdirSync(deepest, { recursive: true });
  if (firstMade) undo.push(() => removeEmptyFolders(deepest, firstMade));
  else sweep(folder);
  folders.add(folder);
}

/** Opens a new file, and makes its folders. Another run's rollback can take an empty folder away in between. */
function create(path: string, mode: number | undefined, batch: Batch, triesLeft = 3): number {
  try {
    prepareFolder(dirname(path), batch);
    batch.undo.push(() => rmSync(path, { force: true }));
    return openSync(path, "wx", mode);
  } catch (thrown) {
    if (codeOf(thrown) !== "ENOENT" || triesLeft === 0) throw thrown;
    batch.folders.delete(dirname(path));
    return create(path, mode, batch, triesLeft - 1);
  }
}

/** `rmdir` fails at the first folder that holds something, such as another run's files. */
function removeEmptyFolders(deepest: string, highest: string): void {
  for (let folder = deepest; isInside(folder, highest); folder = dirname(folder)) rmdirSync(folder);
}

function modeFor(planned: PlannedFile, old: Stats | undefined): number | undefined {
  const withBitOf = (wanted: number, mode: number) =>
    isExecutable(wanted) ? mode | 0o100 | ((mode & 0o044) >> 2) : mode & ~0o111;
  if ("copyOf" in planned) {
    const source = statOfOriginal(planned).mode;
    return (withBitOf(source, old?.mode ?? source) & 0o777) | 0o600;
  }
  if (!old) return planned.mode;
  return typeof planned.content === "string" || planned.mode === undefined
    ? old.mode
    : withBitOf(planned.mode, old.mode);
}

/** A file's new content, lying beside the place where it belongs. */
interface Staged {
  readonly target: string;
  readonly temporary: string;
}

function stage(planned: PlannedFile, target: string, batch: Batch): Staged {
  const old = statOf(target);
  if (old && !old.isFile())
    refuse("FILE_ERROR", "cannot write it: something other than a file is there", { file: planned.path });
  const temporary = temporaryBeside(target);
  const mode = modeFor(planned, old);
  const descriptor = create(temporary, mode, batch);
  const hash = batch.hashes && newHash();
  function write(content: string | Uint8Array): void {
    writeFileSync(descriptor, content);
    hash?.update(content);
  }
  try {
    if ("copyOf" in planned) readChunks(planned.copyOf, write);
    else write(planned.content);
    if (hash) batch.hashes?.set(planned.path, hash.digest("hex"));
    // The umask is for new files only.
    if (old && mode !== undefined) chmodSync(temporary, mode);
    return { target, temporary };
  } finally {
    closeSync(descriptor);
  }
}

/** Puts a file in place so that it can be taken back, and gives the backup of what was there. */
function replaceUndoably({ target, temporary }: Staged, undo: Undo): string | undefined {
  const inode = lstatSync(temporary, { bigint: true }).ino;
  const backup = entryAt(target) && temporaryBeside(target);
  if (backup) {
    undo.push(() => rmSync(backup, { force: true }));
    copyFileSync(target, backup, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
  }
  renameSync(temporary, target);
  undo.push(() => {
    const isAnotherRuns = lstatSync(target, { bigint: true }).ino !== inode;
    if (isAnotherRuns) return;
    if (backup) renameSync(backup, target);
    else rmSync(target);
  });
  return backup;
}

/** Does a step of writing, and names the file if the system refuses it. */
function writing<T>({ path }: Place, step: () => T): T {
  try {
    return step();
  } catch (thrown) {
    return refuseWrite(thrown, path);
  }
}

/** Moves a file aside, and takes away the folders that this leaves empty, so that a new file can have their name. */
function removeUndoably({ path, within }: Required<Place>, undo: Undo): string {
  const backup = temporaryBeside(join(within, "removed"));
  renameSync(path, backup);
  undo.push(() => {
    mkdirSync(dirname(path), { recursive: true });
    renameSync(backup, path);
  });
  const highest = join(within, wayFrom(within, path).split(sep)[0] ?? "");
  unlessRefused(() => removeEmptyFolders(dirname(path), highest));
  return backup;
}

/**
 * Writes and removes all of these files or none. Each is at any moment either old or new, whatever other runs do.
 * `hashes` gets the SHA-256 of each file that is written, by its planned path.
 */
export function writeFiles(
  files: readonly PlannedFile[],
  removals: readonly Required<Place>[] = [],
  hashes?: Map<string, string>,
): void {
  const undo: Undo = [];
  const batch = { undo, folders: new Set<string>(), hashes };
  const backups: (string | undefined)[] = [];
  try {
    for (const file of removals) backups.push(writing(file, () => removeUndoably(file, undo)));
    const targets = files.map((file) => ({ file, target: writing(file, () => targetOf(file)) }));
    const staged = targets.map(({ file, target }) => ({ file, ...writing(file, () => stage(file, target, batch)) }));
    // Nothing can fail after the last file, so it needs no backup.
    const last = staged.pop();
    for (const next of staged) backups.push(writing(next.file, () => replaceUndoably(next, undo)));
    if (last) writing(last.file, () => renameSync(last.temporary, last.target));
  } catch (thrown) {
    for (const step of undo.reverse()) unlessRefused(step);
    throw thrown;
  }
  for (const backup of backups) if (backup) unlessRefused(() => rmSync(backup));
}
