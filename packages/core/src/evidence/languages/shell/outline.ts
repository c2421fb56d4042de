// The parts of a shell script that are looked up rather than followed.
import type { AndOr, Assignment, Case, Command, If, SyntaxNode, Word } from "unbash";
import { shellParser } from "../../../../parsers.cjs";
import { isPlain, nameIn, solePart } from "./values.js";

/** The variable that a word such as `"$A"` expands, or else nothing. */
export function variableIn(word: Word | Assignment["value"] | undefined): string {
  const part = word?.type === "Word" ? solePart(word) : undefined;
  return (part && nameIn(part)) ?? "";
}

export interface Outline {
  readonly assignments: Assignment[];
  readonly commands: Command[];
  readonly cases: Case[];
  readonly checks: (If | AndOr)[];
  readonly functions: Map<string, SyntaxNode>;
}

/** What stands in a node, outside its words. The bodies of its functions count only with `inFunctions`. */
export function outlineOf(root: SyntaxNode, inFunctions = false): Outline {
  const { forEachChild } = shellParser();
  const outline: Outline = { assignments: [], commands: [], cases: [], checks: [], functions: new Map() };
  function visit(node: SyntaxNode): void {
    if (node.type === "Word" || node.type === "HereDoc") return;
    if (node.type === "Assignment") outline.assignments.push(node);
    else if (node.type === "Command") outline.commands.push(node);
    else if (node.type === "Case") outline.cases.push(node);
    else if (node.type === "If" || node.type === "AndOr") outline.checks.push(node);
    else if (node.type === "Function") outline.functions.set(node.name.value, node.body);
    if (node.type !== "Function" || inFunctions) forEachChild(node, visit);
  }
  visit(root);
  return outline;
}

const STOPS = /^(exit|die|fail|fatal|abort|bail|\w*usage|\w*(error|err)_?exit|error|show_help)$/;

function stops(node: SyntaxNode | undefined): boolean {
  if (node?.type === "Statement") return stops(node.command);
  if (node?.type === "BraceGroup") return stops(node.body);
  if (node?.type === "CompoundList") return stops(node.commands.at(-1));
  return node?.type === "Command" && node.name !== undefined && isPlain(node.name) && STOPS.test(node.name.value);
}

/** The variables without which a script stops. `#2` says that it needs two arguments. */
export function demandedIn({ checks }: Outline, text: string): Set<string> {
  const demanded = new Set<string>();
  for (const check of checks) {
    const isIf = check.type === "If";
    const action = isIf ? check.then : check.commands.at(-1);
    if (!action || !stops(action)) continue;
    const test = text.slice(check.pos, isIf ? check.clause.end : check.commands.at(-2)?.end).slice(0, 500);
    const stopsIfTrue = isIf || check.operators.at(-1) === "&&";
    // Of two variables that stand in for each other, neither is required.
    if ((stopsIfTrue ? /&&| -a / : /\|\|| -o /).test(test)) continue;
    for (const [, name = ""] of test.matchAll(stopsIfTrue ? /-z +"?\$\{?(\w+)/g : /-n +"?\$\{?(\w+)/g))
      demanded.add(name);
    const [, operator = "", count] = /\$#"? *(-\w\w|[<>=!]=?) *"?(\d)/.exec(test) ?? [];
    if ((stopsIfTrue ? /^(-lt|-ne|<|!=)$/ : /^(-ge|-eq|>=|==?)$/).test(operator)) demanded.add(`#${count}`);
    else if (count === "0" && (stopsIfTrue ? /^(-eq|==?)$/ : /^(-gt|>)$/).test(operator)) demanded.add("#1");
  }
  return demanded;
}
