// How a shell script is called.
import type { Assignment, Case, CaseItem, SyntaxNode } from "unbash";
import { unique } from "../../../syntax/json.js";
import { HOLE } from "../../script.js";
import { type Draft, type Drafts, draftFor, usageFrom } from "../../usage/drafts.js";
import { namesInUsageLine } from "../../usage/help.js";
import type { Argument, Usage } from "../../usage/usage.js";
import { demandedIn, type Outline, outlineOf, variableIn } from "./outline.js";
import { valuesOf } from "./values.js";

interface Context {
  readonly text: string;
  readonly all: Outline;
  readonly demanded: ReadonlySet<string>;
}

/** A schema with more is of no use to a caller. */
const MAX_BRANCHES = 200;

/** In single quotes, `$1` belongs to another program, such as awk. */
const expanded = (text: string) => text.replace(/("(?:[^"$]|\$(?!\())*")|'[^']*'/g, "$1");
const isFlag = (pattern: string) => /^--?[a-zA-Z\d][\w-]*$/.test(pattern);
const isName = (pattern: string) => /^[a-zA-Z\d][\w:.-]*$/.test(pattern);
const patternsOf = ({ pattern }: CaseItem) => pattern.map(({ value }) => value);
const otherIn = (node: Case | undefined) => node?.items.find((item) => patternsOf(item).includes("*"));
const textOf = ({ pos, end }: { pos: number; end: number }, { text }: Context) => text.slice(pos, end);
const nameFrom = (word: string) => word.replace(/^-+/, "").replaceAll("-", "_").toLowerCase();

/** What the script's use of a variable says of the argument in it. `first` is its first assignment. */
function detailsOf(variable: string | undefined, first: Assignment | undefined, context: Context): Partial<Argument> {
  const [value = ""] =
    first?.value.type === "Word" ? valuesOf(first.value, { variables: new Map(), ended: new Set() }) : [];
  const fallback = value === "" || value.includes(HOLE) ? undefined : value;
  const check = context.all.cases.find(({ word }) => variableIn(word) === variable);
  const other = otherIn(check);
  const choices = check?.items.filter((item) => item !== other).flatMap(patternsOf);
  const isClosed = other && /\b(exit|die|usage)\b/.test(textOf(other, context)) && choices?.every(isName);
  const isInteger = !isClosed && /^(0|[1-9]\d{0,14})$/.test(value);
  return {
    type: isInteger ? "integer" : undefined,
    default: isInteger ? Number(value) : fallback,
    choices: isClosed ? choices : undefined,
    isRequired: fallback === undefined && context.demanded.has(variable ?? ""),
  };
}

const isArray = (node: Assignment | undefined) => node?.value.type === "ArrayValue" || undefined;

/** How the value of a `case` branch is written. The next word is taken as it is, unless the branch checks it first. */
function spellingOf(item: CaseItem, context: Context): Argument["spelling"] {
  const patterns = patternsOf(item);
  if (patterns.every((pattern) => pattern.endsWith("=*"))) return "attached";
  return /-["']?\*|\^-|^\s*\w+ .*\$\{?2/m.test(textOf(item.body, context).replace(/^\s*(export|local) /gm, ""))
    ? "separate"
    : "verbatim";
}

function optionOf(item: CaseItem, flags: readonly string[], takesValue: boolean, context: Context): Argument[] {
  if (flags.length === 0 || flags.includes("--help")) return [];
  const { assignments } = outlineOf(item.body);
  if (flags.join() === "-h" && !takesValue && assignments.length === 0) return [];
  const target = assignments.find(({ text }) => /\$\{?(\d|OPTARG)|#\*=/.test(text)) ?? assignments[0];
  const name = nameFrom(flags.find((flag) => flag.startsWith("--")) ?? target?.name ?? flags[0] ?? "");
  const code = textOf(item.body, context);
  const [, counter] = /\(\( *\$?(\w+) *(?:\+\+|\+=? *1)/.exec(code) ?? [];
  const option = { name, flags, holder: target?.name ?? counter };
  if (!takesValue) return [counter ? { ...option, type: "integer", isCounted: true } : { ...option, type: "boolean" }];
  const spelling = spellingOf(item, context);
  const [, separator, array] = /IFS=["']?([,;])["']? read (?:-r )?-r?a (\w+)/.exec(code) ?? [];
  if (separator) return [{ ...option, holder: array, spelling, isList: true, separator }];
  const first = context.all.assignments.find((other) => other.name === target?.name);
  return [
    { ...option, ...detailsOf(target?.name, first, context), spelling, isList: target?.append && isArray(target) },
  ];
}

function optionsIn({ commands, cases }: Outline, context: Context): Argument[] {
  const getopts = commands.find(({ name }) => name?.text === "getopts");
  const [letters = "", variable] = getopts?.args.map((word) => (word.type === "Word" ? word.value : "")) ?? [];
  return cases.slice(0, MAX_BRANCHES).flatMap(({ word, items }) =>
    items.slice(0, MAX_BRANCHES).flatMap((item) => {
      const patterns = patternsOf(item);
      if (variableIn(word) === variable) {
        const flags = patterns.filter((letter) => /^\w$/.test(letter)).map((letter) => `-${letter}`);
        return optionOf(item, flags, letters.includes(`${patterns[0]}:`), context);
      }
      const flags = patterns.map((pattern) => pattern.replace(/=\*$/, "")).filter(isFlag);
      if (flags.length === 0) return [];
      const takesValue =
        patterns.some((pattern) => pattern.endsWith("=*")) ||
        /\$\{?2|shift 2|shift\b[^$]{0,80}\$\{?1/.test(textOf(item.body, context));
      return optionOf(item, flags, takesValue, context);
    }),
  );
}

/** What the `*)` branch of a loop over the options keeps. */
function positionalsInLoop(loop: Case, context: Context): Argument[] {
  const other = otherIn(loop);
  const kept = new RegExp(`=\\(?"?\\$\\{?(1|${variableIn(loop.word) || 1})\\b`);
  const assignments = other ? outlineOf(other.body).assignments.filter(({ text }) => kept.test(text)) : [];
  return assignments.map((node) => {
    const first = context.all.assignments.find(({ name }) => name === node.name);
    const details = detailsOf(node.name, first, context);
    return { ...details, name: nameFrom(node.name), holder: node.name, isList: isArray(node), spelling: "separate" };
  });
}

/** Where a script looks for its positionals: after its options, and maybe after `--`, or else as the first words. */
function placeOfPositionals(
  outline: Outline,
  loop: Case | undefined,
  first: Assignment | undefined,
  context: Context,
): Partial<Argument> {
  const getopts = outline.commands.find(({ name }) => name?.text === "getopts");
  const start = getopts ?? loop;
  const isAfter = start !== undefined && (first === undefined || first.pos > start.pos);
  if (getopts && isAfter) return { isLast: true };
  if (start) return { isLast: isAfter || undefined, spelling: "separate" };
  return { spelling: /\$\{?1\b.*[= ]"?-(h\b|-\w)/.test(context.text) ? "separate" : "verbatim" };
}

/** The arguments from `$<from>` on, which are named by the variables that take them. */
function positionalsIn(outline: Outline, from: number, context: Context): Argument[] {
  const loops = outline.cases.filter(({ items }) =>
    items.flatMap(patternsOf).some((pattern) => pattern.startsWith("-")),
  );
  const hasLoop = loops.length > 0;
  const isOutside = ({ pos }: { pos: number }) => !loops.some((loop) => loop.pos <= pos && pos < loop.end);
  const assignments = outline.assignments.filter(
    (node) =>
      /\$\{?[1-9]/.test(node.text) && isOutside(node) && !loops.some(({ word }) => variableIn(word) === node.name),
  );
  const demanded = demandedIn(outline, context.text);
  const inUsageLine =
    from === 1 && outline.functions.size === context.all.functions.size ? namesInUsageLine(context.text) : [];
  const place = placeOfPositionals(outline, loops[0], assignments[0], context);
  const found: Argument[] = [];
  for (let position = from; position <= 9; position++) {
    const mention = new RegExp(`\\$\\{?${position}`);
    const isMention = ({ text }: { text: string }) => mention.test(text) && mention.test(expanded(text));
    const named = assignments.find(isMention);
    const isUsed = !hasLoop && outline.commands.some(({ name, args }) => name?.text !== "awk" && args.some(isMention));
    if (!named && !isUsed) break;
    const name = named ? nameFrom(named.name) : inUsageLine[position - 1] || `argument_${position}`;
    const details = detailsOf(named?.name, variableIn(named?.value) === `${position}` ? named : undefined, context);
    const isCounted = [...demanded].some(
      (need) => need === `${position}` || (need.startsWith("#") && Number(need.slice(1)) >= position),
    );
    // Under `set -u`, a bare `$1` stops the script where there is none.
    const isBare = /="?\$\{?\d\}?"?$/.test(named?.text ?? "") && !hasLoop && /^set -\w*u/m.test(context.text);
    const isRequired = details.isRequired || isCounted || isBare || /\d:?\?/.test(named?.text ?? "");
    found.push({ ...details, ...place, name, holder: named?.name, isRequired });
  }
  const rest = outline.assignments.find((node) => /=\("\$@"\)$/.test(node.text) && isOutside(node));
  const isShifted =
    found.length === 0 || outline.commands.some((node) => node.name?.text === "shift" && isOutside(node));
  if (rest && isShifted) found.push({ ...place, name: nameFrom(rest.name), holder: rest.name, isList: true });
  // Where the loop rejects every plain word, only words after `--` are left, which no key can say.
  const other = otherIn(loops[0]);
  if (place.isLast && place.spelling && other && !/\bbreak\b|=/.test(textOf(other.body, context))) return [];
  return found.length > 0 || from > 1 ? found : loops.flatMap((loop) => positionalsInLoop(loop, context));
}

/** The functions that these commands call. */
function calledBy(commands: Outline["commands"], { all }: Context): Outline[] {
  const bodies = commands.flatMap(({ name }) => all.functions.get(name?.text ?? "") ?? []);
  return unique(bodies).map((body) => outlineOf(body));
}

/** The body of a branch, with the functions that it hands its arguments to. */
function withCalled(node: SyntaxNode, context: Context): { own: Outline; called: Outline[] } {
  const own = outlineOf(node);
  const handing = own.commands.filter(({ args }) => args.some(({ text }) => /^"?\$\{?[@*]/.test(text)));
  return { own, called: calledBy(handing, context) };
}

function subcommandsOf({ items }: Case, context: Context): Draft[] {
  return items.slice(0, MAX_BRANCHES).flatMap((item) => {
    const word = patternsOf(item).find(isName);
    if (!word || patternsOf(item).includes("help")) return [];
    const { own, called } = withCalled(item.body, context);
    const [handler = own] = called;
    const [later, shifted] = [positionalsIn(own, 2, context), positionalsIn(handler, 1, context)];
    const options = [own, ...called].flatMap((outline) => optionsIn(outline, context));
    return { words: [word], arguments: [...(shifted.length > 0 ? shifted : later), ...options] };
  });
}

/** The usage that `getopts`, `case` and `$1` show. `all` is the outline with the bodies of the functions. */
export function usageOf(root: SyntaxNode, all: Outline, text: string): Usage {
  const context = { text, all, demanded: demandedIn(all, text) };
  const { own, called } = withCalled(root, context);
  const parsing = called.flatMap(({ commands }) => commands.filter(({ name }) => /^parse/.test(name?.text ?? "")));
  const outlines = [own, ...called, ...calledBy(parsing, context)];
  const isFirst = (name: string, { assignments }: Outline) =>
    name === "1" ||
    (/^(sub_?)?(cmd|command|action|op|operation|verb)$/i.test(name) &&
      assignments.some((node) => node.name === name && variableIn(node.value) === "1"));
  const dispatch = outlines
    .flatMap((outline) => outline.cases.filter(({ word }) => isFirst(variableIn(word), outline)))
    .find(({ items }) => items.filter((item) => patternsOf(item).some(isName)).length > 1);
  const drafts: Drafts = new Map();
  const script = draftFor([], drafts);
  if (dispatch) {
    const cases = own.cases.filter(({ pos }) => pos < dispatch.pos);
    script.arguments.push(...optionsIn({ ...own, cases }, context));
    // A script that takes its subcommand before its loop finds the options after it.
    const taken = own.assignments.find(({ name }) => name === variableIn(dispatch.word));
    script.comesFirst = !taken || cases.some(({ end }) => end < taken.pos);
    for (const command of subcommandsOf(dispatch, context)) drafts.set(command.words.join(" "), command);
    return usageFrom(drafts, "program", text);
  }
  const positionals =
    outlines.map((outline) => positionalsIn(outline, 1, context)).find(({ length }) => length > 0) ?? [];
  script.arguments.push(...positionals, ...outlines.flatMap((outline) => optionsIn(outline, context)));
  if (script.arguments.length > 0 || called.length > 0) return usageFrom(drafts, "program", text);
  const acts = own.commands.some(
    ({ name, redirects }) =>
      redirects.length > 0 || (name && !/^(set|export|readonly|declare|source|\.|\[|return|shopt|:)$/.test(name.text)),
  );
  return usageFrom(drafts, acts ? "statements" : "library", text);
}
