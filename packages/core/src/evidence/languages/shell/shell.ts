// The state of one running shell, and how commands change its variables.
import type { Assignment } from "unbash";
import { HOLE } from "../../script.js";
import { heldAs } from "../../traces.js";
import { bounded, expand, MAX_WORDS, type Scope, valuesOf } from "./values.js";

/** One running shell. A `command` is text that another language starts, and an `example` stands in instructions. */
export interface Shell extends Scope {
  readonly kind: "script" | "command" | "example";
  /** Each function follows its own body, in the file that defines it. */
  readonly functions: Map<string, (parameters?: readonly string[]) => void>;
  readonly sourced: Set<string>;
  /** By its offset in the script: the subcommand that a branch of `case` is for. */
  subcommands?: ReadonlyMap<number, readonly string[]>;
  subcommand?: readonly string[];
  /** After `set -a`, each variable that is set goes into the environment. */
  exportsAll?: boolean;
  branch: number;
  branches: number;
  /** The branch in which the running function started. */
  callBranch: number;
  depth: number;
  /** How much more work may be done. A node is one step, and so are a few characters of text. */
  steps: number;
}

const CHARACTERS_PER_STEP = 16;

/** A shell in which nothing has been set. */
export function newShell(kind: Shell["kind"]): Shell {
  return {
    kind,
    variables: new Map(),
    ended: new Set(),
    functions: new Map(),
    sourced: new Set(),
    branch: 0,
    branches: 0,
    callBranch: 0,
    depth: 0,
    steps: 500_000,
  };
}

/** Counts the work that these texts take. */
export function spend(shell: Shell, texts: readonly string[]): void {
  for (const { length } of texts) shell.steps -= 1 + length / CHARACTERS_PER_STEP;
}

/** Follows code that may or may not run. What code that `isCertain` to run has set holds until the branch around it ends. */
export function inBranch(shell: Shell, action: () => void, isCertain = false): void {
  const outer = shell.branch;
  shell.branch = ++shell.branches;
  action();
  if (!isCertain) for (let inner = shell.branch; inner <= shell.branches; inner++) shell.ended.add(inner);
  shell.branch = outer;
}

/** What an earlier branch has set may still hold. */
export function set(shell: Shell, name: string, given: readonly string[], isArray = false): void {
  const values = given.map((value) => heldAs(value, name));
  spend(shell, values);
  const before = shell.variables.get(name);
  const mayRemain = before && shell.branch !== 0 && before.branch !== shell.branch;
  const all = mayRemain ? [...before.values.filter(Boolean), ...values] : values;
  const kept = all.length > MAX_WORDS ? [...all.slice(0, MAX_WORDS), HOLE] : all;
  shell.variables.set(name, {
    values: isArray ? kept : bounded(all),
    isArray,
    branch: mayRemain ? before.branch : shell.branch,
    wasEmpty: mayRemain && (before.wasEmpty || before.values.includes("")),
  });
}

export function assign(shell: Shell, { name, value, append, index }: Assignment, isLocal = false): void {
  const before = shell.variables.get(name)?.values;
  const values = value.type === "ArrayValue" ? (expand(value.elements, shell)[0] ?? []) : valuesOf(value, shell);
  if (isLocal || (append && value.type === "ArrayValue")) shell.variables.delete(name);
  if (value.type === "ArrayValue") set(shell, name, append ? [...(before ?? []), ...values] : values, true);
  else if (index) set(shell, name, [HOLE]);
  else set(shell, name, append ? (before ?? [""]).flatMap((start) => values.map((end) => start + end)) : values);
}

/** Where it is not certain to happen, the parameters are no longer known. */
export function shift(shell: Shell, count: number): void {
  const { parameters, given } = shell;
  const isCertain = shell.branch === shell.callBranch;
  shell.parameters = isCertain ? parameters?.slice(count) : undefined;
  shell.given = given && { from: isCertain && given.from !== undefined ? given.from + count : undefined };
}
