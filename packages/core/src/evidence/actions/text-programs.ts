// What the programs of awk and sed do, beyond changing the text that passes through.
import type { Recorder } from "../script.js";

const AWK_TEXT = /"(?:[^"\\]|\\.)*"|(?<=(?:^|[~(,!&|{};\n])\s{0,8})\/(?:[^/\\\n]|\\.)*\//g;
const SED_ADDRESS = String.raw`(?:^|[;{\n])\s{0,40}(?:(?:\d+|\$|/[^/\n]{0,200}/),?){0,2}!?\s{0,8}`;
const SED_FLAGS = String.raw`s([/|#,:])(?:(?:(?!\1)[^\\\n]|\\.){0,500}\1){2}[gipI\d]{0,8}`;
const SED_WRITES = new RegExp(String.raw`${SED_ADDRESS}(?:${SED_FLAGS})?w +(?!/dev/)\S`);
const SED_READS = new RegExp(String.raw`${SED_ADDRESS}r +(?!/dev/)\S`);

function recordAwk(program: string, line: number, record: Recorder): void {
  // With strings and patterns emptied, and the standard streams taken out, each `|` and `>` is an operator.
  const code = program.replace(/(>>?|<) *"(\/dev\/\w+|-)"/g, "").replace(AWK_TEXT, '""');
  if (/\bsystem *\(|(?<!\|)\|(?!\|)/.test(code)) record.program(undefined, line);
  if (/\bgetline\b[ \w]{0,80}</.test(code)) record.effect("read", line);
  // Within parentheses, `>` compares.
  let outside = code;
  for (let depth = 0; depth < 4; depth++) outside = outside.replace(/\([^()]*\)/g, " ");
  if (/\bprintf?\b[^;}\n]{0,500}>/.test(outside)) record.effect("write", line);
}

/** Takes down the files and commands that the program of `name` names, if it is awk or sed. */
export function recordTextProgram(name: string, program: string, line: number, record: Recorder): void {
  if (/^g?awk$/.test(name)) recordAwk(program, line, record);
  if (name === "sed" && SED_WRITES.test(program)) record.effect("write", line);
  if (name === "sed" && SED_READS.test(program)) record.effect("read", line);
}
