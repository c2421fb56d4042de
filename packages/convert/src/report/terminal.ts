import { fstatSync, writeSync } from "node:fs";
import { styleText } from "node:util";
import { refuseWrite } from "../files/failure.js";

type Style = Parameters<typeof styleText>[0];

/** Standard output or standard error. */
export interface Channel {
  readonly isTerminal: boolean;
  /** Writes text as it is. */
  write(text: string): void;
  /** Writes lines for people. */
  print(lines: readonly string[]): void;
  paint(style: Style, text: string): string;
}

const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Someone's text on one line, with nothing in it that a terminal would act on. */
export function safe(text: string): string {
  return text.replace(CONTROLS, (character) =>
    character === "\t" ? " " : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** As `safe`, for text that keeps its lines and tabs. */
export function safeLines(text: string): string {
  return text.replace(/[^\n\t]+/g, safe);
}

/** Unlike a stream, this waits for a slow reader, so a long run never piles its output up in memory. */
function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (thrown) {
      const { code } = thrown as NodeJS.ErrnoException;
      if (code === "EPIPE" || code === "ECONNRESET") process.exit();
      if (code !== "EAGAIN") refuseWrite(thrown, descriptor === 1 ? "standard output" : "standard error");
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function channel(descriptor: number, stream: () => NodeJS.WriteStream): Channel {
  // Setting a stream up takes longer than converting a skill, so only a terminal gets one.
  const isTerminal = fstatSync(descriptor).isCharacterDevice() && stream().isTTY === true;
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const hasColour = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : isTerminal && TERM !== "dumb");
  const write = (text: string) => void (isTerminal ? stream().write(text) : writeAll(descriptor, text));
  return {
    isTerminal,
    write,
    print: (lines) => write(lines.map((line) => `${line}\n`).join("")),
    paint: (style, text) => (hasColour ? styleText(style, text, { validateStream: false }) : text),
  };
}

export const stdout = channel(1, () => process.stdout);
export const stderr = channel(2, () => process.stderr);
