// A skill as a zip for upload. The same files give the same bytes, whenever and wherever they are packed.
import { readFileSync } from "node:fs";
import { type Host, ZIP_TIME } from "@skillshift/core/internal";
import { refuse } from "@skillshift/core/kit";
import { type Zippable, zipSync } from "fflate/browser";
import { isExecutable, type PlannedFile, statOfOriginal } from "../files/planned-file.js";

const UNIX = 3;
const REGULAR_FILE = 0o100000;

/** The bytes of a zip of these files, whose paths are those within it. */
export function zipOf(files: readonly PlannedFile[], { label, maxUploadBytes = Infinity }: Host): Uint8Array {
  const statsOf = (file: PlannedFile) =>
    "copyOf" in file ? statOfOriginal(file) : { size: Buffer.byteLength(file.content), mode: file.mode ?? 0 };
  const size = files.reduce((total, file) => total + statsOf(file).size, 0);
  if (size >= maxUploadBytes)
    refuse(
      "LIMIT",
      `${label} takes less than ${maxUploadBytes / 1e6} MB unpacked, and this skill has ${(size / 1e6).toFixed(1)} MB`,
    );
  const entries: Zippable = {};
  for (const file of files.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    const bytes = "copyOf" in file ? readFileSync(file.copyOf) : Buffer.from(file.content);
    const mode = REGULAR_FILE | (isExecutable(statsOf(file).mode) ? 0o755 : 0o644);
    entries[file.path] = [bytes, { os: UNIX, attrs: mode << 16 }];
  }
  // A zip holds local time, so this is the same date in every time zone.
  const { year, month, day, hour } = ZIP_TIME;
  return zipSync(entries, { mtime: new Date(year, month - 1, day, hour) });
}
