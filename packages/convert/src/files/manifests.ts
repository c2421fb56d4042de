// Which files of a folder are manifests.
import { basename, join } from "node:path";
import { detectFormat, FORMATS, isPolicy, type KnownFormat, parse } from "@skillshift/core/internal";
import { unlessRefused } from "./failure.js";
import { entriesOf } from "./listing.js";
import { isFile } from "./paths.js";
import { readText } from "./read.js";

export interface Manifest {
  readonly file: string;
  readonly format: KnownFormat;
}

/** What is needed of Node's `Dirent`. Naming that here would make every user of the library need Node's types. */
interface Entry {
  readonly name: string;
  isFile(): boolean;
  isSymbolicLink(): boolean;
}

const FORMAT_OF_NAME = new Map(
  FORMATS.flatMap((format) => {
    const others = format.fileName.endsWith(".json") && !format.companion ? [".jsonc", ".yaml", ".yml"] : [];
    return [".json", ...others].map((ending) => [format.fileName.replace(".json", ending), format] as const);
  }),
);
const SPLIT_MANIFEST = /.\.(skill|skill-manifest|tools)\.json$/;
const LOOSE_MANIFEST = /.\.(contract|v1|aisa|mcp)\.json$/;

/** A policy has no name of its own, so any JSON file may be one. */
function holdsPolicy(file: string): boolean {
  const text = unlessRefused(() => readText(file));
  return text?.includes('"policy_version"') === true && isPolicy(unlessRefused(() => parse(text).data));
}

/** False for a file that has a manifest's name by chance, such as some other program's `tools.json`. */
export function isManifest({ file, format }: Manifest): boolean {
  const isTelling = format.companion !== undefined || FORMATS.some(({ companion }) => companion === format.name);
  return isTelling || (unlessRefused(() => detectFormat(parse(readText(file), { file })) !== undefined) ?? true);
}

const isFileEntry = (entry: Entry, folder: string) =>
  entry.isFile() || (entry.isSymbolicLink() && isFile(join(folder, entry.name)));

/** The manifests in a folder, the likeliest source first. */
export function manifestsIn(folder: string, entries: readonly Entry[] = entriesOf(folder)): Manifest[] {
  const manifests = entries.flatMap((entry) => {
    const format = FORMAT_OF_NAME.get(entry.name);
    return format && isFileEntry(entry, folder) ? { file: join(folder, entry.name), format } : [];
  });
  return manifests.sort((a, b) => FORMATS.indexOf(a.format) - FORMATS.indexOf(b.format));
}

/** True for a file that has the name of a manifest in a skill's folder. */
export const hasManifestName = (file: string): boolean => FORMAT_OF_NAME.has(basename(file));

/** True for a manifest or policy that stands alone. What `--split` wrote into a skill's own folder is only output. */
export function standsAlone(entry: Entry, folder: string, inSkill: boolean, withPolicies = false): boolean {
  if (!entry.name.endsWith(".json") || FORMAT_OF_NAME.has(entry.name) || !isFileEntry(entry, folder)) return false;
  const isNamed = LOOSE_MANIFEST.test(entry.name) || (!inSkill && SPLIT_MANIFEST.test(entry.name));
  return isNamed || (withPolicies && holdsPolicy(join(folder, entry.name)));
}
