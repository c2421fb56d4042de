// What one command and its redirections do, once their words are known.
import type { Redirection } from "unbash";
import { isLikelySecret } from "../../../model/file-kinds.js";
import { recordWords } from "../../actions/commands.js";
import { skillFileAt } from "../../actions/inline.js";
import { isFile } from "../../actions/words.js";
import { hostOf } from "../../addresses.js";
import type { CommandSite } from "../../call-site.js";
import { isBuiltIntoShells } from "../../catalog/index.js";
import { HOLE, type Script } from "../../script.js";
import { isUnknown, startOf, untraced } from "../../traces.js";
import { type Shell, set, shift, spend } from "./shell.js";
import { bounded, valuesOf } from "./values.js";

/** A file that a shell is running. */
export interface Running {
  readonly script: Script;
  readonly shell: Shell;
  /** Follows further code in the same shell. */
  follow(text: string, first: number, script: Script, shell: Shell): void;
}

const MAX_DEPTH = 12;
const PROSE_OR_OUTPUT = /^(?!Rscript$)[A-Z][a-z]+,?$|:$/;
/** Files that are sourced for their settings. */
const SETTINGS = /(env(\.\w+)?|rc|profile|activate|\.conf|\.cfg|config|os-release|nvm\.sh)$/;

function nested({ script, shell }: Running, line: number, action: () => void): void {
  if (shell.depth >= MAX_DEPTH || shell.steps < 0) {
    script.record.unread("it is nested too deep", line);
    return;
  }
  shell.depth++;
  action();
  shell.depth--;
}

/** Comments, and quoted texts in which nothing is run. */
const INERT = /(?<!\S)#.*|'[^']*'|"(?:[^"`$\\]|\\.|\$(?!\())*"/g;
const ONLY_SETS = /^((export +)?\w+=[^\s"`;&|<>(]*)?$/;

function holdsCommands(code: string): boolean {
  const lines = code.replace(INERT, "").split("\n");
  return !lines.every((line) => ONLY_SETS.test(line.trim()));
}

const GOES_TO_ITS_FOLDER = /^\s*cd +.*(dirname|BASH_SOURCE|(SCRIPT|SKILL)_DIR)/m;

/** False where the path may as well lead to a file of the user's, as `./config` does. */
function isOfTheSkill(path: string, { text }: Script): boolean {
  return startOf(path).origin === "skill" || (/^[\w.]/.test(path) && GOES_TO_ITS_FOLDER.test(text));
}

function source(path: string, line: number, running: Running): void {
  const { script, shell, follow } = running;
  const { record } = script;
  const file = skillFileAt(path, script);
  const code = file && script.textOf(file);
  const isSettings = !/\.(ba|z)?sh$/.test(file ?? "");
  if (code === undefined || isSettings) record.effect("read", line, path);
  if (!file) {
    if (!SETTINGS.test(path)) record.unread("it sources a file that is not part of the skill", line);
    return;
  }
  record.imports(file);
  // Nothing from a file such as `.env` may show in a report.
  if (code === undefined || isLikelySecret(file) || (isSettings && script.isPrivate(file))) {
    if (holdsCommands(code ?? "")) record.unread(`it sources ${file}, which is private and holds commands`, line);
    return;
  }
  if (file === script.path || shell.sourced.has(file)) return;
  shell.sourced.add(file);
  const [outer, before] = [shell.path, new Map(shell.variables)];
  shell.path = file;
  nested(running, line, () => follow(code, 1, { ...script, path: file, record: record.through(file, line) }, shell));
  shell.path = outer;
  if (!isSettings || isOfTheSkill(path, script)) return;
  // The user may have a file of the same name, which sets them to anything.
  for (const [name, variable] of shell.variables)
    if (variable !== before.get(name) && !variable.isArray)
      shell.variables.set(name, { ...variable, values: bounded([...variable.values, HOLE]) });
}

/** Takes down the file or the socket that a redirection opens. */
export function redirect(node: Redirection, line: number, { script: { record }, shell }: Running): void {
  if (node.type !== "Redirect" || !node.target || /^[<>]\(/.test(node.target.text)) return;
  const targets = valuesOf(node.target, shell).filter(isFile);
  spend(shell, targets);
  for (const target of targets) {
    const socket = /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(target)?.[1];
    // `>&2` and `>&$fd` copy a descriptor, where `>& log.txt` writes a file.
    const isDescriptor = /^[<>]&$/.test(node.operator) && /^[\d\0]*-?$/.test(untraced(target));
    if (socket) record.network(hostOf(`//${socket}`), line);
    else if (!isDescriptor) record.effect(node.operator === "<" ? "read" : "write", line, target);
  }
}

/** Runs a function, one of the shell's own commands or a program. */
export function run({ words, line, input }: Pick<CommandSite, "words" | "line" | "input">, running: Running): void {
  const { script, shell, follow } = running;
  function readShell(code: string, at: number): void {
    if (isUnknown(code)) script.record.unread("it runs shell code that is only known at run time", at);
    else nested(running, at, () => follow(code, at, script, shell));
  }
  spend(shell, words);
  const [name = "", ...rest] = words;
  const called = shell.functions.get(name);
  if (called) called(rest);
  else if (name === "source" || name === ".") source(rest[0] ?? HOLE, line, running);
  else if (name === "eval") readShell(rest.join(" "), line);
  else if (name === "trap" && rest.length > 1 && !rest[0]?.startsWith("-")) readShell(rest[0] ?? "", line);
  else if (name === "set" && /^([-+]\w*a|[-+]o allexport)/.test(rest.join(" ")))
    shell.exportsAll = rest[0]?.startsWith("-");
  else if (/^(local|declare|typeset)$/.test(name) && /^-\w*n/.test(rest[0] ?? ""))
    script.record.unread("it sets a variable through a reference", line);
  else if (name === "shift") shift(shell, Number(rest[0] ?? 1));
  else if (/^(read|mapfile|readarray|getopts|local|declare)$/.test(name) || (name === "printf" && rest[0] === "-v")) {
    for (const word of rest) {
      const [, variable, value] = /^(\w+)(?:=(.*))?$/s.exec(word) ?? [];
      if (variable) set(shell, variable, [value ?? (name === "local" ? "" : HOLE)]);
    }
  } else if (name !== "" && !(shell.kind === "example" && PROSE_OR_OUTPUT.test(name))) {
    const isInShell = shell.kind !== "command" || isBuiltIntoShells(name);
    recordWords({ words, line, isInShell, input, readShell }, script);
  }
}
