// The files that a search takes for skills of their own.
import { basename } from "node:path";
import { formatsOfFile, formatWithFile, isOtherDocument } from "@skillshift/core/internal";
import type { Format } from "@skillshift/core/kit";
import { unlessRefused } from "./failure.js";
import { isFile, isFolder } from "./paths.js";
import { readText } from "./read.js";

/** A policy has no name of its own, so any JSON file may be one. */
function holdsOtherDocument(path: string, formats: readonly Format[]): boolean {
  const text = path.endsWith(".json") && isFile(path) ? unlessRefused(() => readText(path)) : undefined;
  return text !== undefined && isOtherDocument(formats, text);
}

/** True for another program's file whose name ends like a manifest's, as the list of servers in `team.mcp.json` does. */
function isStray(path: string, formats: readonly Format[]): boolean {
  const [format] = formatsOfFile(formats, path);
  return isFile(path) && unlessRefused(() => format?.resembles?.(readText(path), path)) === false;
}

/** True for a manifest or policy that stands alone. What `--split` wrote into a skill's own folder is only output. */
export function isLooseDocument(
  path: string,
  isInSkill: boolean,
  { formats, withOthers }: { readonly formats: readonly Format[]; readonly withOthers?: boolean },
): boolean {
  const name = basename(path);
  if (formatWithFile(formats, name)) return false;
  const hasEnding = (ending: string) => name.endsWith(ending) && name !== ending;
  const isNamedLike = ({ fileName, suffixes, needsOwnFolder }: Format) =>
    suffixes?.some(hasEnding) || (!isInSkill && !needsOwnFolder && hasEnding(`.${fileName}`));
  if (formats.some(isNamedLike)) return !isFolder(path) && !isStray(path, formats);
  return withOthers === true && holdsOtherDocument(path, formats);
}

/** A file's name without the ending that shows its format. */
export function stemOf(name: string, formats: readonly Format[]): string {
  const endings = formats.flatMap(({ fileName, suffixes = [] }) => [...suffixes, `.${fileName}`]);
  const kinds = endings.map((ending) => ending.replace(/\.\w+$/, "")).filter(Boolean);
  const stem = name.replace(/\.\w+$/, "");
  const kind = kinds.find((candidate) => stem.endsWith(candidate));
  return kind ? stem.slice(0, -kind.length) : stem;
}
