// A script that a skill runs by its path cannot hide in a folder that only looks installed.
import { languageOfName } from "../evidence/kinds.js";
import { folderOfPath, joinPaths } from "../model/paths.js";
import { MAX_BORROWED } from "./borrowing.js";
import { mentionsIn } from "./mentions.js";
import { isMarkdown } from "./references.js";
import type { SkillFiles } from "./skill-files.js";

/** Those that its pages, its scripts or these `commands` name, and those that such a script names in turn. */
export function namedAmongInstalled(files: SkillFiles, commands: readonly string[]): string[] {
  const { installed, atWork, allReferences, lookout } = files;
  if (installed.length === 0) return [];
  const isInstalledScript = (path: string) =>
    installed.some((dir) => path.startsWith(dir)) && languageOfName(path) && lookout.folder.has(path);
  const namedBy = (script: string) =>
    mentionsIn(lookout.textOf(script) ?? "", false).flatMap(({ rest }) => [
      joinPaths(rest),
      joinPaths(folderOfPath(script), rest),
    ]);
  const paths = [
    ...allReferences().flatMap(({ path }) => path ?? []),
    ...commands.map((word) => word.replace(/^\$\S+?\//, "")),
    ...atWork.filter((path) => !isMarkdown(path) && languageOfName(path)).flatMap(namedBy),
  ];
  const found = new Set(paths.filter(isInstalledScript));
  for (const script of found)
    for (const path of found.size < MAX_BORROWED ? namedBy(script).filter(isInstalledScript) : []) found.add(path);
  return [...found];
}
