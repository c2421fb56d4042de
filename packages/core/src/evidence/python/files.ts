// Telling a file of the user's from what only stands in for one.
import type { Reading } from "./evaluate.js";
import type { Call } from "./module.js";
import { constantOf, textOf, type Value } from "./values.js";

const NO_FILE = /^(io\.(Bytes|String)IO|os\.(path\.)?devnull|sys\.std(in|out|err)(\.buffer|\.fileno)?)$/;

/** True for a buffer in memory, a standard stream and the null device. */
export function isNoFile(value: Value): boolean {
  return value.kind === "external" ? NO_FILE.test(value.name) : /^\/dev\/(null|std(in|out|err))$/.test(textOf(value));
}

/** What opening the database at `path` may do to files. SQLite takes `file:a?mode=ro` for a name unless it is told so. */
export function databaseEffects(path: string, call: Call, reading: Reading): readonly ("read" | "write")[] {
  if (path === ":memory:") return [];
  const isUri = constantOf(reading.argument(call, -1, "uri")) === true;
  if (isUri && /^file::memory:|[?&]mode=memory(&|$)/.test(path)) return [];
  return isUri && /[?&](mode=ro|immutable=1)(&|$)/.test(path) ? ["read"] : ["read", "write"];
}
