// Calls that read or write a file, and what only stands in for one.
import { hostOf } from "../addresses.js";
import type { CallSite } from "../call-site.js";
import type { Act, FileAct, Where } from "../catalog/entries.js";
import { listingOf } from "../catalog/index.js";
import { HOLE, type Recorder } from "../script.js";
import { allIn, asFolderToMake, matchedBy, trace } from "../traces.js";
import { constantOf, isOff, textOf, textsIfAny, textsOf, tracedOf, type Value, withoutEmpty } from "../values.js";
import { isUrl, recordRequest } from "./requests.js";

const NO_FILE = /^(io\.(Bytes|String)IO|Buffer\..*|os\.(path\.)?dev[nN]ull|(sys|process)\.std(in|out|err)\b.*)$/;
const FILE: Where = {
  position: 0,
  names: [
    "path",
    "filepath_or_buffer",
    "path_or_buf",
    "path_or_buffer",
    "filename",
    "file",
    "fname",
    "fp",
    "io",
    "buf",
  ].concat("source", "src", "name", "fileobj"),
};
const TARGET: Where = { position: 1, names: ["dst", "target", "extract_dir"] };

/** True for settings, a buffer in memory, the null device, and a standard stream by its name or its number. */
function isNoFile(value: Value): boolean {
  if (value.kind === "record") return true;
  if (value.kind === "literal") return value.literal === 0 || value.literal === 1 || value.literal === 2;
  return value.kind === "external" ? NO_FILE.test(value.name) : /^\/dev\/(null|std(in|out|err))$/.test(textOf(value));
}

/** An object that stands for a file, as a workbook's writer does, was taken down where it was made. */
function pathOf(value: Value, { ecosystem }: CallSite): string[] {
  if (value.kind === "list") return value.items.flat().map(tracedOf);
  const isOpen =
    value.kind === "external" &&
    listingOf(ecosystem, value.name).own.some(({ kind }) => /^(read|write|open)$/.test(kind));
  return [isOpen ? trace("open") : tracedOf(value)];
}

/** The files that a call is handed. Empty if it uses none. */
function pathsOf(
  { at = FILE, otherwise = HOLE, isOptional, needs, isTree, isPattern }: FileAct,
  site: CallSite,
): string[] {
  if (needs && site.argument({ names: [needs] }).every(isOff)) return [];
  const given = withoutEmpty(site.argument(at)).filter((value) => !isOff(value));
  if (isOptional && given.length === 0) return [];
  if (isOptional && /^\w*buf(fer)?$/i.test(site.written(0)) && textsOf(given)[0] === HOLE) return [];
  const named = given.filter((value) => !isNoFile(value)).flatMap((value) => pathOf(value, site));
  const paths = given.length > 0 ? named : [otherwise];
  if (isPattern) return paths.map(matchedBy);
  return isTree ? paths.map(allIn) : paths;
}

export function recordFile(
  kind: "read" | "write" | "delete" | "mkdir",
  act: FileAct,
  site: CallSite,
  record: Recorder,
): void {
  const effect = kind === "read" ? kind : "write";
  for (const path of pathsOf(act, site))
    record.effect(effect, site.line, kind === "mkdir" ? asFolderToMake(path) : path, kind === "delete");
}

/** From the first argument to the second, or from a path to the argument of its method. */
export function recordTransfer(act: FileAct & { kind: "copy" | "move" }, site: CallSite, record: Recorder): void {
  recordFile(act.kind === "copy" ? "read" : "write", act, site, record);
  recordFile("write", { ...act, at: act.at?.isOwner ? FILE : TARGET }, site, record);
}

/** The letters of a mode, also for flags such as `O_WRONLY`. */
function lettersOf(mode: Value): string {
  if (mode.kind !== "external") return textOf(mode).replace(/[:|].*/, "");
  const flag = /\bO_(\w+)$/.exec(mode.name)?.[1];
  if (flag === undefined || flag === "RDWR") return "+";
  if (flag === "RDONLY") return "r";
  return /WRONLY|CREAT|TRUNC|APPEND/.test(flag) ? "w" : "";
}

/** A file that is opened goes by its mode. */
export function recordOpen(act: Extract<Act, { kind: "open" }>, site: CallSite, record: Recorder): void {
  const letters = textsIfAny(site.argument(act.mode), lettersOf).join("") || "r";
  if (/[r+\0]/.test(letters)) recordFile("read", act, site, record);
  if (/[wax+\0]/.test(letters)) recordFile("write", act, site, record);
}

/** A call that takes a file or a URL. */
export function recordLoad(site: CallSite, record: Recorder): void {
  const given = textsOf(site.argument(FILE));
  const isNamedUrl = given.includes(HOLE) && /(\b|_)url$/i.test(site.written(0));
  if (isNamedUrl || given.some(isUrl)) recordRequest({ kind: "request", at: FILE }, site, record);
  else recordFile("read", { isOptional: true }, site, record);
}

/** A database in a file. SQLite takes `file:a?mode=ro` for a name unless it is told that this is a URI. */
export function recordDatabase(site: CallSite, record: Recorder): void {
  const isOn = (...names: string[]) => constantOf(site.argument({ names })) === true;
  for (const name of textsOf(site.argument({ position: 0, names: ["database", "filename"] }), tracedOf)) {
    if (name === ":memory:" || (isOn("uri") && /^file::memory:|[?&]mode=memory(&|$)/.test(name))) continue;
    const isReadOnly =
      isOn("readonly", "readOnly", "read_only") || (isOn("uri") && /[?&](mode=ro|immutable=1)(&|$)/.test(name));
    const path = isOn("uri") ? name.replace(/^file:|\?.*/gs, "") : name;
    // Its journal lies beside it.
    for (const file of [path, `${path}*`]) {
      record.effect("read", site.line, file);
      if (!isReadOnly) record.effect("write", site.line, file);
    }
  }
}

/** A query that is handed the address of its database. */
export function recordSql(site: CallSite, record: Recorder): void {
  const addresses = textsOf(site.argument({ position: 1, names: ["con"] }));
  for (const address of addresses.filter((given) => given.includes("://"))) {
    if (!address.startsWith("sqlite")) record.network(hostOf(address), site.line);
    else record.effect(site.name.endsWith("to_sql") ? "write" : "read", site.line);
  }
}
