// Where the unknown part of a text comes from. A trace follows its hole, and so passes through all that texts do.
import { keptByName } from "../syntax/kept.js";
import { HOLE } from "./script.js";

/**
 * The first four are folders. `given` is an argument of the script, and `beside` the folder that holds one. `name` is
 * text without a slash, and `open` a file that is open already.
 */
export type Origin = "skill" | "work" | "home" | "temp" | "given" | "beside" | "name" | "open";

const TRACES = /\0\uE000[^\uE001\0]*\uE001?/g;
const AT_START = /^\0\uE000([a-z]+)([a-z\d:]*)\uE001(.*)$/s;
const MAX_KEYS = 8;

/** What stays of an argument's name in all its spellings: `--out-dir`, `outDir` and `OUT_DIR`. */
export const keyOf = keptByName((name) => name.toLowerCase().replace(/[^a-z\d]/g, ""));

/** A hole with its origin. An argument has `keys`: its position, and the names under which the script has held it. */
export function trace(origin: Origin, keys: readonly string[] = []): string {
  let start = `${HOLE}\uE000${origin}`;
  for (const key of keys.slice(0, MAX_KEYS)) start += `:${keyOf(key)}`;
  return `${start}\uE001`;
}

/** With bare holes. */
export const untraced = (text: string) => (text.includes("\uE000") ? text.replace(TRACES, HOLE) : text);

export const isUnknown = (text: string) => untraced(text).trim() === HOLE;

/** The origin of a text's start, and what follows it. */
export function startOf(text: string): { origin?: Origin; keys: string[]; rest: string } {
  const match = AT_START.exec(text);
  const keys = match?.[2] ? match[2].split(":").filter(Boolean) : [];
  return { origin: match?.[1] as Origin | undefined, keys, rest: match?.[3] ?? text };
}

/** True for a path that is an argument, or lies beside one. */
export const isFromArgument = (path = "") => /^(given|beside)$/.test(startOf(path).origin ?? "");

/** An argument that the script puts in a variable goes by that name too. */
export function heldAs(text: string, name: string): string {
  const { origin, keys, rest } = startOf(text);
  return origin === "given" && rest === "" && !keys.includes(keyOf(name)) ? trace(origin, [...keys, name]) : text;
}

const VARIABLES = new Map<string, Origin>([
  ["HOME", "home"],
  ["USERPROFILE", "home"],
  ["PWD", "work"],
  ["WORKDIR", "work"],
  ["CLAUDE_PROJECT_DIR", "work"],
  ["TMPDIR", "temp"],
  ["TEMP", "temp"],
  ["TMP", "temp"],
  ["SKILL_DIR", "skill"],
  ["CLAUDE_SKILL_DIR", "skill"],
]);

/** What a variable of the environment holds, which is known for those that name a folder. */
export function ofVariable(name: string): string {
  const origin = VARIABLES.get(name);
  return origin ? trace(origin) : HOLE;
}

/** The path of one of the skill's files. */
export const inSkill = (path: string) => `${trace("skill")}/${path}`;

/** A folder with all that lies in it. */
export const allIn = (folder: string) => `${folder}/${HOLE}`;

/** A path with its last name changed, as for another extension. */
export const renamed = (path: string) => path.replace(/(?<=^|\/)[^/\0]+$/, "") + trace("name");

/** The folder that holds a path. */
export function parentOf(path: string): string {
  const { origin, keys, rest } = startOf(path.replace(/(?<=.)\/$/s, ""));
  const name = rest.slice(rest.lastIndexOf("/") + 1);
  // What is not known may be any number of folders deep.
  if (/\0(?!\uE000name)/.test(name)) return path;
  if (rest.includes("/"))
    return name === ".." || name === "." ? `${path}/..` : path.slice(0, path.lastIndexOf(`/${name}`)) || "/";
  if (origin === "given") return trace("beside", keys);
  if (origin === "temp") return path;
  return (origin === undefined && !name.startsWith(".")) || origin === "name" ? "." : `${path}/..`;
}

/** Where `name` leads from `folder`, for the functions that let an absolute name take the folder's place. */
export function resolved(folder: string, name: string): string[] {
  const { origin } = startOf(name);
  if (folder === "" || name.startsWith("/") || /^(skill|work|home|temp)$/.test(origin ?? "")) return [name];
  if (folder === trace("work") && name.startsWith(HOLE) && origin !== "name") return [name];
  const isWholeArgument = (origin === "given" || origin === "beside") && isUnknown(name);
  return isWholeArgument ? [`${folder}/${name}`, name] : [`${folder}/${name}`];
}

/** Making the folder that an output lies in is part of writing that output. */
export function asFolderToMake(path: string): string {
  const { origin, keys, rest } = startOf(path);
  return origin === "beside" && rest === "" ? trace("given", keys) : path;
}

/** What a pattern matches. One that is an argument may match anything. */
export const matchedBy = (pattern: string) => (isUnknown(pattern) ? HOLE : pattern);
