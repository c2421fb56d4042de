import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { normalized, refuse } from "@skillshift/core/internal";
import { refuseWrite, unlessRefused } from "./failure.js";
import { statOf } from "./paths.js";
import { readText } from "./read.js";

/** A file as it should be. A plan is a list of these. */
export interface PlannedFile {
  readonly path: string;
  readonly content: string | Uint8Array;
  /** For a new file; one that exists keeps its own. */
  readonly mode?: number;
}

/** How the disk compares with a text. Line ends and a byte-order mark make no difference. */
export function compareWithDisk(path: string, text: string): "missing" | "same" | "different" {
  const stats = statOf(path);
  if (!stats) return "missing";
  return stats.isFile() && normalized(unlessRefused(() => readText(path)) ?? "") === text ? "same" : "different";
}

/** Writes a file's new content beside it, and gives the step that puts it in place. */
function stage({ path, content, mode }: PlannedFile, undo: (() => void)[], isLast: boolean): () => void {
  const old = statOf(path);
  if (old && !old.isFile())
    refuse("FILE_ERROR", "cannot write it: something other than a file is there", { file: path });
  const target = old ? realpathSync(path) : path;
  const madeFolder = old ? undefined : mkdirSync(dirname(target), { recursive: true });
  if (madeFolder) undo.push(() => rmSync(madeFolder, { recursive: true, force: true }));

  // The name is always the same, so a rerun takes away what a killed run left.
  const temporary = join(dirname(target), `.${basename(target)}.skillshift-tmp`);
  undo.push(() => rmSync(temporary, { force: true }));
  if (!madeFolder && existsSync(temporary)) rmSync(temporary);
  writeFileSync(temporary, content, { flag: "wx", mode: old?.mode ?? mode });
  if (old) chmodSync(temporary, old.mode);
  const before = old && !isLast ? readFileSync(target) : undefined;
  return () => {
    renameSync(temporary, target);
    undo.push(() => (before ? writeFileSync(target, before) : rmSync(target)));
  };
}

/** Writes all of the files or none. Each is at any moment either old or new. */
export function writeFiles(files: readonly PlannedFile[]): void {
  const undo: (() => void)[] = [];
  let file: string | undefined;
  try {
    const steps = files.map((planned, i) => {
      file = planned.path;
      return [planned.path, stage(planned, undo, i === files.length - 1)] as const;
    });
    for (const [path, putInPlace] of steps) {
      file = path;
      putInPlace();
    }
  } catch (thrown) {
    for (const step of undo.reverse()) unlessRefused(step);
    refuseWrite(thrown, file);
  }
}
