// The files that an approval covers, and their hash.
import { isScript, languageOfName, languageOfText } from "../evidence/kinds.js";
import { isMarkdown } from "../files/references.js";
import type { SkillFiles } from "../files/skill-files.js";
import { listBelow } from "../files/surroundings.js";
import { unlessRefused } from "../messages/finding.js";
import { APPROVALS_FILE } from "../model/file-kinds.js";
import { type Folder, hashOfText } from "../model/folder.js";
import { joinPaths, leadsOut, nameOfPath } from "../model/paths.js";
import { printJson } from "../syntax/print.js";

/** By its path, the hash of each file. */
export type Hashes = ReadonlyMap<string, string>;

/** By its path, the language of each file that is run, whatever its name. */
export type Languages = ReadonlyMap<string, string>;

/** A checkout may convert the line ends, which is no change. A shell reads them differently, so there it is one. */
export function hashOfFile(folder: Folder, path: string, isShell = false): string {
  const text = unlessRefused(() => folder.text(path)) ?? "";
  const keepsBytes = isShell || (languageOfName(path) ?? languageOfText(text))?.name === "shell";
  return text.includes("\r\n") && !keepsBytes ? hashOfText(text.replaceAll("\r\n", "\n")) : folder.hash(path);
}

/** What git tracks comes with every clone, even in a folder that looks installed. */
function trackedAmongInstalled({ installed, lookout }: SkillFiles): string[] {
  const folders = installed.filter((path) => path.endsWith("/") && nameOfPath(path.slice(0, -1)) !== ".git");
  if (folders.length === 0) return [];
  const around = lookout.surroundings();
  const { at, git } = around;
  return (git ? folders : []).flatMap((dir) =>
    listBelow(around, joinPaths(at, dir), () => true)
      .files.map((path) => dir + path)
      .filter((path) => git?.tracks(joinPaths(at, path))),
  );
}

/** The private scripts, and the private pages that the skill names. A key or a log is no part of it. */
function privateAtWork({ private: privacy, allReferences, lookout }: SkillFiles): string[] {
  const named = allReferences().flatMap(({ leads, path = "" }) =>
    privacy.has(path) || ["private", "excess", "written"].includes(leads) ? path : [],
  );
  return [
    ...[...privacy.keys(), ...named].filter((path) => isScript(path, lookout.textOf)),
    ...named.filter(isMarkdown),
  ].filter(lookout.folder.has);
}

/** The files that are hashed. A link counts as what it leads to. */
export function hashesOf(files: SkillFiles, scripts: Languages): Hashes {
  const { own, borrowed, linked, deadEnds, lookout } = files;
  // A skill that names the approvals would otherwise change by being approved.
  const isApprovals = (path: string) => nameOfPath(path) === APPROVALS_FILE && (leadsOut(path) || linked.has(path));
  const paths = new Set([
    ...[...own, ...borrowed].filter((path) => !isApprovals(path)),
    ...privateAtWork(files),
    ...files.ofProject(),
    ...[...scripts.keys()].filter(lookout.folder.has),
    ...trackedAmongInstalled(files),
  ]);
  return new Map([
    ...[...paths].map((path) => [path, hashOfFile(lookout.folder, path, scripts.get(path) === "shell")] as const),
    ...deadEnds.map(({ path }) => [path, "link"] as const),
  ]);
}

/** By the path of each script of the project, its name in the hash. That starts at the top, so the skill may move. */
export function projectNamesOf(files: SkillFiles | undefined): ReadonlyMap<string, string> {
  return new Map(files?.ofProject().map((path) => [path, `/${joinPaths(files.lookout.surroundings().at, path)}`]));
}

/** One hash for all. It is stored, so a change to how it is made needs a new version of the file. */
export function hashOfAll(hashes: Hashes, names: ReadonlyMap<string, string>): string {
  const entries = [...hashes]
    .map(([path, hash]) => [names.get(path) ?? path, hash] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return `sha256:${hashOfText(printJson(entries, 0))}`;
}
