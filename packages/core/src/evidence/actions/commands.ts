// What one command does, given as its words.

import { keptByName } from "../../syntax/kept.js";
import type { CommandSite } from "../call-site.js";
import type { Interpreter, Program } from "../catalog/entries.js";
import { interpreterNamed, isBuiltIntoShells, programNamed, wrapperNamed } from "../catalog/index.js";
import { changed } from "../changed.js";
import { languageOfName, languageOfText, mayBeScript } from "../kinds.js";
import { HOLE, type Script } from "../script.js";
import { allIn, trace, untraced } from "../traces.js";
import { recordInline, recordShell, skillFileAt } from "./inline.js";
import { recordInstalls } from "./installs.js";
import { recordEffects } from "./program-effects.js";

const RUNS_TESTS = /^(pytest|jest|vitest)$/;
const MAX_WRAPPERS = 16;

/** Instructions are left out, as their commands are often examples that name the user's own files. */
function recordForeign(what: string, { line }: CommandSite, script: Script): void {
  if (mayBeScript(script.path)) script.record.unread(`it runs ${what}, and that is not a script of the skill`, line);
}

/** The commands after each `-exec` of find, or `-x` of fd. */
function executedBy(words: readonly string[], starts: RegExp): string[][] {
  const commands: string[][] = [];
  let open: string[] | undefined;
  for (const word of words) {
    if (word === ";" || word === "+") open = undefined;
    else if (open) open.push(word.replaceAll("{}", allIn(words[0] ?? HOLE)));
    else if (starts.test(word)) {
      open = [];
      commands.push(open);
    }
  }
  return commands;
}

/** The commands that a wrapper runs. */
function wrapped(name: string, words: readonly string[]): string[][] {
  if (name === "find") return executedBy(words, /^-(exec|ok)(dir)?$/);
  if (name === "fd") return executedBy(words, /^(-[xX]|--exec(-batch)?)$/);
  const ofSubcommand = wrapperNamed(`${name} ${words[0]}`);
  const wrapper = ofSubcommand ?? wrapperNamed(name);
  if (!wrapper || (name === "command" && /^-[vV]/.test(words[0] ?? ""))) return [];
  let index = ofSubcommand === undefined ? 0 : 1;
  while (/^-|^\w+=/.test(words[index] ?? "")) index += wrapper.valued?.includes(words[index] ?? "") ? 2 : 1;
  const command = words.slice(name.endsWith("timeout") ? index + 1 : index);
  // xargs adds arguments of its own.
  return command.length > 0 ? [name === "xargs" ? [...command, HOLE] : command] : [];
}

/** Takes down what the catalog knows of a program, and what it leaves open. */
function recordKnown(name: string, rule: Program, words: readonly string[], site: CommandSite, script: Script): void {
  const { line } = site;
  const isListed = recordEffects(name, rule, words, line, script.record);
  recordInstalls(name, words, line, script.record);
  const runsTask = /^(npm|pnpm|yarn|go|cargo|dotnet)$/.test(name) && /^(run|start|test)$/.test(words[0] ?? "");
  const isFollowed = () =>
    wrapped(name, words).length > 0 || (name === "bun" && words.some((word) => skillFileAt(word, script)));
  if (runsTask) recordForeign(`a task of ${name}`, site, script);
  else if (RUNS_TESTS.test(name) && words[0] !== "--version")
    recordForeign(`the tests that ${name} finds`, site, script);
  else if (/^g?awk$/.test(name) && words.includes("-f")) recordForeign("a file of awk", site, script);
  else if (!isListed && !isFollowed() && mayBeScript(script.path))
    script.record.unread(`skillshift does not know this subcommand of ${name}`, line);
}

function recordInterpreter(
  name: string,
  { language, takesCode }: Interpreter,
  words: readonly string[],
  site: CommandSite,
  script: Script,
): void {
  const { line, input, readShell = (code, at) => recordShell(code, at, script) } = site;
  const read = (code: string, at: number) =>
    language === "shell" ? readShell(code, at) : recordInline(language, code, at, script);
  for (const [index, word] of words.entries()) {
    if (word === "-" || (word === "-s" && language === "shell")) break;
    if (takesCode.test(word)) {
      read(words[index + 1] ?? HOLE, line);
      return;
    }
    if (word === "-m" && language === "python") {
      const [module = HOLE, ...rest] = words.slice(index + 1);
      const stem = module.replaceAll(".", "/");
      const file = skillFileAt(`${stem}.py`, script) ?? skillFileAt(`${stem}/__main__.py`, script);
      const rule = programNamed(module);
      if (file) script.record.starts(file, [...(site.before ?? []), name, ...words.slice(0, index + 2)]);
      else if (rule) recordKnown(module, rule, rest, site, script);
      else if (module === "venv") script.record.effect("write", line, allIn(rest.at(-1) ?? HOLE));
      else if (module === "http.server") script.record.network("localhost", line);
      else recordForeign("a Python module", site, script);
      return;
    }
    if (word.startsWith("-") || word === "run") continue;
    const file = skillFileAt(word, script);
    if (file) script.record.starts(file, [...(site.before ?? []), name, ...words.slice(0, index)]);
    else if (!programNamed(name) || /\.\w+$/.test(word)) recordForeign("a file", site, script);
    return;
  }
  if (input) read(input.text, input.line);
}

/** Without its folder, its version and the extension that Windows gives it. */
const programIn = keptByName((word) =>
  untraced(word)
    .replace(/^.*[/\\]/s, "")
    .replace(/(?<=.)@.*$|\.(exe|cmd)$/s, ""),
);

/** Takes down the program that these words start, what it does, and whatever it runs in turn. */
export function recordWords(site: CommandSite, script: Script, depth = 0): void {
  const { line } = site;
  const first = site.words[0] ?? HOLE;
  const words = site.words.slice(1);
  const { record } = script;
  const file = /[/.]/.test(first) ? skillFileAt(first, script) : undefined;
  if (file) {
    record.starts(file, site.before ?? []);
    record.program((languageOfText(script.textOf(file) ?? "") ?? languageOfName(file))?.interpreter, line);
    return;
  }
  const name = programIn(first);
  if (name.includes(HOLE) || name.startsWith("-") || depth > MAX_WRAPPERS) {
    record.program(undefined, line);
    return;
  }
  const rule = programNamed(name);
  if (site.isInShell && (rule?.isEveryday || isBuiltIntoShells(name))) record.everyday(name, line);
  else record.program(name, line);
  if (rule) recordKnown(name, rule, words, site, script);
  const interpreter = interpreterNamed(name);
  if (interpreter) recordInterpreter(name, interpreter, words, site, script);
  if (name === "make") recordForeign("a task of make", site, script);
  if (name === "cd" || name === "pushd") record.folder(words.at(-1) ?? trace("home"), line);
  for (const inner of wrapped(name, words)) {
    const before = [...(site.before ?? []), name, ...words.slice(0, -inner.length)];
    if (inner.length > 0) recordWords(changed(site, { words: inner, before }), script, depth + 1);
  }
}
