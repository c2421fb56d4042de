// What one command does, given as its words.
import { languageOfName, languageOfText, mayBeScript } from "../languages.js";
import { HOLE, type Script } from "../script.js";
import { recordEffects } from "./effects.js";
import { recordInline, skillFileAt } from "./inline.js";
import { namesIn, tables } from "./programs.js";

export interface Call {
  readonly script: Script;
  readonly line: number;
  /** In a shell's own file, everyday text and file tools are part of the language. */
  readonly isInShell: boolean;
  /** A here-document, or what a pipe brings. */
  readonly input?: { readonly text: string; readonly line: number };
  readShell(text: string, line: number): void;
}

/** The language of each interpreter, and its option that takes code. */
const INTERPRETERS: readonly (readonly [RegExp, string, RegExp])[] = [
  [/^(ba|z|k|da)?sh$/, "shell", /^-[a-z]*c$/],
  [/^(python[\d.]*|py)$/, "python", /^-[A-Za-z]?c$/],
  [/^(node|nodejs)$/, "javascript", /^(-e|-p|-pe|--eval|--print)$/],
  [/^(tsx|ts-node|bun|deno)$/, "typescript", /^(-e|--eval|eval)$/],
  [/^perl$/, "perl", /^-\w*[eE]$/],
  [/^ruby$/, "ruby", /^-\w*e$/],
  [/^php$/, "php", /^-r$/],
  [/^Rscript$/, "r", /^-e$/],
  [/^osascript$/, "applescript", /^-e$/],
  [/^(pwsh|powershell)$/, "powershell", /^-c(ommand)?$/i],
];
const MAX_WRAPPERS = 16;

/** Whether the tables know what a program does, or follow the code that it runs. */
export function isKnownProgram(name: string): boolean {
  const { builtins, everyday, programs, wrappers } = tables();
  return (
    [builtins, everyday, programs, wrappers].some((table) => table.has(name)) ||
    INTERPRETERS.some(([pattern]) => pattern.test(name))
  );
}

/** Instructions are left out, as their commands are often examples that name the user's own files. */
function recordForeign(what: string, { script, line }: Call): void {
  if (mayBeScript(script.path)) script.record.unread(`it runs ${what}, and that is not a script of the skill`, line);
}

/** The command that a wrapper runs. */
function wrapped(name: string, words: readonly string[]): readonly string[] | undefined {
  if (name === "find") {
    const start = words.findIndex((word) => /^-(exec|ok)(dir)?$/.test(word));
    return start < 0 ? undefined : words.slice(start + 1).filter((word) => word !== ";" && word !== "+");
  }
  const ofSubcommand = tables().wrappers.get(`${name}.${words[0]}`);
  const valued = ofSubcommand ?? tables().wrappers.get(name);
  if (valued === undefined || (name === "command" && /^-[vV]/.test(words[0] ?? ""))) return undefined;
  let index = ofSubcommand === undefined ? 0 : 1;
  while (/^-|^\w+=/.test(words[index] ?? "")) index += namesIn(valued).includes(words[index] ?? "") ? 2 : 1;
  return words.slice(name.endsWith("timeout") ? index + 1 : index);
}

function recordInterpreter(name: string, words: readonly string[], call: Call): void {
  const [, language, takesCode] = INTERPRETERS.find(([pattern]) => pattern.test(name)) ?? [];
  if (!language || !takesCode) return;
  const { script, line, input } = call;
  const read = (code: string, at: number) =>
    language === "shell" ? call.readShell(code, at) : recordInline(language, code, at, script);
  for (const [index, word] of words.entries()) {
    if (word === "-" || (word === "-s" && language === "shell")) break;
    if (takesCode.test(word)) {
      read(words[index + 1] ?? HOLE, line);
      return;
    }
    if (word === "-m" && language === "python") {
      const [module = HOLE, ...rest] = words.slice(index + 1);
      const file = skillFileAt(`${module.replaceAll(".", "/")}.py`, script);
      const rule = tables().programs.get(module);
      if (file) script.record.uses(file, true);
      else if (rule) recordEffects(module, rule, rest, line, script.record);
      else if (module === "venv") script.record.effect("write", line);
      else if (module === "http.server") script.record.network(undefined, line);
      else if (module !== "json.tool") recordForeign("a Python module", call);
      return;
    }
    if (word.startsWith("-") || word === "run") continue;
    const file = skillFileAt(word, script);
    if (file) script.record.uses(file, true);
    else if (!tables().programs.has(name) || /\.\w+$/.test(word)) recordForeign("a file", call);
    return;
  }
  if (input) read(input.text, input.line);
}

/** Takes down the program that these words start, what it does, and whatever it runs in turn. */
export function recordWords([first = HOLE, ...words]: readonly string[], call: Call, depth = 0): void {
  const { script, line } = call;
  const { record } = script;
  const file = /[/.]/.test(first) ? skillFileAt(first, script) : undefined;
  if (file) {
    record.uses(file, true);
    record.program((languageOfText(script.textOf(file) ?? "") ?? languageOfName(file))?.interpreter, line);
    return;
  }
  const name = first.replace(/^.*[/\\]/s, "").replace(/(?<=.)@.*$|\.(exe|cmd)$/s, "");
  if (name.includes(HOLE) || name.startsWith("-") || depth > MAX_WRAPPERS) {
    record.program(undefined, line);
    return;
  }
  const { builtins, everyday, programs } = tables();
  if (!call.isInShell || !(builtins.has(name) || everyday.has(name))) record.program(name, line);
  const rule = everyday.get(name) ?? programs.get(name);
  if (rule) recordEffects(name, rule, words, line, record);
  recordInterpreter(name, words, call);
  const runsTask = /^(npm|pnpm|yarn|go|cargo|dotnet)$/.test(name) && /^(run|start|test)$/.test(words[0] ?? "");
  if (runsTask || name === "make") recordForeign(`a task of ${name}`, call);
  if (/^g?awk$/.test(name) && words.some((word) => /\bsystem *\(/.test(word))) record.program(undefined, line);
  const inner = wrapped(name, words);
  // xargs adds arguments of its own.
  if (inner?.length) recordWords(name === "xargs" ? [...inner, HOLE] : inner, call, depth + 1);
}
