// uv, bun and npx fetch a script's packages. In a sandbox they run offline, on what the user's own cache holds.
import { mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { Finding } from "@skillshift/core";
import { error, shellWord } from "@skillshift/core/kit";
import { bun } from "./launchers/bun.js";
import type { Launcher, Provision } from "./launchers/launcher.js";
import { npx } from "./launchers/npx.js";
import { uv } from "./launchers/uv.js";
import type { Invocation, Outcome } from "./process.js";

const LAUNCHERS: readonly Launcher[] = [uv, bun, npx];

/** The launchers that a command names, as in `npx -y bun@1`, or that are among the programs which it may start. */
export function launchersFor(command: readonly string[], programs: readonly string[]): Launcher[] {
  const started = withoutEnv(command);
  const words = basename(started[0] ?? "") === "npx" ? started : started.slice(0, 1);
  const names = [...words, ...programs].map((word) => basename(word).replace(/@.*/, ""));
  return LAUNCHERS.filter((launcher) => launcher.names.some((name) => names.includes(name)));
}

/** The command past `env` and its variables. */
export function withoutEnv(command: readonly string[]): readonly string[] {
  const start = command.findIndex((word) => basename(word) !== "env" && !/^\w+=/.test(word));
  return start < 0 ? [] : command.slice(start);
}

/** The command, if it starts this launcher itself. */
function callOf(launcher: Launcher, command: readonly string[]): readonly string[] | undefined {
  const words = withoutEnv(command);
  return launcher.names.includes(basename(words[0] ?? "")) ? words : undefined;
}

/** The mounts and variables that these launchers need, and the command to run. All that they write goes to `scratch`. */
export function provide(
  launchers: readonly Launcher[],
  command: readonly string[],
  scratch: string,
): Omit<Provision, "call"> & { readonly command: readonly string[] } {
  const provisions = launchers.map((launcher) => {
    const folder = join(scratch, launcher.names[0]);
    mkdirSync(folder);
    return launcher.provide(folder, callOf(launcher, command));
  });
  const words = withoutEnv(command);
  const call = provisions.find((provision) => provision.call)?.call ?? words;
  return {
    command: [...command.slice(0, command.length - words.length), ...call],
    mounts: [...provisions.flatMap(({ mounts }) => mounts), { kind: "write", path: scratch }],
    env: Object.assign({}, ...provisions.map(({ env }) => env)),
  };
}

/** If a command failed for want of a package, the finding that says how to fetch it. */
export function missingPackage(
  launchers: readonly Launcher[],
  { command, cwd }: Invocation,
  { exitCode, stderr }: Outcome,
): Finding | undefined {
  if (exitCode === 0) return undefined;
  for (const launcher of launchers) {
    const lack = launcher.lackIn({ stderr: stderr.slice(-20_000), call: callOf(launcher, command), command, cwd });
    if (!lack) continue;
    const message = `${launcher.names[0]} runs offline here, and its cache lacks ${lack.what}`;
    return error("REQUIREMENT_UNMET", message, undefined, `fetch it with: ${lack.fetch.map(shellWord).join(" ")}`);
  }
  return undefined;
}
