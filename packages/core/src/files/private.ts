// Why a file of a skill's folder stays at home.
import { unlessRefused } from "../messages/finding.js";
import { isSystemJunk, LOCK_FILE, type Privacy, SKILLS_FOLDER, TEMPORARY_ENDING } from "../model/file-kinds.js";
import type { Surroundings } from "../model/folder.js";
import { joinPaths, nameOfPath } from "../model/paths.js";

/** The local time that every file has in a zip of ours. It makes the bytes repeatable, and tells our zips from others. */
export const ZIP_TIME = { year: 2000, month: 1, day: 1, hour: 12 } as const;

const IN_SKILLS_FOLDER = new RegExp(`^${SKILLS_FOLDER}/`);

/** A zip starts with the header of its first file, which has the time and the date as MS-DOS packed them. */
function isOurZip(path: string, around: Surroundings): boolean {
  const bytes = unlessRefused(() => around.firstBytes?.(joinPaths(around.at, path), 14));
  if (!bytes || bytes.length < 14) return false;
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const { year, month, day, hour } = ZIP_TIME;
  const date = ((year - 1980) << 9) | (month << 5) | day;
  return header.getUint16(10, true) === hour << 11 && header.getUint16(12, true) === date;
}

/** Why a file is no part of any skill, whatever names it: we wrote it, or the operating system did. */
export function strayKindOf(path: string, names: readonly string[], around: () => Surroundings): Privacy | undefined {
  if (isSystemJunk(path)) return "junk";
  if (nameOfPath(path) === LOCK_FILE || path.endsWith(TEMPORARY_ENDING) || IN_SKILLS_FOLDER.test(path)) return "output";
  if (!/\.zip$/i.test(path)) return undefined;
  return names.some((name) => path === `${name}.zip`) || isOurZip(path, around()) ? "output" : undefined;
}
