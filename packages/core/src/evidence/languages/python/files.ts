// Files that a library opens for the script, which so has no call that opens them, and files that are the skill's own.
import { evaluate, type Reading } from "../../flow/reading.js";
import { type Call, lastName, sourceOf } from "../../flow/tree.js";
import type { Script } from "../../script.js";
import { isNamed } from "../../values.js";

/** Takes down argparse's `type=open`, typer's parameters such as `FileTextWrite`, and the files of `dictConfig`. */
export function recordOpenedFiles(reading: Reading): void {
  const { module, script } = reading;
  const named = (name: string) => module.callsByName.get(name) ?? [];
  for (const { keywords, line } of named("add_argument"))
    if (isNamed(evaluate(keywords.get("type"), reading), "builtins.open")) script.record.effect("read", line);
  for (const { line } of named("dictConfig"))
    if (/["']logging\.[\w.]*FileHandler["']/.test(script.text)) script.record.effect("write", line);
  for (const { annotation } of script.text.includes("typer")
    ? module.spaces.flatMap(({ parameters }) => parameters)
    : []) {
    const [type] = /\bFile(Text|Binary)(Read|Write)?\b/.exec(sourceOf(annotation)) ?? [];
    if (annotation && type) script.record.effect(type.endsWith("Write") ? "write" : "read", annotation.line);
  }
}

/** `(Path(__file__).parent / "data.json").read_text()` on a file of the skill is Python's way to import that data. */
export function readsOwnFile({ callee }: Call, script: Script): boolean {
  if (!lastName(callee).startsWith("read_")) return false;
  const [, ups = "", name] =
    /^\(Path\(__file__\)(?:\.resolve\(\))?((?:\.parent)+) \/ "([\w./-]+)"\)\.read_(?:text|bytes)$/.exec(
      sourceOf(callee),
    ) ?? [];
  const segments = script.path.split("/");
  const depth = segments.length - (ups.split(".").length - 1);
  return name !== undefined && depth >= 0 && script.files.has([...segments.slice(0, depth), name].join("/"));
}
