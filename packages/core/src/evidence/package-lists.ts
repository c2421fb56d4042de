// The files that list the packages to install for a skill, and where those come from.
import { tomlParser } from "../../parsers.cjs";
import { unlessRefused } from "../messages/finding.js";
import { asData, own, spelled } from "../syntax/json.js";
import { parseJson } from "../syntax/parse-json.js";
import { valueAt } from "../syntax/pointer.js";
import { recordShell } from "./actions/inline.js";
import { recordPackage, recordSources } from "./actions/installs.js";
import { metadataIn } from "./launchers.js";
import type { Script } from "./script.js";

const REQUIREMENTS = /(^|\/)[^/]*(requirements|constraints)[^/]*(\/[^/]+)?\.(txt|in)$/;
const PROJECT = /(^|\/)(package\.json|pyproject\.toml)$/;
/** The keys of a project's file under which packages are listed, and those under which indexes are. */
const LISTS = /dependenc|^(requires|overrides|resolutions)$/i;
const SOURCES = /index|^(sources?|find-links)$/;
/** npm runs these on the user's machine. */
const INSTALL_HOOKS = ["preinstall", "install", "postinstall"];

/** Undefined for a text that is no TOML. */
export function tomlOf(text: string | undefined): unknown {
  try {
    return text === undefined ? undefined : tomlParser().parse(text);
  } catch {
    return undefined;
  }
}

/** The entries of one table of a package.json, if that can be read. */
export function entriesIn(text: string | undefined, key: string): [string, unknown][] {
  return Object.entries(asData(text && unlessRefused(() => own(parseJson(text).data, key))) ?? {});
}

/** True for such a file, and for a Python script that lists its packages in a comment. */
export function listsPackages(path: string, textOf: Script["textOf"]): boolean {
  return REQUIREMENTS.test(path) || PROJECT.test(path) || (path.endsWith(".py") && !!metadataIn(textOf(path) ?? ""));
}

const lineOf = (piece: string, { text }: Script) => text.slice(0, Math.max(0, text.indexOf(piece))).split("\n").length;

/** A list has specifiers, and a table has a package for each key, unless that names a group of lists. */
function recordList(list: unknown, script: Script): void {
  for (const [key, value] of Object.entries(typeof list === "object" && list ? list : {})) {
    const specifier = Array.isArray(list) ? spelled(value) : key;
    const line = lineOf(specifier, script);
    if (Array.isArray(value)) recordList(value, script);
    else recordPackage(specifier, line, script.record);
    // In place of a version there may be an address, or another package.
    if (/^(npm:|github:|[\w-]+\/)/.test(spelled(value))) recordPackage(spelled(value), line, script.record);
    else if (!Array.isArray(value)) recordSources(spelled(value), line, script.record);
  }
}

function recordProject(table: unknown, script: Script): void {
  for (const [key, value] of Object.entries(asData(table) ?? {})) {
    if (LISTS.test(key)) recordList(value, script);
    else if (SOURCES.test(key)) recordSources(spelled(value), lineOf(key, script), script.record);
    else recordProject(value, script);
  }
}

/** Takes down the packages and hosts of one such file. */
export function readPackageList(script: Script): void {
  const { path, text, record } = script;
  if (REQUIREMENTS.test(path)) {
    for (const [index, line] of text.split("\n").entries())
      recordPackage(line.replace(/(^|\s)#.*/, ""), index + 1, record);
  } else if (path.endsWith(".json")) {
    const data = unlessRefused(() => parseJson(text).data);
    recordProject(data, script);
    for (const hook of INSTALL_HOOKS) {
      const command = own(valueAt(data, "/scripts"), hook);
      if (typeof command === "string") recordShell(command, lineOf(`"${hook}"`, script), script);
    }
  } else recordProject(tomlOf(path.endsWith(".py") ? metadataIn(text) : text), script);
}
