// The paths that a program reads and writes.
import type { Files, Program } from "../catalog/entries.js";
import { HOLE, type Recorder } from "../script.js";
import { allIn, asFolderToMake, renamed, trace } from "../traces.js";
import { filesInValues } from "./program-grammars.js";
import { type Arguments, hasAny, isFile, valuesOf } from "./words.js";

/** `.git` and `.venv` have none. */
const hasExtension = (word: string) => /[^/]\.[a-z]\w{0,5}$/i.test(word);
const isLocal = (word: string) => isFile(word) && !/^[a-z][\w+]*:\/\//.test(word);
const mayBePath = (word: string) => /[/\0]/.test(word) || hasExtension(word);
/** `frame-%03d.png` stands for many files. */
const numbered = (word: string) => word.replace(/%\d*d/g, trace("name"));

/** Where it works if no operand says so. */
function foldersOf(rule: Program, given: Arguments): string[] {
  const named = valuesOf(given, rule.folders);
  return (named.length > 0 ? named : ["."]).map(allIn);
}

/** The last operand, or all that may be paths where that one may be an option's value: `in out --title Notes`. */
function outputsAmong(operands: readonly string[], { words }: Arguments): string[] {
  const last = operands.at(-1) ?? HOLE;
  const isAfterOption = words[words.lastIndexOf(last) - 1]?.startsWith("-");
  return [...(isAfterOption ? operands.slice(1, -1).filter(mayBePath) : []), last].map(numbered);
}

/** The paths of one effect of a program, given the operands that may be files. */
export function pathsFor(
  effect: "read" | "write",
  files: Files | undefined,
  rule: Program,
  given: Arguments,
): readonly string[] {
  const operands = given.operands.filter(isLocal);
  const last = operands.at(-1) ?? HOLE;
  const isRecursive = hasAny(given, ["-r", "-R", "--recursive"]);
  const asTree = (word: string) => (hasExtension(word) && !isRecursive ? word : allIn(word));
  const trees = operands.length > 0 ? operands.map(asTree) : foldersOf(rule, given);
  switch (files) {
    case "files":
      // `-r` is also jq's raw output, and sort's reverse order.
      return isRecursive && /grep$/.test(rule.names[0] ?? "") ? trees : operands;
    case "folders":
      return operands.map(asFolderToMake);
    case "trees":
      return trees;
    case "copies":
      if (valuesOf(given, rule.folders).length > 0) return effect === "read" ? trees : foldersOf(rule, given);
      if (operands.length < 2) return [HOLE];
      return effect === "read" ? operands.slice(0, -1).map(asTree) : [asTree(last)];
    case "converts":
      return effect === "read" ? operands.slice(0, -1).filter(mayBePath) : outputsAmong(operands, given);
    case "outputs":
      return [...operands.filter(hasExtension), last].map(numbered);
    case "beside":
      return operands.filter(mayBePath).map((word) => (effect === "read" ? word : renamed(word)));
    case "archives":
      return [...foldersOf(rule, given), ...operands.map(asTree), ...valuesOf(given, ["-f", "--file"]).filter(isLocal)];
    case "temporary":
      if (given.options.has("--tmpdir")) return [allIn(given.options.get("--tmpdir") ?? trace("temp"))];
      return operands.length > 0 ? operands.map(renamed) : [trace("temp")];
    case "here":
      return foldersOf(rule, given);
    case "anywhere":
    case undefined:
      return [HOLE];
  }
}

/** Takes down the files that a command's options name. */
export function recordNamedFiles(name: string, rule: Program, given: Arguments, line: number, record: Recorder): void {
  const read = [...valuesOf(given, rule.reads), ...filesInValues(name, given)];
  const written = [...valuesOf(given, rule.writes), ...valuesOf(given, rule.writesInto).map(allIn)];
  for (const path of read.filter(isLocal)) record.effect("read", line, numbered(path));
  for (const path of written.filter(isLocal)) record.effect("write", line, path);
}
