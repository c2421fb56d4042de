// A file as it should be, and how the disk compares with it.
import { accessSync, closeSync, constants, openSync, readFileSync, readSync, statSync } from "node:fs";
import { SkillError } from "@skillshift/core";
import { normalized } from "@skillshift/core/internal";
import { refuse } from "@skillshift/core/kit";
import { failureOf, unlessRefused } from "./failure.js";
import { statOf } from "./paths.js";
import { readChunks, readText } from "./read.js";

export interface Place {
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

export const isExecutable = (mode: number) => (mode & 0o100) !== 0;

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
    const { size, mode } = statOfOriginal(planned);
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
export function statOfOriginal({ copyOf }: PlannedCopy): { size: number; mode: number } {
  try {
    accessSync(copyOf, constants.R_OK);
    const stats = statSync(copyOf);
    return stats.isFile() ? stats : refuse("FILE_ERROR", "cannot copy it: it is no ordinary file", { file: copyOf });
  } catch (thrown) {
    throw new SkillError(failureOf(thrown, copyOf));
  }
}
