// Calls that read or write a file, and what only stands in for one.
import { hostOf } from "../addresses.js";
import type { CallSite } from "../call-site.js";
import type { Act, Where } from "../catalog/entries.js";
import { HOLE, type Recorder } from "../script.js";
import { constantOf, isNone, isOff, textOf, textsOf, type Value } from "../values.js";
import { isUrl, recordRequest } from "./requests.js";

const NO_FILE = /^(io\.(Bytes|String)IO|Buffer\..*|os\.(path\.)?dev[nN]ull|(sys|process)\.std(in|out|err)\b.*)$/;
const SOURCE: Where = { position: 0, names: ["filepath_or_buffer", "path_or_buf", "source", "path", "io"] };

/** True for settings, a buffer in memory, the null device, and a standard stream by its name or its number. */
function isNoFile(value: Value): boolean {
  if (value.kind === "record") return true;
  if (value.kind === "literal") return value.literal === 0 || value.literal === 1 || value.literal === 2;
  return value.kind === "external" ? NO_FILE.test(value.name) : /^\/dev\/(null|std(in|out|err))$/.test(textOf(value));
}

function mayUseFile({ at, isOptional }: { at?: Where; isOptional?: true }, site: CallSite): boolean {
  const given = at ? site.argument(at).filter((value) => !isOff(value)) : [];
  if (given.length === 0) return !isOptional;
  const isBuffer =
    isOptional && at?.position === 0 && /^\w*buf(fer)?$/i.test(site.written(0)) && textsOf(given)[0] === HOLE;
  return !isBuffer && !given.every(isNoFile);
}

export function recordFile(act: Extract<Act, { kind: "read" | "write" }>, site: CallSite, record: Recorder): void {
  if (mayUseFile(act, site)) record.effect(act.kind, site.line);
}

/** The letters of a mode, also for flags such as `O_WRONLY`. */
function lettersOf(mode: Value): string {
  if (mode.kind !== "external") return textOf(mode).replace(/[:|].*/, "");
  const flag = /\bO_(\w+)$/.exec(mode.name)?.[1];
  return flag === undefined || flag === "RDWR"
    ? "+"
    : flag === "RDONLY"
      ? "r"
      : /WRONLY|CREAT|TRUNC|APPEND/.test(flag)
        ? "w"
        : "";
}

/** A file that is opened goes by its mode. */
export function recordOpen(act: Extract<Act, { kind: "open" }>, site: CallSite, record: Recorder): void {
  if (!mayUseFile(act, site)) return;
  const letters =
    site
      .argument(act.mode)
      .filter((mode) => !isNone(mode))
      .map(lettersOf)
      .join("") || "r";
  if (/[r+\0]/.test(letters)) record.effect("read", site.line);
  if (/[wax+\0]/.test(letters)) record.effect("write", site.line);
}

/** A call that takes a file or a URL. */
export function recordLoad(site: CallSite, record: Recorder): void {
  const given = textsOf(site.argument(SOURCE));
  const isNamedUrl = given.includes(HOLE) && /(\b|_)url$/i.test(site.written(0));
  if (isNamedUrl || given.some(isUrl)) recordRequest({ kind: "request", at: SOURCE }, site, record);
  else recordFile({ kind: "read", at: SOURCE, isOptional: true }, site, record);
}

/** A database in a file. SQLite takes `file:a?mode=ro` for a name unless it is told that this is a URI. */
export function recordDatabase(site: CallSite, record: Recorder): void {
  const isOn = (...names: string[]) => constantOf(site.argument({ names })) === true;
  for (const path of textsOf(site.argument({ position: 0, names: ["database", "filename"] }))) {
    if (path === ":memory:" || (isOn("uri") && /^file::memory:|[?&]mode=memory(&|$)/.test(path))) continue;
    record.effect("read", site.line);
    const isReadOnly =
      isOn("readonly", "readOnly", "read_only") || (isOn("uri") && /[?&](mode=ro|immutable=1)(&|$)/.test(path));
    if (!isReadOnly) record.effect("write", site.line);
  }
}

/** A query that is handed the address of its database. */
export function recordSql(site: CallSite, record: Recorder): void {
  for (const address of textsOf(site.argument({ position: 1, names: ["con"] })).filter((given) =>
    given.includes("://"),
  )) {
    if (!address.startsWith("sqlite")) record.network(hostOf(address), site.line);
    else record.effect(site.name.endsWith("to_sql") ? "write" : "read", site.line);
  }
}
