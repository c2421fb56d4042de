// The sandbox of the specification's §10, as arguments to bubblewrap.

import { unique } from "@skillshift/core/kit";
import { isInside, realPathOf } from "../files/paths.js";
import { type Invocation, runProcess } from "./process.js";
import { hiddenFolders, pathOfProgram } from "./program-homes.js";

/** What a command is denied beyond the specification's sandbox. */
export interface Limits {
  /** Nothing can be written, not even in `$WORKDIR`. */
  readonly readOnly?: boolean;
  /** A seccomp filter. */
  readonly filter?: Uint8Array;
  /** The private memory that each process may take, and the program that sets this limit. */
  readonly memory?: { readonly mb: number; readonly prlimit: string };
}

export interface Confinement extends Limits {
  /** Shown read-only, though they lie in a hidden folder. */
  readonly readable: readonly string[];
  readonly writable: readonly string[];
  readonly network: boolean;
  /** Set inside only: a skill's LD_PRELOAD must not reach bubblewrap itself. */
  readonly innerEnv: Readonly<Record<string, string>>;
}

/** The invocation that runs this one inside bubblewrap. */
export function confined(invocation: Invocation, confinement: Confinement): Invocation {
  const { readable, writable, network, innerEnv, readOnly, filter, memory } = confinement;
  const hidden = hiddenFolders();
  const needed = unique([...readable, ...(network ? [realPathOf("/etc/resolv.conf")] : [])]);
  const shown = needed.filter((path) => hidden.some((folder) => isInside(path, folder))).sort();
  const command = [
    ...(memory ? [memory.prlimit, `--data=${Math.ceil(memory.mb) * 2 ** 20}`, "--core=0", "--"] : []),
    ...[pathOfProgram("bwrap") ?? "bwrap", "--unshare-all", ...(network ? ["--share-net"] : [])],
    ...["--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ...(filter ? ["--seccomp", "3"] : []),
    ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"],
    // Locks and shared memory, as of Python's multiprocessing, need a /dev/shm. This one goes when the command ends.
    ...(readOnly && filter ? [] : ["--tmpfs", "/dev/shm"]),
    ...hidden.flatMap((folder) => ["--tmpfs", folder]),
    ...shown.flatMap((path) => ["--ro-bind-try", path, path]),
    ...writable.flatMap((path) => [readOnly ? "--ro-bind" : "--bind", path, path]),
    ...[...hidden.filter((folder) => !writable.includes(folder)), "/dev"].flatMap((folder) => ["--remount-ro", folder]),
    ...Object.entries(innerEnv).flatMap(([name, value]) => ["--setenv", name, value]),
    ...["--chdir", invocation.cwd, "--", ...invocation.command],
  ];
  return { ...invocation, command, descriptor3: filter };
}

/** Why there can be no sandbox here, if there cannot. */
export async function sandboxProblem(): Promise<string | undefined> {
  if (!pathOfProgram("bwrap")) return "bubblewrap (bwrap) is not installed";
  const trial = { command: ["/bin/sh", "-c", ":"], cwd: "/", env: {}, timeoutS: 20 };
  const { exitCode, stderr, problem } = await runProcess(
    confined(trial, { readable: [], writable: [], network: false, innerEnv: {} }),
  );
  return exitCode === 0 ? undefined : `bubblewrap cannot start here (${problem ?? stderr.trim()})`;
}
