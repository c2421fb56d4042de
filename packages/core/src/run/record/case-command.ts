// The command of a recorded case. All cases share one `$WORKDIR`, so one that uses files makes a folder of its own there.

import type { TestCase } from "@skillshift/schemas";
import { refuse } from "../../messages/finding.js";
import { shellWord } from "../../messages/shell-word.js";
import type { Convention } from "../../model/command-line/convention.js";
import { commandLineFor } from "../../model/command-line/index.js";
import { coversPath } from "../../model/globs.js";
import { nameOfPath } from "../../model/paths.js";
import type { Capability, Skill } from "../../model/skill.js";
import type { Data } from "../../syntax/json.js";
import { equal } from "../../syntax/json.js";

/** The tag of the cases that `skill run --record` wrote. */
export const RECORDED = "recorded";

/** Where a case's input files lie in the skill, and where it works on them in `$WORKDIR`. */
export const fixturesOf = (id: string): string => `tests/fixtures/${id}`;
export const caseFolderOf = (id: string): string => `case-${id}`;

/** A call whose variables are still to be replaced. A word of its input is never taken for one. */
export interface Call {
  readonly words: readonly { readonly text: string; readonly isValue: boolean }[];
  readonly stdin?: string;
}

/** What a case's folder starts with. */
export interface Contents {
  readonly hasFixtures: boolean;
  /** Those that no fixture lies in. */
  readonly folders: readonly string[];
}

export interface CaseCommand {
  readonly run: readonly string[];
  /** A command for `tests.setup`. */
  readonly setup?: readonly string[];
}

const VARIABLE = /\$(SKILL_DIR|WORKDIR)\b/;
/** No value can hold it, as no argument can. */
const ENTRY_MARK = "\0";

/** `commandLineFor`, which also tells the words of the entry that have a variable from the values that only look so. */
export function callOf({ command = [], inputs }: Capability, input: Data, convention: Convention): Call {
  const marked = command.map((word) => (VARIABLE.test(word) ? ENTRY_MARK + word : word));
  const { words, stdin } = commandLineFor({ command: marked, inputs }, input, convention);
  return {
    words: words.map((word) => ({ text: word.replace(ENTRY_MARK, ""), isValue: !word.startsWith(ENTRY_MARK) })),
    stdin,
  };
}

/** A runner replaces `$WORKDIR` even between quotes, so the quotes end after each dollar sign. */
export const caseWord = (text: string): string => shellWord(text).replace(/\$(?=[\w{])/g, () => "$''");

/** The shell fills the variables in, so a path with quotes in it does no harm. A call's own folder is its `$WORKDIR`. */
function entryWord(text: string): string {
  const escaped = text.replace(/["\\`]|\$(?!(SKILL_DIR|WORKDIR)\b)/g, "\\$&");
  return `"${escaped.replace(new RegExp(VARIABLE, "g"), (_, name) => `\${${name === "WORKDIR" ? "PWD" : name}}`)}"`;
}

/** The call as the last command of a shell's script. */
export function shellLine({ words, stdin }: Call): string {
  const line = words.map(({ text, isValue }) => (isValue ? caseWord(text) : entryWord(text))).join(" ");
  return stdin === undefined ? `exec ${line}` : `printf %s ${caseWord(stdin)} | ${line}`;
}

/** A runner fails a case whose shell starts a program outside the scope of exec, though the case itself could start it. */
export function mayUseShell(skill: Skill, capability: Capability): boolean {
  const [program = ""] = capability.command ?? [];
  const { level, scope = [] } = skill.permissions.exec;
  if (level === "any" || program.startsWith("$SKILL_DIR/")) return true;
  return level === "scoped" && scope.some((pattern) => coversPath(pattern, nameOfPath(program)));
}

function preparation(id: string, { hasFixtures, folders }: Contents): string {
  const folder = caseFolderOf(id);
  const made = [folder, ...folders.map((path) => `${folder}/${path}`)].map(caseWord);
  const copy = `cp -R ${entryWord(`$SKILL_DIR/${fixturesOf(id)}/.`)} ${folder}`;
  return [`mkdir -p ${made.join(" ")}`, ...(hasFixtures ? [copy] : [])].join(" && ");
}

/** True for the command of `tests.setup` that prepares the folder of this case. */
export function isSetupOf(id: string, [program, , script = ""]: readonly string[]): boolean {
  return program === "sh" && `${script} `.startsWith(`mkdir -p ${caseFolderOf(id)} `);
}

const textsOf = ({ words }: Call) => words.map(({ text }) => text);

function needsShell({ words, stdin }: Call, convention: Convention): boolean {
  // `conventionOf` takes a case with a word that starts with a brace for a sign that the command takes JSON.
  const looksLikeJson = (text: string) => convention === "arguments" && text.startsWith("{");
  return (
    stdin !== undefined || words.some(({ text, isValue }) => isValue && (VARIABLE.test(text) || looksLikeJson(text)))
  );
}

/**
 * The command for a call. With `contents` it gets a folder: a shell makes that and enters it, or without `hasShell` the
 * setup makes it, and the call's paths have to lead there.
 */
export function caseCommand(
  id: string,
  call: Call,
  { convention, hasShell, contents }: { convention: Convention; hasShell: boolean; contents?: Contents },
): CaseCommand {
  if (hasShell && contents)
    return { run: ["sh", "-c", `${preparation(id, contents)} && cd ${caseFolderOf(id)} && ${shellLine(call)}`] };
  if (!needsShell(call, convention))
    return { run: textsOf(call), setup: contents && ["sh", "-c", preparation(id, contents)] };
  if (hasShell) return { run: ["sh", "-c", shellLine(call)] };
  const [program] = textsOf(call);
  return refuse("NOT_RECORDED", `only a shell can pass this input in a case, and that may not start ${program}`, {
    hint: `add ${program} to the scope of exec`,
  });
}

/** How to set a call up as its case does: a script for the shell, and the folder that the call then runs in. */
export interface Staging {
  readonly script?: string;
  readonly folder: string;
}

/** Undefined unless this is a recorded case that makes this very call. */
export function stagingOf(
  { id, run, tags }: TestCase,
  call: Call,
  setup: readonly (readonly string[])[] = [],
): Staging | undefined {
  if (!tags?.includes(RECORDED)) return undefined;
  if (equal(run, textsOf(call))) return { script: setup.find((command) => isSetupOf(id, command))?.[2], folder: "." };
  const [, , script = ""] = run;
  if (script === shellLine(call)) return { folder: "." };
  const ending = ` && ${shellLine(call)}`;
  if (!script.endsWith(ending)) return undefined;
  const [, before, folder] = /^(.*) && cd (\S+)$/s.exec(script.slice(0, -ending.length)) ?? [];
  return folder === undefined ? undefined : { script: before, folder };
}
