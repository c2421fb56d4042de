import { once } from "node:events";
import { fstatSync, writeFileSync } from "node:fs";
import { getSystemErrorMap, styleText } from "node:util";

type Style = Parameters<typeof styleText>[0];
type Stream = NodeJS.WriteStream & { readonly fd: number };

/** Standard output or standard error. */
export interface Channel {
  readonly isTerminal: boolean;
  /** Writes text as it is. */
  write(text: string): void;
  /** Writes lines for people. */
  print(lines: readonly string[]): void;
  paint(style: Style, text: string): string;
  /** Waits for a slow reader. A long run awaits it after each result, so that its output never piles up in memory. */
  drained(): Promise<void>;
}

const CONTROLS = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu;

/** Someone's text on one line, with nothing in it that a terminal would act on. */
export function safe(text: string): string {
  return text.replace(CONTROLS, (character) =>
    character === "\t" ? " " : `\\u${(character.codePointAt(0) ?? 0).toString(16).padStart(4, "0")}`,
  );
}

/** As `safe`, for text that keeps its lines and tabs. */
export function safeLines(text: string): string {
  return text.replace(/[^\n\t]+/g, safe);
}

/** A reader that has seen enough is no failure. Any other error ends the run with its cause. */
function endRun(error: NodeJS.ErrnoException, name: string): never {
  if (error.code === "EPIPE" || error.code === "ECONNRESET") process.exit();
  const cause = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
  process.stderr.write(`${name}: error FILE_ERROR cannot write it: ${cause}\n`);
  process.exit(1);
}

function channel(name: string, open: () => Stream): Channel {
  let opened: Stream | undefined;
  let isColoured: boolean | undefined;
  let isFile: boolean | undefined;
  // A program that only imports the library keeps its streams as they are.
  function stream(): Stream {
    opened ??= open().on("error", (error) => endRun(error, name));
    return opened;
  }
  function hasColour(): boolean {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    return !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : stream().isTTY === true && TERM !== "dumb");
  }
  function write(text: string): void {
    const output = stream();
    try {
      // Node's stream for a file passes over a short write, which is how a full disk first shows.
      isFile ??= fstatSync(output.fd).isFile();
      if (isFile) writeFileSync(output.fd, text);
      else output.write(text);
      // The event comes only after the run has gone on to report what it never printed.
      if (output.errored) throw output.errored;
    } catch (thrown) {
      endRun(thrown as NodeJS.ErrnoException, name);
    }
  }
  return {
    get isTerminal() {
      return stream().isTTY === true;
    },
    write,
    print: (lines) => write(lines.map((line) => `${line}\n`).join("")),
    paint: (style, text) => {
      isColoured ??= hasColour();
      return isColoured ? styleText(style, text, { validateStream: false }) : text;
    },
    async drained() {
      if (opened?.writableNeedDrain) await once(opened, "drain");
    },
  };
}

export const stdout = channel("standard output", () => process.stdout);
export const stderr = channel("standard error", () => process.stderr);
