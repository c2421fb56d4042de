// What the sandbox has to show of the hidden folders, for a program to run.
import { existsSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { createEngine } from "@skillshift/core";
import { isSkillFolder } from "@skillshift/core/internal";
import { unique } from "@skillshift/core/kit";
import { globSync } from "tinyglobby";
import which from "which";
import { unlessRefused } from "../../files/failure.js";
import { diskFolder } from "../../files/folder.js";
import { isFolder, isInside, realPathOf } from "../../files/paths.js";

/** Files that only an environment, or the installation of a language, has beside its `bin`. */
const INSTALLATION_MARKS = [
  "pyvenv.cfg",
  "conda-meta/history",
  "lib/python3*/os.py",
  "include/node/node.h",
  "lib/ruby/*/rubygems.rb",
  "lib/jvm.cfg",
  "pkg/tool/*/compile",
];

/** The home, temporary and runtime folders, of which a case sees nothing that is not shown to it. */
export function hiddenFolders(): string[] {
  const all = [homedir(), "/home", "/root", tmpdir(), "/tmp", "/var/tmp", "/run"].filter(isFolder).map(realPathOf);
  const folders = unique(all).filter((folder) => folder !== "/");
  return folders.filter((folder) => !folders.some((other) => other !== folder && isInside(folder, other)));
}

/** Where a program is, if it is installed. */
export function pathOfProgram(name: string): string | undefined {
  const path = name.includes("\0") ? null : which.sync(name, { nothrow: true });
  return path ? resolve(path) : undefined;
}

/** The folder of a file, unless that is a home or temporary folder, which stays hidden. */
function surroundingsOf(file: string): string {
  const holdsPrivateFiles = [homedir(), tmpdir(), ...hiddenFolders()].some((folder) =>
    isInside(realPathOf(folder), dirname(file)),
  );
  return holdsPrivateFiles ? file : dirname(file);
}

/** The folder of the skill that a script is part of, else just its surroundings. */
export function homeOfScript(file: string): string {
  for (let path = file; surroundingsOf(path) !== path; path = dirname(path))
    if (unlessRefused(() => isSkillFolder(createEngine().formats, diskFolder(dirname(path))))) return dirname(path);
  return surroundingsOf(file);
}

/** True for a program that a version manager, such as pyenv or asdf, puts in place of the real one. */
export function isShim(program: string): boolean {
  const manager = dirname(dirname(program));
  return (
    basename(dirname(program)) === "shims" && ["versions", "installs"].some((name) => isFolder(join(manager, name)))
  );
}

/** A program's folder, or the environment or installation that it cannot run without. */
function homeOfProgram(program: string): string[] {
  const [modules] = /^.*?\/node_modules(?=\/)/.exec(program) ?? [];
  if (modules) return [modules];
  const [bin, prefix] = [dirname(program), dirname(dirname(program))];
  const mayShowPrefix = basename(prefix) !== ".local" && surroundingsOf(bin) === prefix;
  if (mayShowPrefix && isShim(program)) return [prefix];
  if (!mayShowPrefix || basename(bin) !== "bin" || !isInstallation(prefix)) return [surroundingsOf(program)];
  // A virtual environment's scripts run on the Python that it was made from.
  const python = realPathOf(join(bin, "python"));
  return existsSync(python) && !isInside(python, realPathOf(prefix)) ? [prefix, ...homeOfProgram(python)] : [prefix];
}

function isInstallation(folder: string): boolean {
  return INSTALLATION_MARKS.some((mark) =>
    mark.includes("*")
      ? globSync(mark, { cwd: folder, deep: 3, expandDirectories: false }).length > 0
      : existsSync(join(folder, mark)),
  );
}

/** What a launcher looks for on PATH. */
function interpretersOf(launcher: string): string[] {
  if (launcher === "npx" || launcher === "tsx") return [pathOfProgram("node") ?? []].flat();
  if (launcher !== "uv" && launcher !== "uvx") return [];
  // uv may pass over the first Python. Its cache only fits the one that it chooses outside the sandbox.
  const found = ["uv", "python3", "python"].flatMap((name) => which.sync(name, { all: true, nothrow: true }) ?? []);
  return found.map((path) => resolve(path));
}

/** What has to stay in sight for these programs to run. If an interpreter were hidden, the system's would take over unnoticed. */
export function homesOf(programs: readonly string[], isHidden: (path: string) => boolean): string[] {
  const named = unique(programs).flatMap((name) => (/[\\/]/.test(name) ? [] : (pathOfProgram(name) ?? [])));
  const paths = [...named, ...unique(programs).flatMap(interpretersOf)];
  // A project's `.venv` may be a link to the environment, whose `python` is in turn a link to the installation.
  return unique(paths.flatMap((path) => [path, join(realPathOf(dirname(path)), basename(path)), realPathOf(path)]))
    .filter(isHidden)
    .flatMap(homeOfProgram);
}
