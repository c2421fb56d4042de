import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { SkillError } from "@skillshift/core";
import { normalized, refuse } from "@skillshift/core/internal";
import { failureOf, refuseWrite, unlessRefused } from "./failure.js";
import { isInside, statOf } from "./paths.js";
import { readChunks, readText } from "./read.js";

interface Place {
  readonly path: string;
  /** The folder that no link on the way to `path` may leave. The file's own folder unless given. */
  readonly within?: string;
}

export interface PlannedContent extends Place {
  readonly content: string | Uint8Array;
  /** For a new file. One that exists keeps its own, but for the executable bit of bytes. */
  readonly mode?: number;
}

/** Another file, byte for byte and with its executable bit. */
export interface PlannedCopy extends Place {
  readonly copyOf: string;
}

/** A file as it should be. A plan is a list of these. */
export type PlannedFile = PlannedContent | PlannedCopy;

type Comparison = "missing" | "same" | "different";

const isExecutable = (mode: number) => (mode & 0o100) !== 0;
const codeOf = (thrown: unknown) => (thrown as NodeJS.ErrnoException).code;
const entryAt = (path: string) => lstatSync(path, { throwIfNoEntry: false });

/** How the disk compares with a text. Line ends and a byte-order mark make no difference. */
export function compareWithDisk(path: string, text: string): Comparison {
  const stats = statOf(path);
  if (!stats) return "missing";
  return stats.isFile() && normalized(unlessRefused(() => readText(path)) ?? "") === text ? "same" : "different";
}

/** How the disk compares with a planned file: text as `compareWithDisk` does, copies and bytes exactly. */
export function compareFile(planned: PlannedFile): Comparison {
  const { path } = planned;
  const stats = statOf(path);
  if (!stats) return "missing";
  const compare = (size: number, mode: number, hasSameBytes: () => boolean): Comparison => {
    const looksSame = stats.isFile() && stats.size === size && isExecutable(stats.mode) === isExecutable(mode);
    return looksSame && unlessRefused(hasSameBytes) ? "same" : "different";
  };
  if ("copyOf" in planned) {
    const { size, mode } = sourceOf(planned);
    return compare(size, mode, () => startsWithFile(path, planned.copyOf));
  }
  const { content, mode = stats.mode } = planned;
  if (typeof content === "string") return compareWithDisk(path, content);
  return compare(content.length, mode, () => readFileSync(path).equals(content));
}

function startsWithFile(path: string, other: string): boolean {
  const descriptor = openSync(path, "r");
  try {
    let isSame = true;
    readChunks(other, (piece) => {
      const mine = Buffer.allocUnsafe(piece.length);
      isSame = readSync(descriptor, mine) === piece.length && mine.equals(piece);
      return isSame;
    });
    return isSame;
  } finally {
    closeSync(descriptor);
  }
}

/** Refuses a source that cannot be read, in its own name rather than the copy's. */
function sourceOf({ copyOf }: PlannedCopy): Stats {
  try {
    accessSync(copyOf, constants.R_OK);
    const stats = statSync(copyOf);
    return stats.isFile() ? stats : refuse("FILE_ERROR", "cannot copy it: it is no ordinary file", { file: copyOf });
  } catch (thrown) {
    throw new SkillError(failureOf(thrown, copyOf));
  }
}

const MAX_LINKS = 40;

/** As `realpath`, but also where the path, or what a link names, is not there yet. */
function destinationOf(path: string, links = 0): string {
  try {
    return realpathSync.native(path);
  } catch (thrown) {
    if (codeOf(thrown) !== "ENOENT" || dirname(path) === path || links > MAX_LINKS) throw thrown;
    const folder = destinationOf(dirname(path), links);
    const here = join(folder, basename(path));
    return entryAt(here)?.isSymbolicLink() ? destinationOf(resolve(folder, readlinkSync(here)), links + 1) : here;
  }
}

/** Where a file's bytes go once links are followed. Refuses a link that leaves `within`. */
function targetOf({ path, within = dirname(path) }: Place): string {
  if (!isInside(path, within)) refuse("FILE_ERROR", `cannot write it: it lies outside ${within}`, { file: path });
  let [named, target] = [within, within];
  for (const name of relative(within, path).split(sep)) {
    [named, target] = [join(named, name), join(target, name)];
    if (!entryAt(target)?.isSymbolicLink()) continue;
    target = destinationOf(target);
    if (isInside(target, destinationOf(within))) continue;
    refuse("FILE_ERROR", `cannot write it: ${named} is a link that leads out of the folder, to ${target}`, {
      file: path,
      hint: "remove the link, or name the place that it leads to",
    });
  }
  return target;
}

/** The ending of every temporary file's name. */
export const TEMPORARY_ENDING = ".skillshift-tmp";

const MACHINE = hostname().replace(/\W/g, "");
const OWNER = /^\.(\w*)-(\d+)-\w+\.skillshift-tmp$/;
const DAY_MS = 24 * 60 * 60 * 1000;
const sweptFolders = new Set<string>();

/** A new name, which tells later runs whose file it is. */
function temporaryBeside(target: string): string {
  return join(dirname(target), `.${MACHINE}-${process.pid}-${Math.random().toString(36).slice(2)}${TEMPORARY_ENDING}`);
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (thrown) {
    return codeOf(thrown) === "ESRCH";
  }
}

/** Only its age tells of a file from another machine, or one whose process number is in use again. */
function isAbandoned(temporary: string): boolean {
  const [, machine, pid] = OWNER.exec(basename(temporary)) ?? [];
  if (pid === undefined || (machine === MACHINE && hasEnded(Number(pid)))) return true;
  return Date.now() - lstatSync(temporary).ctimeMs > DAY_MS;
}

/** Takes away what killed runs left. A process lists each folder once, however many files it writes there. */
function sweep(folder: string): void {
  if (sweptFolders.has(resolve(folder))) return;
  sweptFolders.add(resolve(folder));
  for (const name of unlessRefused(() => readdirSync(folder)) ?? []) {
    if (!name.startsWith(".") || !name.endsWith(TEMPORARY_ENDING)) continue;
    unlessRefused(() => isAbandoned(join(folder, name)) && rmSync(join(folder, name)));
  }
}

type Undo = (() => void)[];

/** Opens a new file, and makes its folders. Another run's rollback can take an empty folder away in between. */
function create(path: string, mode: number | undefined, undo: Undo, triesLeft = 3): number {
  try {
    const folder = resolve(dirname(path));
    const firstMade = mkdirSync(folder, { recursive: true });
    if (firstMade) undo.push(() => removeEmptyFolders(folder, firstMade));
    else sweep(folder);
    undo.push(() => rmSync(path, { force: true }));
    return openSync(path, "wx", mode);
  } catch (thrown) {
    if (codeOf(thrown) !== "ENOENT" || triesLeft === 0) throw thrown;
    return create(path, mode, undo, triesLeft - 1);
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
    const source = sourceOf(planned).mode;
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
  readonly inode: bigint;
}

function stage(planned: PlannedFile, target: string, undo: Undo): Staged {
  const old = statOf(target);
  if (old && !old.isFile())
    refuse("FILE_ERROR", "cannot write it: something other than a file is there", { file: planned.path });
  const temporary = temporaryBeside(target);
  const mode = modeFor(planned, old);
  const descriptor = create(temporary, mode, undo);
  try {
    if ("copyOf" in planned) readChunks(planned.copyOf, (piece) => writeFileSync(descriptor, piece));
    else writeFileSync(descriptor, planned.content);
    // The umask is for new files only.
    if (old && mode !== undefined) chmodSync(temporary, mode);
    return { target, temporary, inode: fstatSync(descriptor, { bigint: true }).ino };
  } finally {
    closeSync(descriptor);
  }
}

/** Puts a file in place so that it can be taken back, and gives the backup of what was there. */
function replaceUndoably({ target, temporary, inode }: Staged, undo: Undo): string | undefined {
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

/** Writes all of the files or none. Each is at any moment either old or new, whatever other runs do. */
export function writeFiles(files: readonly PlannedFile[]): void {
  const targets = files.map((file) => ({ file, target: writing(file, () => targetOf(file)) }));
  const undo: Undo = [];
  const backups: (string | undefined)[] = [];
  try {
    const staged = targets.map(({ file, target }) => ({ file, ...writing(file, () => stage(file, target, undo)) }));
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
