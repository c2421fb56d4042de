import { printJson } from "@skillshift/core/internal";
import type { Progress } from "../batch.js";
import { stderr, stdout } from "../report/terminal.js";
import { EXIT } from "./program.js";

const QUIET_MS = 500;

/** Prints a result as one line of JSON. */
export function printResult(result: unknown): void {
  stdout.write(`${printJson(result, 0)}\n`);
}

/** Records a failure. In a batch, bad input outranks --fail-on. */
export function fail(code: number = EXIT.failed): void {
  if (process.exitCode !== EXIT.failed) process.exitCode = code;
}

/** An `onSkill` that reports each result. A terminal gets progress on long work. */
export function reporting<Result>(report: (result: Result, total: number) => void) {
  const started = Date.now();
  let showsProgress = false;
  const erase = () => showsProgress && stderr.write("\r\x1b[K");
  return (result: Result, { done, total }: Progress): void => {
    // With a handler, Ctrl-C waits for the tick between two skills, so no temporary file is left behind.
    if (done === 1 && total > 1)
      process.once("SIGINT", () => {
        erase();
        process.exit(EXIT.cancelled);
      });
    erase();
    report(result, total);
    showsProgress = done < total && Date.now() - started > QUIET_MS && stderr.isTerminal;
    if (showsProgress) stderr.write(`${done} of ${total}`);
  };
}
