// The audit counts files as it counts fields: one that the output names, and its folder lacks, is a loss.
import { type Loss, unlessRefused } from "../messages/finding.js";
import { type Folder, foldersAbove, isPartOfSkill } from "../model/folder.js";
import { isLimit, LIMITS } from "../model/invocation.js";
import { textOf } from "../read/document.js";
import { documentIn, documentsOf, type Source } from "../read/source.js";
import { unique } from "../syntax/json.js";

const WORD = /[^\s"'`()<>[\]{}|,;:=*\\]+/g;
const HAS_SEPARATOR = /[\s"'`()<>[\]{}|,;:=*\\]/;
/** Each such name takes a search through the whole text. */
const MAX_AWKWARD_NAMES = 500;

/** The paths within the skill's folder that a word of a text may stand for. */
function pathsMeantBy(word: string, folderName: string): string[] {
  if (word.startsWith("//")) return [];
  const bare = word.replace(/#.*|[.!?]+$/g, "").replaceAll("%20", " ");
  // $SKILL_DIR/x, ./x and @x, or the /x that is left of {baseDir}/x.
  const path = bare.replace(/^(\$\w+\/|@|\.?\/)+/, "");
  const [, afterName] = `/${bare}`.split(`/${folderName}/`);
  const asModule = /^\w+(\.\w+)+$/.test(path) ? `${path.replaceAll(".", "/")}.py` : undefined;
  return [path, afterName, asModule].flatMap((candidate) => candidate || []);
}

/** Of these paths, the files that the text names, and the subfolders that it names and they lie in. */
function namedIn(text: string, paths: readonly string[], folderName: string): string[] {
  const meant = new Set(unique(text.match(WORD) ?? []).flatMap((word) => pathsMeantBy(word, folderName)));
  const awkward = paths.filter((path) => HAS_SEPARATOR.test(path)).slice(0, MAX_AWKWARD_NAMES);
  for (const path of awkward) if (text.includes(path)) meant.add(path);
  const named = paths.flatMap((path) => {
    const name = path.slice(path.lastIndexOf("/") + 1);
    if (meant.has(path) || (name.includes(".") && meant.has(name))) return path;
    // A lone word, such as "scripts", is more likely prose than a path.
    const subfolder = foldersAbove(path).findLast((at) => meant.has(`${at}/`) || (at.includes("/") && meant.has(at)));
    return subfolder === undefined ? [] : `${subfolder}/`;
  });
  return unique(named);
}

/** A limit in a host's own file holds only where that file lies beside the one that it belongs to. */
function lostSidecars(source: Source, output: Source, isThere: (path: string) => boolean): Loss[] {
  return documentsOf(source).flatMap((document) => {
    const isAlong = (path: string) => documentIn(output, document.format) !== undefined && isThere(path);
    return (document.reading().invocation ?? []).filter(isLimit).flatMap(({ feature, pointer, sidecar }): Loss[] => {
      if (!sidecar || isAlong(sidecar.path)) return [];
      const { path, line, column } = sidecar;
      const hint = `keep ${path} with the ${document.format.fileName}, as --with-files does, or set the same limit in the other host`;
      const place = { file: document.folder?.label(path), pointer, line, column };
      return [{ kind: "widened", message: LIMITS[feature], hint, ...place }];
    });
  });
}

/**
 * The losses in the other files of the source's folder. `isThere` tells which will lie in the output's, if it has one.
 * An output that `isAlone` is handed over as one document.
 */
export function auditFolder(
  source: Source,
  output: Source,
  isThere?: (path: string) => boolean,
  isAlone = false,
): Loss[] {
  const { folder } = source.main;
  if (!folder) return [];
  const isBeside = isThere ?? (() => !isAlone && source.format === output.format);
  return [...lostSidecars(source, output, isBeside), ...(isThere ? lostFiles(source, output, folder, isThere) : [])];
}

/** A loss for each file of the source's folder that the output names, and that will not lie in the output's folder. */
function lostFiles(source: Source, output: Source, folder: Folder, isThere: (path: string) => boolean): Loss[] {
  const { files = [], links = [] } = unlessRefused(() => folder.list(isPartOfSkill)) ?? {};
  // These are accounted for field by field.
  const manifests = [...documentsOf(source), ...documentsOf(output)].map(({ format }) => format.fileName);
  const lacking = [...files, ...links].filter((path) => !manifests.includes(path) && !isThere(path));
  if (lacking.length === 0) return [];
  const text = documentsOf(output)
    .map((document) => textOf(document))
    .join("\n");
  return namedIn(text, lacking, folder.name).map((path) => ({
    kind: "dropped",
    file: folder.label(path),
    message: `the output names ${path}, and its folder lacks it`,
    hint: "--with-files copies the skill's other files",
  }));
}
