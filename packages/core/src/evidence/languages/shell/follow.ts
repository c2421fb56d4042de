// Following shell code from top to bottom, through every branch and into each function that it calls.
import type { Command, SyntaxNode, Word } from "unbash";
import { shellParser } from "../../../../parsers.cjs";
import { positionsIn } from "../../../syntax/positions.js";
import type { CommandSite } from "../../call-site.js";
import { HOLE, type Script } from "../../script.js";
import { type Lookup, recordAssignments, recordEnvironment, recordIndirect, requiredIn } from "./environment.js";
import { define } from "./functions.js";
import { followLoop } from "./loops.js";
import { outlineOf } from "./outline.js";
import { redirect, run } from "./run.js";
import { assign, inBranch, type Shell, set, spend } from "./shell.js";
import { expand, isPlain, listsFolder, mayBeUnset, nameIn, valuesOf, valuesOfPart } from "./values.js";

/** Takes down what `text` does, which starts at line `first` of the script. Gives back its tree. */
export function follow(
  text: string,
  first: number,
  script: Script,
  shell: Shell,
  root = shellParser().parse(text),
): Extract<SyntaxNode, { type: "Script" }> {
  const { forEachChild } = shellParser();
  const { record } = script;
  const { variables } = shell;
  const running = { script, shell, follow };
  spend(shell, [text]);
  const outline = outlineOf(root, true);
  const positionAt = positionsIn(text);
  const lookups: Lookup[] = [];
  const isOwn = shell.depth === 0;
  let assigning: string | undefined;
  let piped: CommandSite["input"];
  /** Within `$(cd … && pwd)`, which only asks for a path. */
  let isAsking = false;
  /** Within escaped backticks, positions count in a text of their own. */
  let anchor: number | undefined;
  const lineOf = ({ pos }: { readonly pos: number }) => first + positionAt(anchor ?? pos).line - 1;

  function inputOf({ redirects }: Command): CommandSite["input"] {
    for (const node of redirects) {
      const word = node.type === "HereDoc" ? node.body : node.type === "HereString" ? node.target : undefined;
      if (word) return { text: valuesOf(word, shell)[0] ?? HOLE, line: lineOf(word) };
      if (node.type === "Redirect" && node.operator === "<") return { text: HOLE, line: lineOf(node) };
    }
    return undefined;
  }

  function command(node: Command): void {
    const fromPipe = piped;
    piped = undefined;
    forEachChild(node, visit);
    const name = node.name?.text ?? "";
    for (const part of [...node.prefix, ...node.suffix]) {
      if (part.type !== "Assignment") continue;
      assign(shell, part, name === "local");
      // Instructions show how to set what the user must provide.
      if (shell.kind === "example" && name === "export")
        lookups.push({ name: part.name, line: lineOf(part), isExpected: true, isRequired: false });
    }
    recordAssignments(node, lineOf(node), shell, record);
    if (!node.name) return;
    const words = [node.name, ...node.args.filter((word): word is Word => word.type === "Word")];
    const doesNothing = /^(echo|\[|test|exit|return)$/.test(name) || (name === "cd" && isAsking);
    if (doesNothing && !shell.functions.has(name)) return;
    for (const version of expand(words, shell))
      run({ words: version, line: lineOf(node), input: inputOf(node) ?? fromPipe }, running);
  }

  function loop(node: SyntaxNode): void {
    followLoop(shell, () => {
      const known = lookups.length;
      forEachChild(node, visit);
      return lookups.slice(known);
    });
  }

  function visit(node: SyntaxNode): void {
    if (shell.steps-- < 0) {
      record.unread("it takes too many steps to follow", first);
      return;
    }
    switch (node.type) {
      case "Command":
        command(node);
        return;
      case "Function":
        return;
      case "Word":
      case "HereDocBody":
        if (isPlain(node)) return;
        break;
      case "CompoundList":
      case "AndOr":
        inBranch(shell, () => forEachChild(node, visit));
        return;
      case "CaseItem": {
        const words = shell.subcommands?.get(isOwn ? node.pos : -1);
        if (!words) break;
        shell.subcommand = words;
        record.during(words, () => forEachChild(node, visit));
        shell.subcommand = undefined;
        return;
      }
      case "Pipeline":
        for (const [index, part] of node.commands.entries()) {
          piped = index > 0 ? { text: HOLE, line: lineOf(part) } : undefined;
          visit(part);
        }
        piped = undefined;
        return;
      case "BraceGroup":
        forEachChild(node.body, visit);
        return;
      case "For":
      case "Select":
        for (const pattern of expand(node.wordlist?.filter(listsFolder) ?? [], shell).flat())
          record.effect("read", lineOf(node), pattern);
        variables.delete(node.name.value);
        set(shell, node.name.value, node.wordlist?.length ? expand(node.wordlist, shell).flat() : [HOLE]);
        loop(node);
        return;
      case "While":
      case "ArithmeticFor":
        loop(node);
        return;
      case "Assignment":
        assigning = node.name;
        forEachChild(node, visit);
        assigning = undefined;
        return;
      case "Redirect":
        redirect(node, lineOf(node), running);
        break;
      case "Script": {
        const [error] = node.errors ?? [];
        if (error && shell.kind !== "example") record.unread(`it has a syntax error: ${error.message}`, lineOf(error));
        break;
      }
      case "CommandExpansion": {
        const outer = anchor;
        if (node.script?.source !== undefined) anchor ??= node.pos;
        const wasAsking = isAsking;
        isAsking ||= /\bpwd( -\w)?\s*[)`]$/.test(node.text);
        forEachChild(node, visit);
        isAsking = wasAsking;
        anchor = outer;
        return;
      }
      case "SimpleExpansion":
      case "ParameterExpansion": {
        const name = nameIn(node) ?? "";
        const operation =
          node.type === "ParameterExpansion" && node.operation?.type === "Default" ? node.operation : undefined;
        const isExpected =
          operation !== undefined ||
          assigning === name ||
          /-[zn] +"?$/.test(text.slice(Math.max(0, node.pos - 5), node.pos));
        if (node.type === "ParameterExpansion" && node.prefix === "!")
          recordIndirect(name, lineOf(node), shell, record);
        const lookup = { name, line: lineOf(node), isExpected, isRequired: false };
        if (!variables.has(name)) lookups.push({ ...lookup, isRequired: operation?.operator.endsWith("?") ?? false });
        else if (operation && mayBeUnset(name, shell)) recordEnvironment([lookup], shell, [], record);
        if (operation?.operator.endsWith("=")) set(shell, name, valuesOfPart(node, shell));
      }
    }
    forEachChild(node, visit);
  }

  const functions = [...outline.functions].map(([name, body]) => ({
    name,
    wasCalled: define(shell, name, text.slice(body.pos, body.end), () => visit(body)),
  }));
  visit(root);
  // A function that nothing here calls may be called by a script that sources this one.
  if (shell.depth === 0 || !shell.sourced.has(script.path))
    for (const { name, wasCalled } of functions) if (!wasCalled()) shell.functions.get(name)?.();
  if (lookups.length > 0) recordEnvironment(lookups, shell, requiredIn(outline, text), record);
  return root;
}
