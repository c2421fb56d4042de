// What the scripts newly do, and which other files differ.

import { isSecretName } from "../evidence/capabilities/requirements.js";
import { filesAtWork } from "../evidence/capabilities/shown.js";
import { isAmbient } from "../evidence/catalog/variables.js";
import { isScript } from "../evidence/kinds.js";
import type { Evidence, SurveyedFile } from "../evidence/recorder.js";
import type { Survey } from "../evidence/survey.js";
import type { SkillFiles } from "../files/skill-files.js";
import { unlessRefused } from "../messages/finding.js";
import type { Folder } from "../model/folder.js";
import { equal, groupBy, unique } from "../syntax/json.js";
import { normalized } from "../syntax/parse.js";
import type { ChangeKind, UnplacedChange } from "./change.js";

const VERBS: Readonly<Record<Evidence["kind"], string>> = {
  effect: "has the effect",
  host: "contacts",
  program: "starts",
  env: "reads the variable",
  package: "imports the package",
  mcp: "uses the MCP server or tool",
};

const keyOf = ({ kind, value }: Evidence) => `${kind} ${value}`;

function firstOfEach(files: readonly SurveyedFile[]): Map<string, Evidence> {
  const groups = groupBy(
    files.flatMap(({ evidence }) => evidence),
    keyOf,
  );
  return new Map([...groups].map(([key, [first]]) => [key, first]));
}

function kindOf({ kind, value }: Evidence, files: readonly SurveyedFile[]): ChangeKind {
  if (kind === "package") return "breaking";
  if (kind !== "env") return "widened";
  if (files.some(({ requiredEnv }) => requiredEnv.has(value))) return "breaking";
  return isSecretName(value) ? "widened" : "added";
}

/** A package that a script imported already is no news. */
function installChanges(before: readonly SurveyedFile[], after: readonly SurveyedFile[]): UnplacedChange[] {
  const known = new Set(
    before.flatMap(({ installs, packages }) => [...installs.keys(), ...packages.map(({ name }) => name)]),
  );
  const installed = new Map(after.toReversed().flatMap(({ installs }) => [...installs]));
  return [...installed.values()]
    .filter(({ value }) => !known.has(value))
    .map(({ value, file, line }) => ({
      kind: "widened",
      message: `${file} installs the package ${value}`,
      file,
      line,
    }));
}

/** What the new files show and the old ones did not, and the other way round. `changed` are the paths that differ. */
export function evidenceChanges(before: Survey, after: Survey, changed: ReadonlySet<string>): UnplacedChange[] {
  const [oldFiles, files] = [filesAtWork(before), filesAtWork(after)];
  const [old, next] = [firstOfEach(oldFiles), firstOfEach(files)];
  const matters = ({ kind, value }: Evidence) => kind !== "env" || !isAmbient(value);
  const gained = [...next].filter(([key, piece]) => !old.has(key) && matters(piece));
  const lost = [...old].filter(([key, piece]) => !next.has(key) && matters(piece));
  const oldGaps = new Set(oldFiles.flatMap(({ gaps, path }) => gaps.map(({ kind }) => `${kind} ${path}`)));
  const gaps = files
    // The instructions count as one with their pages, so a command may move among those.
    .flatMap(({ gaps, path }) => gaps.map((gap) => ({ ...gap, path })))
    .flatMap(({ kind, file, line, reason, path }): UnplacedChange[] => {
      if (kind === "code")
        return changed.has(file)
          ? [{ kind: "unproved", message: `${file} has changed, and was not all read: ${reason}`, file, line }]
          : [];
      const message = `${file} ${VERBS[kind]} a ${kind} that is only known at run time`;
      return oldGaps.has(`${kind} ${path}`) ? [] : [{ kind: "widened", message, file, line }];
    });
  return [
    ...gained.map(([, piece]) => {
      const { kind, value, file, line } = piece;
      return { kind: kindOf(piece, files), message: `${file} ${VERBS[kind]} ${value}`, file, line };
    }),
    ...gaps,
    ...installChanges(oldFiles, files),
    ...lost.map(([, { kind, value }]) => ({
      kind: "narrowed" as const,
      message: `no file ${VERBS[kind]} ${value} any more`,
    })),
  ];
}

function isSameFile(before: Folder, after: Folder, path: string): boolean {
  if (!before.has(path) || !after.has(path)) return before.has(path) === after.has(path);
  // A checkout may have converted the line ends.
  const isSameText = () => normalized(before.text(path)) === normalized(after.text(path));
  return unlessRefused(() => before.hash(path) === after.hash(path) || isSameText()) ?? false;
}

/** Of the private files only the scripts count, as they can still run. */
function comparedPaths({ own, borrowed, written, deadEnds, private: kept, ofProject, lookout }: SkillFiles): string[] {
  const scripts = [...kept].filter(([path, why]) => why === "ignored" && isScript(path, lookout.textOf));
  return [
    ...own,
    ...borrowed,
    ...written,
    ...ofProject(),
    ...deadEnds.map(({ path }) => path),
    ...scripts.map(([path]) => path),
  ];
}

/** True if nothing differs that a survey may read. An installed file can run too, and is not listed. */
export function areSameFiles(before: SkillFiles, after: SkillFiles): boolean {
  const pathsOf = (files: SkillFiles) => [...comparedPaths(files), ...files.private.keys()];
  const paths = pathsOf(before);
  if (before.installed.length + after.installed.length > 0 || !equal(paths, pathsOf(after))) return false;
  return paths.every((path) => isSameFile(before.lookout.folder, after.lookout.folder, path));
}

/** The paths of the files that came, went or differ, but for those that `isSkipped`. */
export function changedFiles(before: SkillFiles, after: SkillFiles, isSkipped: (path: string) => boolean): string[] {
  const paths = unique([...comparedPaths(before), ...comparedPaths(after)]).filter((path) => !isSkipped(path));
  return paths.filter((path) => !isSameFile(before.lookout.folder, after.lookout.folder, path)).sort();
}
