// The sandbox of the specification's §10, as arguments to bubblewrap.
import { existsSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { createEngine } from "@skillshift/core";
import { unique } from "@skillshift/core/kit";
import which from "which";
import { unlessRefused } from "../files/failure.js";
import { diskFolder } from "../files/folder.js";
import { isFolder, isInside, realPathOf } from "../files/paths.js";
import { isSkillFolder } from "../files/recognise.js";
import { type Invocation, runProcess } from "./process.js";

export interface Confinement {
  /** Shown read-only, though they lie in a hidden folder. */
  readonly readable: readonly string[];
  readonly writable: readonly string[];
  readonly network: boolean;
  /** Set inside only: a skill's LD_PRELOAD must not reach bubblewrap itself. */
  readonly innerEnv: Readonly<Record<string, string>>;
}

function hiddenFolders(): string[] {
  const all = [homedir(), "/home", "/root", tmpdir(), "/tmp", "/var/tmp", "/run"].filter(isFolder).map(realPathOf);
  const folders = unique(all).filter((folder) => folder !== "/");
  return folders.filter((folder) => !folders.some((other) => other !== folder && isInside(folder, other)));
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

/** A program's folder, or the whole installation or virtual environment that it is the `bin` of. */
function installationOf(program: string): string {
  const [bin, prefix] = [dirname(program), dirname(dirname(program))];
  const isInstallation =
    basename(bin) === "shims" || ["pyvenv.cfg", "lib"].some((name) => existsSync(join(prefix, name)));
  return isInstallation && basename(prefix) !== ".local" && surroundingsOf(bin) === prefix
    ? prefix
    : surroundingsOf(program);
}

/** What has to stay in sight for these programs to run. If an interpreter were hidden, the system's would take over unnoticed. */
export function homesOf(programs: readonly string[]): string[] {
  const paths = unique(programs).flatMap((name) =>
    /[\\/\0]/.test(name) ? [] : (which.sync(name, { nothrow: true }) ?? []),
  );
  return unique(paths.flatMap((path) => [path, realPathOf(path)]).map(installationOf));
}

/** The invocation that runs this one inside bubblewrap. */
export function confined(invocation: Invocation, { readable, writable, network, innerEnv }: Confinement): Invocation {
  const hidden = hiddenFolders();
  const needed = unique([...readable, ...(network ? [realPathOf("/etc/resolv.conf")] : [])]);
  const shown = needed.filter((path) => hidden.some((folder) => isInside(path, folder))).sort();
  const command = [
    ...[which.sync("bwrap", { nothrow: true }) ?? "bwrap", "--unshare-all", ...(network ? ["--share-net"] : [])],
    ...[
      "--die-with-parent",
      "--new-session",
      "--cap-drop",
      "ALL",
      "--ro-bind",
      "/",
      "/",
      "--dev",
      "/dev",
      "--proc",
      "/proc",
    ],
    ...hidden.flatMap((folder) => ["--tmpfs", folder]),
    ...shown.flatMap((path) => ["--ro-bind-try", path, path]),
    ...writable.flatMap((path) => ["--bind", path, path]),
    ...[...hidden.filter((folder) => !writable.includes(folder)), "/dev"].flatMap((folder) => ["--remount-ro", folder]),
    ...Object.entries(innerEnv).flatMap(([name, value]) => ["--setenv", name, value]),
    ...["--chdir", invocation.cwd, "--", ...invocation.command],
  ];
  return { ...invocation, command };
}

/** Why there can be no sandbox here, if there cannot. */
export async function sandboxProblem(): Promise<string | undefined> {
  if (!which.sync("bwrap", { nothrow: true })) return "bubblewrap (bwrap) is not installed";
  const trial = { command: ["/bin/sh", "-c", ":"], cwd: "/", env: {}, timeoutS: 20 };
  const { exitCode, stderr, problem } = await runProcess(
    confined(trial, { readable: [], writable: [], network: false, innerEnv: {} }),
  );
  return exitCode === 0 ? undefined : `bubblewrap cannot start here (${problem ?? stderr.trim()})`;
}
