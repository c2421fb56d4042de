import { fstatSync, writeSync } from "node:fs";
import { getSystemErrorMap, styleText } from "node:util";
import { CONTROLS, lazily } from "@skillshift/core/internal";

type Style = Parameters<typeof styleText>[0];

/** Standard output or standard error. */
export interface Channel {
  readonly isTerminal: boolean;
  /** Writes text as it is. It waits for a slow reader, so output never piles up in memory. */
  write(text: string): void;
  /** Writes lines for people. */
  print(lines: readonly string[]): void;
  paint(style: Style, text: string): string;
}

const UNSAFE = new RegExp(String.raw`[${CONTROLS}\u2028\u2029\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]`, "gu");

/** Someone's text on one line, with nothing in it that a terminal would act on. */
export function safe(text: string): string {
  return text.replace(UNSAFE, (character) =>
    character === "\t" ? " " : `\\u${(character.codePointAt(0) ?? 0).toString(16).padStart(4, "0")}`,
  );
}

/** As `safe`, for text that keeps its lines and tabs. */
export function safeLines(text: string): string {
  return text.replace(/[^\n\t]+/g, safe);
}

/**
 * A reader that has seen enough, as `head` does, is no failure: the work goes on unheard, and ends with its own exit code.
 * Any other error ends the run with its cause.
 */
function onFailedWrite(error: NodeJS.ErrnoException, name: string): void {
  if (error.code === "EPIPE" || error.code === "ECONNRESET") return;
  const cause = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
  process.stderr.write(`${name}: error FILE_ERROR cannot write it: ${cause}\n`);
  process.exit(1);
}

/** A pipe that another program has made non-blocking refuses a write while it is full. */
function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (thrown) {
      if ((thrown as NodeJS.ErrnoException).code !== "EAGAIN") throw thrown;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Only a terminal gets Node's stream. That takes long to load, and for a file it passes over a full disk's short write. */
function channel(name: string, descriptor: number, open: () => NodeJS.WriteStream): Channel {
  const isTerminal = lazily(() => fstatSync(descriptor).isCharacterDevice() && open().isTTY === true);
  const terminal = lazily(() => open().on("error", (error) => onFailedWrite(error, name)));
  const isColoured = lazily(() => {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    return !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : isTerminal() && TERM !== "dumb");
  });
  function write(text: string): void {
    try {
      if (isTerminal()) terminal().write(text);
      else writeAll(descriptor, text);
    } catch (thrown) {
      onFailedWrite(thrown as NodeJS.ErrnoException, name);
    }
  }
  return {
    get isTerminal() {
      return isTerminal();
    },
    write,
    print: (lines) => write(lines.map((line) => `${line}\n`).join("")),
    paint: (style, text) => (isColoured() ? styleText(style, text, { validateStream: false }) : text),
  };
}

export const stdout = channel("standard output", 1, () => process.stdout);
export const stderr = channel("standard error", 2, () => process.stderr);
