// How an installed copy compares with its record, and taking it away.
import { rmdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Finding } from "@skillshift/core";
import { foldersAbove, keptByName } from "@skillshift/core/internal";
import { error, listed, warn } from "@skillshift/core/kit";
import { failureOf, unlessRefused } from "../files/failure.js";
import { listFolder } from "../files/listing.js";
import { entryAt } from "../files/paths.js";
import { hashOf, readText } from "../files/read.js";
import { sweep } from "../files/temporary.js";
import { writeFiles } from "../files/write.js";
import { sha256 } from "../text/sha256.js";
import type { Installed, Installs } from "./installs.js";

/** The recorded files that are still there, by their paths. One behind a link is not the file that we wrote. */
export interface Remains {
  readonly unedited: readonly string[];
  readonly edited: readonly string[];
  /** The hashes that they have now. */
  readonly hashes: ReadonlyMap<string, string | undefined>;
}

/** A checkout may have converted the line ends, which is no edit. */
function hasHashWithOtherLineEnds(path: string, hash: string): boolean {
  const unix = unlessRefused(() => readText(path))?.replaceAll("\r\n", "\n");
  return unix !== undefined && [unix, unix.replaceAll("\n", "\r\n")].some((text) => sha256(text) === hash);
}

/** Holds a copy against its record. */
export function remainsOf({ dir, files }: Installed): Remains {
  const kindAt = keptByName((path: string) => unlessRefused(() => entryAt(join(dir, path))));
  const isPlainFile = (path: string) =>
    ["", ...foldersAbove(path)].every((step) => kindAt(step)?.isDirectory()) && kindAt(path)?.isFile();
  const remains = { unedited: [] as string[], edited: [] as string[], hashes: new Map<string, string | undefined>() };
  for (const [name, recorded] of Object.entries(files)) {
    if (!isPlainFile(name)) continue;
    const path = join(dir, name);
    const hash = unlessRefused(() => hashOf(path));
    remains.hashes.set(path, hash);
    remains[hash === recorded || hasHashWithOtherLineEnds(path, recorded) ? "unedited" : "edited"].push(path);
  }
  return remains;
}

/** The errors for files that a person has changed. `forced` says what --force would do to them. */
export function editedErrors(edited: readonly string[], forced: string): Finding[] {
  const hint = `make the change in the skill's source, or give it up: --force ${forced}`;
  return edited.map((file) => ({
    ...error("INSTALL_EDITED", "this was edited after it was installed", undefined, hint),
    file,
  }));
}

/** Removes the files that we installed, all or none, and the copy's record. Other files stay, and are named. */
export function removeCopy(
  copy: Installed,
  installs: Installs,
  force = false,
): { removed: string[]; findings: Finding[] } {
  const { dir } = copy;
  const { unedited, edited } = remainsOf(copy);
  if (edited.length > 0 && !force) return { removed: [], findings: editedErrors(edited, "removes it") };
  const removed = [...unedited, ...edited].sort();
  try {
    writeFiles(
      [],
      removed.map((path) => ({ path, within: dirname(dir) })),
    );
  } catch (thrown) {
    return { removed: [], findings: [...failureOf(thrown)] };
  }
  installs.forget(dir);
  sweep(dirname(dir));
  if (!entryAt(dir)?.isDirectory() || unlessRefused(() => rmdirSync(dir) ?? true)) return { removed, findings: [] };
  const { files = [], links = [] } = unlessRefused(() => listFolder(dir)) ?? {};
  const message = `the folder stays, with what we did not write: ${listed([...files, ...links]) || "empty folders"}`;
  return { removed, findings: [{ ...warn("LEFT_OVER", message), file: dir }] };
}
