// Code that a command line holds or names.

import { folderOfPath, joinPaths } from "../../model/paths.js";
import { own } from "../../syntax/json.js";
import { HOLE, type Reader, type Recorder, type Script } from "../script.js";
import { isFromArgument, isUnknown, startOf, untraced } from "../traces.js";

/** Where scripts mostly lie, and the folders above the skill, from which it borrows files. */
const OTHER_FOLDERS = ["scripts", "..", "../..", "../../..", "../../../..", "../../../../.."];

/** The file of the skill that a path names, where its start may be unknown: `$DIR/../lib/common.sh`. */
export function skillFileAt(traced: string, { path, files }: Script): string | undefined {
  const word = untraced(traced);
  const { origin, rest } = startOf(traced);
  if (origin === "skill" && files.has(joinPaths(rest))) return joinPaths(rest);
  if (word.length > 500 || /^\/(usr|bin|etc|opt|tmp)\//.test(word)) return undefined;
  const tail = word.slice(word.lastIndexOf(HOLE) + 1).split("/");
  const parts = tail.filter((part) => !/^\.{0,2}$/.test(part));
  const name = parts.join("/");
  if (name === "") return undefined;
  const candidates: string[] = [];
  for (let folder = folderOfPath(path); folder !== ""; folder = folderOfPath(folder))
    candidates.push(`${folder}/${name}`);
  for (const start of parts.keys()) candidates.push(parts.slice(start).join("/"));
  for (const folder of OTHER_FOLDERS) candidates.push(`${folder}/${name}`);
  return candidates.find((candidate) => files.has(candidate));
}

/** A recorder for text whose first line is `first` in the file. */
function shifted(record: Recorder, first: number): Recorder {
  const at = (line: number) => first + line - 1;
  return {
    ...record,
    everyday: (name, line) => record.everyday(name, at(line)),
    effect: (effect, line, ...rest) => record.effect(effect, at(line), ...rest),
    folder: (path, line) => record.folder(path, at(line)),
    // Whether that is the script's output was settled where this text is run.
    prints: () => undefined,
    network: (host, line) => record.network(host, at(line)),
    program: (name, line) => record.program(name, at(line)),
    env: (name, line, isRequired) => record.env(name, at(line), isRequired),
    package: (ecosystem, name, line) => record.package(ecosystem, name, at(line)),
    installs: (name, line) => record.installs(name, at(line)),
    mcp: (name, line) => record.mcp(name, at(line)),
    unread: (reason, line) => record.unread(reason, at(line)),
    through: (path, line) => record.through(path, line && at(line)),
  };
}

/** Hands code to the reader of its language. */
export function recordInline(language: string, code: string, line: number, script: Script): void {
  const reader = own(script.readers, language) as Reader | undefined;
  if (!reader || isUnknown(code)) {
    script.record.unread(`it runs ${language} code that cannot be read`, line);
    return;
  }
  // A name stands where the shell fills a value in, and a host with that name is unknown.
  const filler = "__skillshift_unknown__";
  const inner = shifted(script.record, line);
  const known = (name: string | undefined) => (name?.includes(filler) ? undefined : name);
  const record: Recorder = {
    ...inner,
    // Its arguments are not the script's.
    effect: (effect, at, path, destroys) =>
      inner.effect(effect, at, isFromArgument(path) ? undefined : known(path), destroys),
    during: (_, action) => action(),
    exports: (name, value) => inner.exports(name, value.replaceAll(filler, HOLE)),
    network: (host, at) => inner.network(known(host), at),
    program: (name, at) => inner.program(known(name), at),
    env: (name, at, isRequired) => known(name) && inner.env(name, at, isRequired),
  };
  // Trees of its own, since a reader keeps what it has parsed under the file's path.
  reader({ ...script, text: untraced(code).replaceAll(HOLE, filler), record, trees: new Map(), wanted: "evidence" });
}

/** Takes down the text that a script hands to a shell. The shell itself counts where it starts no other program. */
export function recordShell(text: string, line: number, script: Script): void {
  const inner = shifted(script.record, line);
  let startsProgram = false;
  function program(name: string | undefined, at: number): void {
    startsProgram = true;
    inner.program(name, at);
  }
  if (isUnknown(text)) program(undefined, 1);
  else script.readers.command?.({ ...script, text, record: { ...inner, program } });
  if (!startsProgram) program("sh", 1);
}
