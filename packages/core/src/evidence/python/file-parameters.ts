// Files that a command-line library opens for the script, which so has no call that opens them.
import { isNamed } from "./environment.js";
import type { Reading } from "./evaluate.js";

/** Takes down argparse's `type=open`, and parameters of the types `typer.FileText`, `typer.FileTextWrite` and their like. */
export function recordFileParameters(reading: Reading): void {
  const { module, script } = reading;
  for (const { keywords, scope, node } of module.callsByName.get("add_argument") ?? [])
    if (isNamed(keywords.get("type"), scope, /^builtins\.open$/, reading)) script.record.effect("read", node.line);
  if (!script.text.includes("typer")) return;
  for (const { annotation } of module.scopes.flatMap(({ parameters }) => parameters)) {
    const [type] = /\bFile(Text|Binary)(Read|Write)?\b/.exec(annotation?.text ?? "") ?? [];
    if (annotation && type) script.record.effect(type.endsWith("Write") ? "write" : "read", annotation.line);
  }
}
