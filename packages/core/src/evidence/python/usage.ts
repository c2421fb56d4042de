// How a script is called, whichever way it reads its arguments.
import type { Argument, Usage } from "../script.js";
import { argparseCommands } from "./argparse.js";
import { type Found, summaryOf } from "./arguments.js";
import { argvArguments } from "./argv.js";
import { clickCommands } from "./click.js";
import type { Reading } from "./evaluate.js";
import { docstringOf, type Node } from "./syntax.js";

function distinct(all: readonly Argument[]): Argument[] {
  const names = new Set<string>();
  return all.filter(({ name }) => !names.has(name) && names.add(name));
}

/** Modules set up their imports and logging too, which is not doing something. */
function acts({ type, text, children }: Node): boolean {
  if (type === "StatementGroup") return children.some(acts);
  if (type === "ExpressionStatement")
    return (
      children[0]?.type === "CallExpression" &&
      !/^(sys\.path|logging|logger|warnings|load_dotenv|matplotlib|os\.environ)\b/.test(text)
    );
  return /^(For|While|With|Print)Statement$/.test(type);
}

/** The usage of the file that is being read. */
export function usageOf(reading: Reading): Usage {
  const root = reading.module.scopes[0]?.node;
  const commands = [...argparseCommands(reading), ...clickCommands(reading)];
  const byHand = commands.length === 0 ? argvArguments(reading) : undefined;
  const own = commands.filter(({ words }) => words.length === 0);
  const isAbove = (group: Found, command: Found) =>
    group.words.length > 0 &&
    group.words.length < command.words.length &&
    group.words.every((word, index) => command.words[index] === word);
  const subcommands = commands
    .filter((command) => command.words.length > 0 && !commands.some((other) => isAbove(command, other)))
    .map((command) => {
      const groups = commands.filter((group) => isAbove(group, command));
      return { ...command, arguments: distinct([...groups, command].flatMap((part) => part.arguments)) };
    });
  const asksIfMain = reading.module.comparisons.some(
    ({ node }) => /__name__/.test(node.text) && /__main__/.test(node.text),
  );
  const isProgram =
    asksIfMain || commands.length > 0 || byHand !== undefined || reading.script.path.endsWith("__main__.py");
  return {
    kind: isProgram ? "program" : root?.children.some(acts) ? "statements" : "library",
    summary: own.find(({ summary }) => summary)?.summary ?? summaryOf(docstringOf(root)),
    arguments: distinct(byHand ?? own.flatMap((command) => command.arguments)),
    subcommands: subcommands.length > 0 ? subcommands : undefined,
  };
}
