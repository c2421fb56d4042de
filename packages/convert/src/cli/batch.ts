import { printJson } from "@skillshift/core/internal";
import { stderr, stdout } from "../report/terminal.js";
import { EXIT } from "./program.js";

const TICK_MS = 100;
const QUIET_MS = 500;

/** Prints a result as one line of JSON. */
export function printResult(result: unknown): void {
  stdout.write(`${printJson(result, 0)}\n`);
}

/** Records a failure. In a batch, bad input outranks --fail-on. */
export function fail(code: number = EXIT.failed): void {
  if (process.exitCode !== EXIT.failed) process.exitCode = code;
}

/** Works through items one at a time, and reports each when it is ready. A terminal gets progress on long work. */
export async function inTurn<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Result | Promise<Result>,
  report: (result: Result) => void,
): Promise<void> {
  const started = Date.now();
  let [lastTick, showsProgress] = [started, false];
  const erase = () => showsProgress && stderr.write("\r\x1b[K");
  // With a handler, Ctrl-C waits for the tick between two skills, so no temporary file is left behind.
  if (items.length > 1)
    process.once("SIGINT", () => {
      erase();
      process.exit(EXIT.cancelled);
    });
  for (const [i, item] of items.entries()) {
    const result = await work(item);
    erase();
    report(result);
    const now = Date.now();
    showsProgress = stderr.isTerminal && now - started > QUIET_MS && i + 1 < items.length;
    if (showsProgress) stderr.write(`${i + 1} of ${items.length}`);
    if (now - lastTick < TICK_MS) continue;
    lastTick = now;
    await new Promise(setImmediate);
  }
}
