// The scripts that a skill runs by their path from the top of its repository. They stay the project's, and are never copied.

import { isScript, languageOfName } from "../evidence/kinds.js";
import { folderOfPath, joinPaths, leadsOut, pathFrom } from "../model/paths.js";
import { findFrontmatter } from "../syntax/frontmatter.js";
import { follow, MAX_BORROWED } from "./borrowing.js";
import { howRun, isRunByCode } from "./context.js";
import { liesInInstalled } from "./listing.js";
import { isFrontPage, isMarkdown, type Lookout } from "./references.js";
import { realPlaceOf } from "./surroundings.js";

const TOP = String.raw`\$\{?(?:\w*PROJECT_DIR|PWD)\b(?::-[^}]*)?\}?|\$\((?:pwd|git rev-parse --show-toplevel)\)`;
const PARTS = String.raw`[\w@-]+(?:[./]+[\w@-]+)*`;
/** A path after the top. A quote may close after the variable, and JSON escapes that. */
const FROM_TOP = String.raw`(${TOP})\\?"?/([\w@-]*[./]+${PARTS})`;
/** A word with a slash or an extension. It is found by the first of these, as trying every word takes much longer. */
const BARE = String.raw`[./](?<=(?<![\w@./$~-])([\w@-]*).)[./]*${PARTS}`;
const PATH = new RegExp(`${FROM_TOP}|${BARE}`, "g");
/** Before a path with no extension. In "input and/or output" there is none of this, which saves a look at the disk. */
const MAY_START = /(^|[^a-z\s]|\n|\b(\w*sh|python|node|source|ruby|perl|run|exec|sudo|then|do|if|time|-\w+))[ \t]*$/i;

/** The project's scripts that one file runs. In prose, a path that the skill has too means the skill's file. */
function runIn(file: string, lookout: Lookout): string[] {
  const text = lookout.textOf(file) ?? "";
  const proseFrom = isMarkdown(file) ? (findFrontmatter(text)?.end ?? 0) : text.length;
  const around = lookout.surroundings();
  const run: string[] = [];
  for (const { 0: found, 1: top, 2: afterTop, 3: start = "", index } of text.matchAll(PATH)) {
    const word = start + found;
    const rest = afterTop ?? word;
    const from = index - start.length;
    const hasExtension = rest.lastIndexOf(".") > rest.lastIndexOf("/");
    const mayBeScript = hasExtension
      ? languageOfName(rest)
      : top || MAY_START.test(text.slice(Math.max(0, from - 12), from));
    if (!mayBeScript) continue;
    const inRoot = joinPaths(rest);
    const isOwn =
      !top && from >= proseFrom && (lookout.holds(inRoot) || lookout.holds(joinPaths(folderOfPath(file), rest)));
    if (isOwn || realPlaceOf(around, inRoot).kind !== "file") continue;
    const path = pathFrom(around.at, inRoot);
    const mention = { text: word, from, to: from + word.length };
    const isRun = from < proseFrom ? isRunByCode(text, mention) : howRun(text, mention);
    if (isRun && leadsOut(path) && !liesInInstalled(around, inRoot) && isScript(path, lookout.textOf)) run.push(path);
  }
  return run;
}

/** Those that these files run, and the scripts that they import or start in turn. The paths start at the skill's folder. */
export function projectScriptsOf(atWork: readonly string[], borrowed: readonly string[], lookout: Lookout): string[] {
  if (lookout.surroundings().at === "") return [];
  const isCode = (path: string) => isScript(path, lookout.textOf);
  const shared = borrowed.filter((path) => (isMarkdown(path) ? !isFrontPage(path) : isCode(path)));
  const files = new Set([...atWork, ...shared]);
  const known = files.size;
  for (const file of files) {
    const run = files.size - known < MAX_BORROWED ? runIn(file, lookout).filter((path) => !files.has(path)) : [];
    const used = run.length > 0 ? follow(run, lookout).borrowed.filter(isCode) : [];
    for (const path of [...run, ...used]) files.add(path);
  }
  return [...files].slice(known).sort();
}
