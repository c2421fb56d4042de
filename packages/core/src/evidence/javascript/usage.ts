// How a script is called.
import type { Argument, Usage } from "../script.js";
import { type Context, evaluate } from "./context.js";
import { type Draft, type Drafts, draftFor, readDeclared } from "./declared.js";
import { demandedIn } from "./environment.js";
import { readFlags } from "./flags.js";
import { type Module, nodesOf, sourceOf } from "./module.js";
import { merged, useOf } from "./options.js";
import { around, fallbackOf, isFunction, literalOf, type Node, nameOf } from "./tree.js";
import type { Value } from "./values.js";
import { assignedTo } from "./variables.js";

const NOT_A_SUMMARY =
  /^(usage|examples?|options|copyright|spdx|licen[sc]e|eslint|biome|prettier|global |@|\/ *<)|^\S+$/i;

/** The first paragraph of the leading comments that says what the script does. */
function summaryOf({ file }: Module): string | undefined {
  const start = file.program.body.find(
    (node) => node.type !== "ImportDeclaration" && !/\brequire\(/.test(sourceOf(node).slice(0, 200)),
  );
  const first = file.program.body[0]?.start ?? Number.POSITIVE_INFINITY;
  const leading = (file.comments ?? []).filter(
    ({ end = 0, loc }) =>
      end <= first || (start && end <= (start.start ?? 0) && (loc?.end.line ?? 0) < (start.loc?.start.line ?? 0) - 1),
  );
  const text = leading
    .map(({ value }) => value)
    .join("\n")
    .slice(0, 4000)
    .replace(/^[ \t*=─-]+|@(file\w*|description) /gm, "");
  const paragraphs = text.split(/\n\s*\n|\n(?=usage|@)/i).map((paragraph) =>
    paragraph
      .trim()
      .replace(/^\S+\.[cm]?[jt]s\b[\s:—–-]*/, "")
      .replace(/\s+/g, " "),
  );
  return paragraphs.find((paragraph) => paragraph && !NOT_A_SUMMARY.test(paragraph));
}

/** From lines such as `--out <file>   Where to write`, in the help or a comment. */
function withHelp(argument: Argument, lines: ReadonlyMap<string, string>): Argument {
  return { ...argument, help: argument.help ?? argument.flags?.map((flag) => lines.get(flag)).find(Boolean) };
}

function helpLines({ text }: Module): Map<string, string> {
  const lines = text.matchAll(
    /(?:^|["'`*/]|\\n) {1,12}(?:-\w, )?(--[\w-]+)(?:, -\w)?(?:[ =]\S{1,40})? {2,40}([A-Za-z].{0,200})/gm,
  );
  return new Map([...lines].map(([, flag = "", help = ""]) => [flag, help.replace(/\\n.*|["'`]\)?[,;]?$/, "")]));
}

function positionOf(value: Value | undefined): number {
  if (value?.kind === "word") return value.at ?? Number.NaN;
  return Number(value?.kind === "api" ? /^\.(?:parseArgs\.positionals|_)\.(\d+)$/.exec(value.path)?.[1] : undefined);
}

/** The variables that are set to an argument by its position, or to the first that is no flag. */
function positionalsOf(context: Context): Argument[] {
  const { module } = context;
  const demanded = new Set(demandedIn(module).map(nameOf));
  const byPosition = new Map<number, Argument>();
  function add(variable: Node, position: number, details: Partial<Argument>): void {
    const name = nameOf(variable);
    if (name && position >= 0 && !byPosition.has(position))
      byPosition.set(position, { name, isRequired: demanded.has(name), ...details });
  }
  for (const { id, init } of nodesOf(module, "VariableDeclarator")) {
    for (const item of id.type === "ArrayPattern" ? id.elements : []) {
      const variable = item?.type === "AssignmentPattern" ? item.left : item;
      if (variable)
        add(variable, positionOf(assignedTo(variable, context)[0]), {
          default: item?.type === "AssignmentPattern" ? literalOf(item.right) : undefined,
        });
    }
    if (
      id.type === "Identifier" &&
      init?.type === "CallExpression" &&
      /^[\w.()]+\.find\(.*!\w+\.startsWith\(.-/.test(sourceOf(init))
    )
      add(id, 0, {});
  }
  for (const read of nodesOf(module, "MemberExpression")) {
    const position = read.property.type === "NumericLiteral" ? positionOf(evaluate(read, context)[0]) : Number.NaN;
    const holder = position >= 0 && around(read, ({ type }) => !/^(Logical|Call|TSNonNull|TSAs)Expression$/.test(type));
    if (holder && holder.type === "VariableDeclarator")
      add(holder.id, position, { ...useOf(read), ...(fallbackOf(read) && { isRequired: false }) });
  }
  return [...byPosition].sort(([a], [b]) => a - b).map(([, argument]) => argument);
}

function hasStatements(module: Module): boolean {
  const acts = (node: Node) =>
    /^(Expression|If|Try|For\w*|While|Switch)Statement$/.test(node.type) &&
    !/^(module\.|exports\.|Object\.define)/.test(sourceOf(node));
  return (
    module.file.program.body.some(acts) || nodesOf(module, "AwaitExpression").some((node) => !around(node, isFunction))
  );
}

/** A command that only groups others cannot be run, and its options hold for them. */
function leavesOf(commands: readonly Draft[]): Draft[] {
  const groupsOf = ({ words }: Draft) => words.slice(1).map((_, index) => words.slice(0, index + 1).join(" "));
  const groups = new Set(commands.flatMap(groupsOf));
  const byWords = new Map(commands.map((command) => [command.words.join(" "), command]));
  return commands
    .filter(({ words }) => !groups.has(words.join(" ")))
    .map((command) => ({
      ...command,
      arguments: [...groupsOf(command).flatMap((group) => byWords.get(group)?.arguments ?? []), ...command.arguments],
    }));
}

/** From the file's own code. */
export function usageOf(context: Context): Usage {
  const { module } = context;
  const drafts: Drafts = new Map();
  const own = draftFor([], drafts);
  const isDeclared = readDeclared(drafts, context);
  const names = nodesOf(module, "MemberExpression").filter((node) =>
    /^(argv|args|main|parent)$/.test(nameOf(node) ?? ""),
  );
  const readsArguments =
    (/\bargv\b/.test(module.text) && /["'](node:)?process["']/.test(module.text)) ||
    names.some((node) =>
      /^((process|Bun)\.argv|Deno\.args|(require|import\.meta)\.main|module\.parent)$/.test(sourceOf(node)),
    );
  if (readsArguments || isDeclared) {
    readFlags(drafts, context);
    if (drafts.size === 1 && own.arguments.every(({ flags }) => flags))
      own.arguments.unshift(...positionalsOf(context));
  }
  const lines = helpLines(module);
  const [main, ...subcommands] = [...drafts.values()].map((draft) => ({
    ...draft,
    arguments: merged(draft.arguments).map((argument) => withHelp(argument, lines)),
  }));
  const runs = hasStatements(module);
  const kind = !runs ? "library" : readsArguments || isDeclared ? "program" : "statements";
  return {
    kind,
    summary: own.summary ?? summaryOf(module),
    arguments: main?.arguments ?? [],
    subcommands: leavesOf(subcommands),
  };
}
