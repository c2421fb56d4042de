// Which of the scripts that would stay at home a skill cannot work without.
import { isScript } from "../evidence/kinds.js";
import { filesUsedBy } from "../evidence/survey.js";
import { foldersAbove } from "../model/folder.js";
import type { Followed } from "./borrowing.js";
import { howRun } from "./context.js";
import { namedIn } from "./named.js";
import { isMarkdown, type Lookout, type Reference } from "./references.js";

interface Known extends Followed {
  /** All that lies in the skill's folder. */
  readonly files: readonly string[];
  readonly atWork: readonly string[];
  /** The arguments of its entries and tests. */
  readonly commands: readonly string[];
  readonly lookout: Lookout;
}

/** True where prose runs a file by its bare name, which is no reference: `python convert.py`. */
function runsByName(prose: string, name: string): boolean {
  for (let from = prose.indexOf(name); from >= 0; from = prose.indexOf(name, from + 1)) {
    if (howRun(prose, { from, to: from + name.length, text: name })) return true;
  }
  return false;
}

/** Of the `spare` scripts, those that the instructions or an entry run, and those that such a script imports or starts. */
export function neededAmong(
  spare: readonly string[],
  { files, atWork, allReferences, commands, lookout }: Known,
): string[] {
  const { textOf, folder } = lookout;
  const references = allReferences();
  const pages = atWork.filter(isMarkdown).map((page) => textOf(page) ?? "");
  const isRun = (reference: Reference) => isMarkdown(reference.file) && howRun(textOf(reference.file) ?? "", reference);
  const present = new Set(files);
  const scriptsAt = (paths: readonly (string | undefined)[]) =>
    paths.flatMap((path) => (path !== undefined && present.has(path) && isScript(path, textOf) ? path : []));
  const roots = scriptsAt([
    ...references.filter(isRun).map(({ path }) => path),
    ...spare.filter((path) => !path.includes("/") && pages.some((page) => runsByName(page, path))),
    ...namedIn(pages.join("\n"), atWork, folder.name),
    ...files.filter((path) => commands.some((argument) => `/${argument}`.endsWith(`/${path}`))),
  ]);
  // A script may also load another by a path that it puts together.
  const direct = filesUsedBy(roots, folder, files);
  const loaded = scriptsAt(references.filter(({ file }) => direct.has(file)).map(({ path }) => path));
  const used = new Set([...direct, ...filesUsedBy(loaded, folder, files)]);
  const packages = new Set([...used].flatMap(foldersAbove).map((dir) => `${dir}/__init__.py`));
  return spare.filter((path) => used.has(path) || packages.has(path));
}
