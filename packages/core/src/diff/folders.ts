import type { Format } from "../formats/kit/format.js";
import { refuse } from "../messages/finding.js";
import type { Folder } from "../model/folder.js";
import { readFolder } from "../read/read.js";
import type { Source } from "../read/source.js";
import { type Diff, type DiffOptions, diffSources, diffWithNothing } from "./diff.js";

/** A skill's folder, and the file of it that was named, if one was. */
interface Side {
  readonly folder: Folder;
  readonly file?: string;
}

/** A folder's settings are its author's word, so they hide no manifest from a comparison. */
export function readSide(formats: readonly Format[], { folder, file }: Side): Source {
  return readFolder(formats, folder, { file }, { ignoresSettings: true }).source;
}

/** Compares two folders. A skill that is new has no `old`, and one that is gone no `next`. */
export function diffFolders(formats: readonly Format[], old?: Side, next?: Side, options?: DiffOptions): Diff {
  const [before, after] = [old && readSide(formats, old), next && readSide(formats, next)];
  if (before && after) return diffSources(formats, before, after, options);
  return diffWithNothing(after ?? before ?? refuse("NOT_FOUND", "there is no skill here"), !before);
}
