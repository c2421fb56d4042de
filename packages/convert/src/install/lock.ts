// skillshift.lock as a file. It may come with a clone, so no path in it is trusted.
import { homedir } from "node:os";
import { isAbsolute, join, relative, resolve } from "node:path";
import { type Finding, SkillError } from "@skillshift/core";
import { LOCK_FILE, parse, placed, printJson, schemaFindings } from "@skillshift/core/internal";
import { below, error, own, quote, refuse } from "@skillshift/core/kit";
import type { Install, Lock } from "@skillshift/schemas";
import { isLock } from "@skillshift/schemas/validators";
import { failureOf } from "../files/failure.js";
import { configFolder, entryAt, isInside, realPathOf, withSlashes } from "../files/paths.js";
import { readText } from "../files/read.js";
import type { InstallScope } from "./folders.js";

const VERSION = 1;
const MEND = "restore the file, or delete it: the next install records each copy that is up to date";

/** Where the record of a project's or of the user's installs lies. */
export const lockPathOf = (scope: InstallScope): string =>
  scope === "project" ? LOCK_FILE : join(configFolder(), "skillshift", LOCK_FILE);

/** A path as a record or instructions spell it: a relative one as it is, and one below the user's home from `~`. */
export function spelt(path: string): string {
  const home = isAbsolute(path) ? [homedir(), realPathOf(homedir())].find((dir) => isInside(path, dir)) : undefined;
  return withSlashes(home === undefined ? path : join("~", relative(home, path))) || ".";
}

/** The absolute path that one in a record stands for. */
export function unspelt(path: string, scope: InstallScope, project = "."): string {
  return scope === "user" && /^~(\/|$)/.test(path) ? join(homedir(), path.slice(1)) : resolve(project, path);
}

const staysInside = (path: string) => !/(^|\/)\.{0,2}(\/|$)|\0/.test(withSlashes(path)) && !isAbsolute(path);

function* strayPaths({ installs }: Lock, scope: InstallScope): Generator<Finding> {
  for (const [dir, { source, files }] of Object.entries(installs)) {
    const at = below("/installs", dir);
    const inner = scope === "user" ? dir.replace(/^(~|[A-Za-z]:)?\//, "") : dir;
    if (!staysInside(inner) || source.includes("\0"))
      yield error("LOCK_INVALID", `${quote(dir, 200)} is no folder of a skill`, at);
    for (const path of Object.keys(files).filter((file) => !staysInside(file)))
      yield error("LOCK_INVALID", `${quote(path, 200)} leads out of the skill's folder`, below(at, "files", path));
  }
}

function parseLock(text: string, file: string, scope: InstallScope): Lock {
  const conflict = text.split("\n").findIndex((line) => line.startsWith("<<<<<<< "));
  if (conflict >= 0) refuse("LOCK_INVALID", "a merge conflict starts here", { file, line: conflict + 1 });
  const parsed = parse(text, { file, syntax: "json" });
  const version = own(parsed.data, "lock_version");
  if (typeof version === "number" && version > VERSION)
    refuse("LOCK_INVALID", `a later release wrote this, in version ${version}`, { file, hint: "upgrade skillshift" });
  const faults = schemaFindings(isLock, parsed.data);
  const all = faults.length > 0 ? faults : [...strayPaths(parsed.data as Lock, scope)];
  if (all.length > 0) throw new SkillError(placed(all.slice(0, 5), { ...parsed, file }));
  return parsed.data as Lock;
}

/** The installs of a record, by their folders as it spells them. A file that is missing or empty has none. */
export function readLock(file: string, scope: InstallScope): Map<string, Install> {
  try {
    const text = entryAt(file) ? readText(file) : "";
    return new Map(text.trim() === "" ? [] : Object.entries(parseLock(text, file, scope).installs));
  } catch (thrown) {
    const findings = failureOf(thrown, file);
    throw new SkillError(findings.map((finding) => ({ ...finding, code: "LOCK_INVALID", hint: finding.hint ?? MEND })));
  }
}

const sorted = <T>(entries: Iterable<readonly [string, T]>) =>
  Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));

/** The text of a record. All is in order and there is no date, so a diff shows only what was installed. */
export function lockText(installs: ReadonlyMap<string, Install>): string {
  const inOrder = ({ source, hosts, files }: Install) => ({
    source,
    hosts: hosts.toSorted(),
    files: sorted(Object.entries(files)),
  });
  const entries = [...installs].map(([dir, install]) => [dir, inOrder(install)] as const);
  return `${printJson({ lock_version: VERSION, installs: sorted(entries) })}\n`;
}
