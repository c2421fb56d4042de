// Which of a script's variables come from the environment, and which it puts there.
import type { Command } from "unbash";
import { recordExport, recordIfProxy } from "../../actions/variables.js";
import type { Recorder } from "../../script.js";
import { isFromArgument, isUnknown } from "../../traces.js";
import { demandedIn, type Outline, variableIn } from "./outline.js";
import type { Shell } from "./shell.js";
import { lookUp, type Scope } from "./values.js";

const OF_THE_SHELL =
  /^(BASH\w*|ZSH_\w+|COMP_\w+|FUNCNAME|LINENO|RANDOM|SECONDS|EPOCH\w+|OPT(ARG|IND|ERR)|REPLY|MAPFILE|IFS|PIPESTATUS|E?UID|PPID|PS\d|(OLD)?PWD|SHLVL|HOSTNAME|(OS|MACH|HOST)TYPE|ARGUMENTS)$/;

/** A variable that is read while the script has not set it. */
export interface Lookup {
  readonly name: string;
  readonly line: number;
  /** It is read in a way that expects it to be set outside, as in `${A:-default}`. */
  readonly isExpected: boolean;
  readonly isRequired: boolean;
}

/** The variables of the environment without which a script stops. */
export function requiredIn(outline: Outline, text: string): string[] {
  const sources = new Map<string, string[]>();
  for (const { name, value } of outline.assignments) {
    const source = variableIn(value);
    const isCopy = !/:?[-=][^}]/.test(value.type === "Word" ? value.text : "");
    sources.set(name, [...(sources.get(name) ?? []).slice(0, 1), isCopy ? source : ""]);
  }
  // `KEY="${API_KEY:-}"` hands a check of KEY on to API_KEY, unless something else may set KEY.
  return [...demandedIn(outline, text)].flatMap((name) => {
    const from = sources.get(name) ?? [name];
    return from.length === 1 ? from : [];
  });
}

/** Takes down the lookups that the script's own assignments do not explain. */
export function recordEnvironment(lookups: Lookup[], { variables }: Scope, required: string[], record: Recorder): void {
  for (const { name, line, isExpected, isRequired } of lookups) {
    const isOwn = !isExpected && variables.has(name);
    if (!isOwn && /^[A-Z][A-Z\d_]+$|^(https?|no|all)_proxy$/.test(name) && !OF_THE_SHELL.test(name))
      record.env(name, line, isRequired || required.includes(name));
  }
}

/** Takes down `${!holder}`, which reads the variable whose name that holds. */
export function recordIndirect(holder: string, line: number, scope: Scope, record: Recorder): void {
  const lookups = (lookUp(holder, scope) ?? []).map((name) => ({ name, line, isExpected: false, isRequired: false }));
  recordEnvironment(lookups, scope, [], record);
}

/** Takes down the variables that a command has just set or exported, and what it hands to its program. */
export function recordAssignments(command: Command, line: number, shell: Shell, record: Recorder): void {
  const { name, prefix, suffix } = command;
  const flags = suffix[0]?.type === "Word" ? suffix[0].text : "";
  const isExport = name?.text === "export" || (name?.text === "declare" && /^-\w*x/.test(flags));
  const isPrefix = name !== undefined && prefix.length > 0;
  for (const part of isPrefix && !isExport ? prefix : [...prefix, ...suffix]) {
    const variable = part.type === "Assignment" ? part.name : isExport && part.type === "Word" ? part.value : "";
    // Instructions show the user's own settings by an example.
    if (variable === "" || (shell.kind === "example" && (!isPrefix || /_proxy$/i.test(variable)))) continue;
    const handsOwnOn = part.type === "Assignment" && variableIn(part.value) === variable;
    for (const value of shell.variables.get(variable)?.values ?? []) {
      if (handsOwnOn && isUnknown(value) && !isFromArgument(value)) continue;
      if (isExport || isPrefix || shell.exportsAll) recordExport(variable, value, line, record);
      else recordIfProxy(variable, value, line, record);
    }
  }
}
