// Which of some known files a text names, however loosely.
import { foldersAbove } from "../model/folder.js";
import { nameOfPath } from "../model/paths.js";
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
export function namedIn(text: string, paths: readonly string[], folderName: string): string[] {
  const meant = new Set(unique(text.match(WORD) ?? []).flatMap((word) => pathsMeantBy(word, folderName)));
  const awkward = paths.filter((path) => HAS_SEPARATOR.test(path)).slice(0, MAX_AWKWARD_NAMES);
  for (const path of awkward) if (text.includes(path)) meant.add(path);
  const named = paths.flatMap((path) => {
    const name = nameOfPath(path);
    if (meant.has(path) || (name.includes(".") && meant.has(name))) return path;
    // A lone word, such as "scripts", is more likely prose than a path.
    const subfolder = foldersAbove(path).findLast((at) => meant.has(`${at}/`) || (at.includes("/") && meant.has(at)));
    return subfolder === undefined ? [] : `${subfolder}/`;
  });
  return unique(named);
}
