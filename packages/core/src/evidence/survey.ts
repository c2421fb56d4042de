// Reading every script of a skill's folder, and its instructions. What is found is a lower bound.

import { findingsOf } from "../messages/finding.js";
import type { Folder } from "../model/folder.js";
import { joinPaths } from "../model/paths.js";
import { firstsBy, own } from "../syntax/json.js";
import { normalized } from "../syntax/parse.js";
import { opaqueGap } from "./capabilities/opaque.js";
import { type Role, rolesOf, TEST } from "./capabilities/roles.js";
import { interpreterNamed } from "./catalog/index.js";
import { withExports } from "./exports.js";
import { withJointEvidence } from "./joint.js";
import { type Language, languageOfName, languageOfText, mayBeScript } from "./kinds.js";
import { READERS } from "./languages/index.js";
import { readMarkdown } from "./languages/markdown/index.js";
import { type Launcher, launcherFor, startsAlone } from "./launchers.js";
import { listsPackages, readPackageList } from "./package-lists.js";
import { recorderFor, type SurveyedFile, type SurveyedScript } from "./recorder.js";
import { lengthOfTrees, type Reader, type Script } from "./script.js";
import { startOf, untraced } from "./traces.js";

const MAX_SCRIPT_LENGTH = 1024 * 1024;
const MAX_TOTAL_LENGTH = 16 * 1024 * 1024;

/** The characters of a script, together with those of the files whose trees are kept from the scripts before it. */
const MAX_KEPT = 1.5 * MAX_SCRIPT_LENGTH;

/** A script, and what it is to its skill. */
export type SkillScript = SurveyedScript & { readonly role: Role; readonly launcher: Launcher };

export interface Survey {
  /** With what the pages show that they lead to, and the lists of packages. */
  readonly instructions?: SurveyedFile;
  /** What the commands of its manifest do, beyond starting their program. */
  readonly entries?: SurveyedFile;
  readonly scripts: readonly SkillScript[];
  /** The text of one of the skill's files, if it can be read within the limits. */
  textOf(path: string): string | undefined;
}

/** A manifest, and a way to read what it tells. */
export interface Telling {
  readonly path: string;
  readonly text: string;
  read(script: Script): void;
  /** The Markdown files that it leads to. */
  readonly pages?: readonly string[];
  /** Further files that tell in their own way, as a plugin's hooks and commands do. */
  readonly parts?: readonly Telling[];
}

type Content = { readonly text?: string; readonly problem?: string };
type Shared = Pick<Script, "files" | "textOf" | "isPrivate" | "trees" | "readers" | "wanted" | "exported">;

/** Each file's text is kept for as long as the limits allow, as one module may be asked for by many. */
function textsIn(folder: Folder | undefined) {
  const texts = new Map<string, Content>();
  let total = 0;
  function load(path: string): Content {
    if (total > MAX_TOTAL_LENGTH) return { problem: "the skill's scripts pass the limit of 16 MiB" };
    try {
      const text = normalized(folder?.text(path) ?? "");
      if (text.length > MAX_SCRIPT_LENGTH) return { text: text.slice(0, 200), problem: "it passes the limit of 1 MiB" };
      total += text.length;
      return { text };
    } catch (thrown) {
      return { problem: findingsOf(thrown)[0]?.message };
    }
  }
  return (path: string) => {
    const known = texts.get(path) ?? load(path);
    texts.set(path, known);
    return known;
  };
}

/** A parser runs out of stack on nesting that is deep enough. What was found until then still counts. */
function attempt<T>(script: Script, read: (script: Script) => T): T | undefined {
  try {
    return read(script);
  } catch (thrown) {
    script.record.unread(thrown instanceof RangeError ? "it is nested too deep" : `its reader failed: ${thrown}`, 1);
    return undefined;
  }
}

/** `runAs` is the interpreter that the file is handed to. */
function surveyScript(path: string, content: Content, shared: Shared, runAs?: string): SurveyedScript | undefined {
  const { text = "", problem } = content;
  const isOpaque = problem !== undefined && text === "" && !/\.\w+$/.test(path);
  const [byName, byText] = [languageOfName(path), languageOfText(text)];
  const byStarter = runAs === undefined ? undefined : languageOfText(`#!${runAs}`);
  // The `#!` line or the starter knows better which shell it is, and the extension whether there are types.
  const shell =
    byName?.name === "shell" ? (byText ?? (byStarter?.name === "shell" ? byStarter : undefined)) : undefined;
  const language = shell ?? byName ?? byText ?? byStarter ?? (isOpaque ? { name: "binary" } : undefined);
  if (!language) return undefined;
  const reader = own(READERS, language.name) as Reader | undefined;
  if (!reader) return unread(path, `skillshift has no reader for ${language.name}`, language);
  if (problem !== undefined) return unread(path, problem, language);
  const { notes, record } = recorderFor(path);
  const usage = attempt({ ...shared, path, text, record }, reader);
  return { ...notes, path, language, usage, read: notes.gaps.some(({ kind }) => kind === "code") ? "partly" : "whole" };
}

/** A script is read only in part if it leaves its work to a package or a program that is not known. */
function withOpaque(scripts: readonly SurveyedScript[]): SurveyedScript[] {
  const followed = new Set(scripts.flatMap((script) => [...script.followed]));
  return scripts.map((script) => {
    const gap = opaqueGap(script, followed);
    return gap ? { ...script, gaps: [...script.gaps, gap], read: "partly" } : script;
  });
}

/** A file that is not read may do anything, and a folder that cannot be listed or that a link leads to may hold anything. */
function unread(path: string, reason: string, language: Language = { name: "unknown" }): SurveyedScript {
  return { ...recorderFor(path).notes, gaps: [{ kind: "code", file: path, reason }], path, language, read: "no" };
}

function listFiles(folder: Folder | undefined): { paths: readonly string[]; closed: SurveyedScript[] } {
  try {
    const { files = [], links = [] } = folder?.list(() => true) ?? {};
    return { paths: files, closed: links.map((link) => unread(link, "it is a link that is not followed")) };
  } catch (thrown) {
    return { paths: [], closed: [unread(".", findingsOf(thrown)[0]?.message ?? "it cannot be listed")] };
  }
}

/** A function that reads one of these files as a script, and what all the readings share. */
function readerOf(
  folder: Folder | undefined,
  paths: readonly string[],
  wanted: Script["wanted"],
  { exported = new Map(), isPrivate = () => false }: Partial<Pick<Script, "exported" | "isPrivate">> = {},
) {
  const contentOf = textsIn(folder);
  const files = new Set(paths);
  function textOf(path: string): string | undefined {
    const { text, problem } = files.has(path) ? contentOf(path) : {};
    return problem === undefined ? text : undefined;
  }
  const shared: Shared = { files, textOf, isPrivate, trees: new Map(), readers: READERS, wanted, exported };
  function read(path: string, runAs?: string): SurveyedScript | undefined {
    if (!runAs && !mayBeScript(path)) return undefined;
    const content = contentOf(path);
    // The trees refer to each other, so they go together.
    if (lengthOfTrees(shared) + (content.text?.length ?? 0) > MAX_KEPT) shared.trees.clear();
    return surveyScript(path, content, shared, runAs);
  }
  return { shared, read, contentOf };
}

/** Of these `paths`, the scripts `roots`, and the files that they import or start in turn. No other is read. */
export function filesUsedBy(roots: readonly string[], folder: Folder, paths: readonly string[]): Set<string> {
  const { read } = readerOf(folder, paths, "files");
  const used = new Set(roots);
  for (const path of used) {
    const { imports = [], starts = new Map() } = read(path) ?? {};
    for (const next of [...imports, ...starts.keys()]) used.add(next);
  }
  return used;
}

/** The paths that one script may read or write, without their traces. One that starts at the skill's folder is given from there. */
export function pathsUsedBy(script: string, folder: Folder): { kind: string; path: string }[] {
  const { deeds = [] } = readerOf(folder, [script], "evidence").read(script) ?? {};
  return deeds.flatMap(({ kind, target }) => {
    if ((kind !== "read" && kind !== "write") || target === undefined) return [];
    const { origin, rest } = startOf(target);
    return { kind, path: origin === "skill" ? joinPaths(rest) : untraced(target) };
  });
}

function surveyTelling({ path, text, read }: Telling, shared: Shared): SurveyedFile {
  const { notes, record } = recorderFor(path);
  attempt({ ...shared, path, text, record }, read);
  return { ...notes, path };
}

/** The first of these, with what only the others show. Each piece keeps its own file and line. */
function together(all: readonly SurveyedFile[]): SurveyedFile | undefined {
  if (!all[0]) return undefined;
  const evidence = all.flatMap((file) => file.evidence);
  const gaps = all.flatMap((file) => file.gaps);
  return {
    ...all[0],
    evidence: firstsBy(evidence, ({ kind, value }) => `${kind} ${value}`),
    gaps: firstsBy(gaps, ({ kind }) => kind),
    deeds: all.flatMap(({ deeds }) => deeds),
    exports: all.flatMap(({ exports }) => exports),
    everyday: new Map(all.toReversed().flatMap(({ everyday }) => [...everyday])),
    installs: new Map(all.toReversed().flatMap(({ installs }) => [...installs])),
    starts: new Map(all.toReversed().flatMap(({ starts }) => [...starts])),
  };
}

interface SurveyOptions {
  /** Also tells the deeds of its commands apart. */
  readonly byCommand?: boolean;
  readonly instructions?: Telling;
  /** The text of its manifests, in which a script may be named. */
  readonly named?: string;
  readonly commands?: Telling;
  readonly isPrivate?: Script["isPrivate"];
}

/** What a skill's scripts and instructions show. */
export function survey(
  folder: Folder | undefined,
  { instructions, named = "", commands, byCommand, isPrivate }: SurveyOptions = {},
): Survey {
  const { paths, closed } = listFiles(folder);
  const { shared, read, contentOf } = readerOf(folder, paths, byCommand ? "commands" : "evidence", { isPrivate });
  const pages = (instructions?.pages ?? []).map((path) => {
    const { text = "", problem } = contentOf(path);
    return problem === undefined ? surveyTelling({ path, text, read: readMarkdown }, shared) : unread(path, problem);
  });
  const parts = (instructions?.parts ?? []).map((part) => surveyTelling(part, shared));
  const lists = paths
    .filter((path) => !TEST.test(path) && listsPackages(path, shared.textOf))
    .map((path) => surveyTelling({ path, text: shared.textOf(path) ?? "", read: readPackageList }, shared));
  const main = instructions ? [surveyTelling(instructions, shared)] : [];
  const told = together([...main, ...parts, ...pages, ...lists]);
  const entries = commands && surveyTelling(commands, shared);

  const byPath = new Map(paths.map((path) => [path, read(path)]));
  // A file that is handed to an interpreter is a script whatever its name, and one that is handed to bash may need it.
  const starters = [told, entries, ...byPath.values()];
  for (const starter of starters)
    for (const [path, launcher] of starter?.starts ?? []) {
      const interpreter = launcher.findLast(interpreterNamed);
      const known = byPath.get(path);
      const needsBash =
        interpreter === "bash" && known?.language.interpreter === "sh" && !contentOf(path).text?.startsWith("#!");
      if (!interpreter || (known && !needsBash)) continue;
      byPath.set(path, read(path, interpreter));
      starters.push(byPath.get(path));
    }
  const first = [...byPath.values()].filter((script) => script !== undefined);
  const again = withExports(first, told, (exported) => {
    shared.trees.clear();
    return readerOf(folder, paths, shared.wanted, { exported, isPrivate }).read;
  });
  const scripts = [...withOpaque(withJointEvidence(again)), ...closed];
  const roles = rolesOf(
    scripts,
    [instructions?.text, named, ...(told?.starts.keys() ?? [])].join("\n"),
    scripts.length > 0 ? shared.textOf("package.json") : undefined,
  );
  function withRole(script: SurveyedScript): SkillScript {
    const text = shared.textOf(script.path) ?? "";
    const role = roles.get(script.path) ?? "module";
    const launcher = launcherFor(script, text, told?.starts.get(script.path) ?? [], instructions?.text ?? "");
    return { ...script, role: role === "entry" && !startsAlone(script, text) ? "module" : role, launcher };
  }
  return { instructions: told, entries, scripts: scripts.map(withRole), textOf: shared.textOf };
}
