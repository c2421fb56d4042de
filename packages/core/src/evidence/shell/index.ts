// The two ways in which other readers hand a command over.
import { HOLE, type Script } from "../script.js";

/** Takes down what a command does that is given as its words, in which `HOLE` stands for what is not known. */
export function recordCommand([program = HOLE]: readonly string[], line: number, { record }: Script): void {
  record.program(program.includes(HOLE) ? undefined : program.replace(/^.*\//, ""), line);
}

/** The same for text that a shell runs, and that starts at `line` of the script. */
export function recordShell(_text: string, line: number, { record }: Script): void {
  record.program(undefined, line);
}
