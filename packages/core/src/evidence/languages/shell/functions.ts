// A shell's functions, which are followed anew at each call.
import { HOLE } from "../../script.js";
import { inBranch, type Shell } from "./shell.js";
import { ALL_GIVEN } from "./values.js";

/** A function is followed with its arguments this often, and then once with unknown ones. */
const MAX_CALLS = 40;
const ONLY_PRINTS = /^\{(\s*(echo|printf|exit)\b(?:[^;\n|&`(>]|>&2)*[;\n])+\s*\}$/;

/** Gives the shell a function whose body has this `code`. The result tells whether it has been called. */
export function define(shell: Shell, name: string, code: string, followBody: () => void): () => boolean {
  const seen = new Set<string>();
  let isRunning = false;
  // One that only prints, such as a logger, does the same whatever it is given.
  const onlyPrints = code.length < 300 && ONLY_PRINTS.test(code);
  const runsToItsEnd = !/\breturn\b/.test(code);
  shell.functions.set(name, (given) => {
    const parameters = seen.size < MAX_CALLS ? given : undefined;
    const key = JSON.stringify([shell.subcommand, parameters]);
    if (isRunning || (onlyPrints && seen.size > 0) || (seen.has(key) && seen.size >= MAX_CALLS)) return;
    // What it reads may have changed, so a repeated call counts as a new one.
    seen.add(parameters ? `${seen.size}` : key);
    const outer = { parameters: shell.parameters, given: shell.given, callBranch: shell.callBranch };
    isRunning = true;
    function call(): void {
      const [only] = parameters?.length === 1 ? parameters : [];
      shell.parameters = only === HOLE || only === ALL_GIVEN ? undefined : parameters;
      shell.given = only === ALL_GIVEN ? shell.given : undefined;
      shell.callBranch = shell.branch;
      followBody();
    }
    inBranch(shell, call, given !== undefined && runsToItsEnd);
    isRunning = false;
    Object.assign(shell, outer);
  });
  return () => seen.size > 0;
}
