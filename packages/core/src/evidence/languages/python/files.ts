// Files that a library opens for the script, which so has no call that opens them, and files that are the skill's own.
import type { Reading } from "../../flow/reading.js";
import { type Call, callsNamed, lastName, literalOf, sourceOf } from "../../flow/tree.js";
import type { Script } from "../../script.js";
import { trace } from "../../traces.js";

/** A type with which the library opens the file, and its mode. */
export const OPENED = /^(?:open$|(?:\w+\.)?File(?:Type)?\((?:(?:mode=)?["']([\w+]*))?)/;

/** Takes down the files of argparse's and click's options, typer's parameters such as `FileTextWrite`, and the files of `dictConfig`. */
export function recordOpenedFiles(reading: Reading): void {
  const { module, script } = reading;
  for (const { keywords, positional, line } of callsNamed(module, "add_argument", "argument", "option")) {
    const [type, mode] = OPENED.exec(sourceOf(keywords.get("type"))) ?? [];
    if (!type) continue;
    const names = positional.map((name) => String(literalOf(name)));
    const path = trace("given", names);
    if (!mode || /[r+]/.test(mode)) script.record.effect("read", line, path);
    if (mode && /[wax+]/.test(mode)) script.record.effect("write", line, path);
  }
  for (const { line } of callsNamed(module, "dictConfig"))
    if (/["']logging\.[\w.]*FileHandler["']/.test(script.text)) script.record.effect("write", line);
  const parameters = script.text.includes("typer") ? module.spaces.flatMap((space) => space.parameters) : [];
  for (const { annotation, name } of parameters) {
    const [type] = /\bFile(Text|Binary)(Read|Write)?\b/.exec(sourceOf(annotation)) ?? [];
    if (annotation && type)
      script.record.effect(type.endsWith("Write") ? "write" : "read", annotation.line, trace("given", [name]));
  }
}

/** `(Path(__file__).parent / "data.json").read_text()` on a file of the skill is Python's way to import that data. */
export function readsOwnFile({ callee, space }: Call, script: Script): boolean {
  if (!lastName(callee).startsWith("read_")) return false;
  const [, ups = "", name] =
    /^\(Path\(__file__\)(?:\.resolve\(\))?((?:\.parent)+) \/ "([\w./-]+)"\)\.read_(?:text|bytes)$/.exec(
      sourceOf(callee),
    ) ?? [];
  const segments = space.module.path.split("/");
  const depth = segments.length - (ups.split(".").length - 1);
  return name !== undefined && depth >= 0 && script.files.has([...segments.slice(0, depth), name].join("/"));
}
