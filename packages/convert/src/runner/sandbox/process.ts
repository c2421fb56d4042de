import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import type { StopSignal } from "../handles.js";

const MAX_OUTPUT = 4 * 1024 * 1024;
const MAX_TIMEOUT_MS = 2 ** 31 - 1;
const DRAIN_MS = 500;

export interface Invocation {
  readonly command: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** Without it, standard input is closed. */
  readonly input?: string;
  /** Without `input`, it reads our own. */
  readonly sharesInput?: boolean;
  /** All that it prints also goes to our own streams, as it does. */
  readonly sharesOutput?: boolean;
  readonly signal?: StopSignal;
  /** What the program can read from its file descriptor 3. */
  readonly descriptor3?: Uint8Array;
  readonly timeoutS: number;
}

export interface Outcome {
  readonly exitCode: number | null;
  readonly stdout: string;
  readonly stderr: string;
  /** Why it did not run to its own end, or why its output is not all here. */
  readonly problem?: string;
}

function capture(stream: Readable | null): { text: () => string; isCut: () => boolean } {
  const pieces: Buffer[] = [];
  let size = 0;
  stream?.on("data", (piece: Buffer) => {
    if (size < MAX_OUTPUT) pieces.push(piece);
    size += piece.length;
  });
  return { text: () => Buffer.concat(pieces).toString("utf8", 0, MAX_OUTPUT), isCut: () => size > MAX_OUTPUT };
}

function killGroup(pid: number | undefined): void {
  try {
    if (pid !== undefined) process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

const running = new Set<number | undefined>();
const killAll = () => running.forEach(killGroup);

async function watch(invocation: Invocation): Promise<Outcome> {
  const {
    command,
    cwd,
    env,
    input,
    sharesInput,
    descriptor3,
    timeoutS,
    sharesOutput,
    signal: cancellation,
  } = invocation;
  if (cancellation?.aborted) return { exitCode: null, stdout: "", stderr: "", problem: "was cancelled" };
  const [program = "", ...args] = command;
  const child = spawn(program, args, {
    cwd,
    env,
    detached: true,
    stdio: [
      input !== undefined ? "pipe" : sharesInput ? "inherit" : "ignore",
      "pipe",
      "pipe",
      descriptor3 ? "pipe" : "ignore",
    ],
  });
  const [stdout, stderr] = [capture(child.stdout), capture(child.stderr)];
  const closed = new Promise((resolve) => child.once("close", resolve));
  const kill = () => killGroup(child.pid);
  for (const name of sharesOutput ? (["stdout", "stderr"] as const) : [])
    child[name]?.pipe(process[name], { end: false }).once("error", ({ code }: NodeJS.ErrnoException) => {
      // A reader that has seen enough is no reason to leave the work half done.
      if (code === "EPIPE" || code === "ECONNRESET") child[name]?.resume();
      else kill();
    });
  cancellation?.addEventListener("abort", kill);
  let isLate = false;
  const timer = setTimeout(
    () => {
      isLate = true;
      kill();
    },
    Math.min(timeoutS * 1000, MAX_TIMEOUT_MS),
  );
  if (running.size === 0) process.off("exit", killAll).prependListener("exit", killAll);
  running.add(child.pid);
  // A program is free not to read its input.
  child.stdin?.on("error", () => {}).end(input);
  (child.stdio[3] as Writable | null)?.on("error", () => {}).end(descriptor3);
  try {
    const [exitCode, signal] = await once(child, "exit");
    kill();
    // A process that has left the group could hold the pipes open for ever.
    do await Promise.race([closed, delay(DRAIN_MS, undefined, { ref: false })]);
    while (sharesOutput && process.stdout.writableNeedDrain && !child.stdout?.closed);
    const stopped = cancellation?.aborted ? "was cancelled" : `was ended by ${signal}`;
    const problem = isLate ? `timed out after ${timeoutS} s` : signal ? stopped : undefined;
    const cut = (stream: typeof stdout) => stream.text() + (stream.isCut() ? "\n(cut at the limit of 4 MiB)" : "");
    return { exitCode, stdout: cut(stdout), stderr: cut(stderr), problem };
  } finally {
    clearTimeout(timer);
    running.delete(child.pid);
    cancellation?.removeEventListener("abort", kill);
    for (const stream of child.stdio) stream?.destroy();
  }
}

/** Runs a command with no shell, in a session of its own. When it ends, or its time does, so does all that it started. */
export function runProcess(invocation: Invocation): Promise<Outcome> {
  return watch(invocation).catch(({ code, message }: NodeJS.ErrnoException) => {
    const problem = `could not start ${invocation.command[0]}: ${code === "ENOENT" ? "there is no such program" : message}`;
    return { exitCode: null, stdout: "", stderr: "", problem };
  });
}
