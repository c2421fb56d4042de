// What a word may stand for, as far as that can be told without running anything.

import type { Command, HereDocBody, SyntaxNode, Word, WordPart } from "unbash";
import { shellParser } from "../../../../parsers.cjs";
import { unique } from "../../../syntax/json.js";
import { type Exports, HOLE } from "../../script.js";
import { inSkill, isUnknown, ofVariable, parentOf, renamed, startOf, trace } from "../../traces.js";

export interface Variable {
  /** Each text that it may hold, or the elements of an array. */
  readonly values: readonly string[];
  readonly isArray?: boolean;
  /** The branch of the script that set it last. */
  readonly branch: number;
  /** It was empty before a branch that may not have run gave it these values. */
  readonly wasEmpty?: boolean;
}

export interface Scope {
  readonly variables: Map<string, Variable>;
  /** The branches that are over. */
  readonly ended: Set<number>;
  /** What the environment may hold of the skill's own making. */
  readonly exported?: Exports;
  /** `$1` and those after it. Undefined where they are not known. */
  parameters?: readonly string[];
  /** Where they are not: they are the script's own arguments, from this one on if that is known. */
  given?: { readonly from?: number };
  /** The file that is being followed. */
  path?: string;
}

const MAX_VALUES = 8;
const MAX_LENGTH = 64 * 1024;
export const MAX_WORDS = 256;
/** What `"$@"` stands for where it holds the arguments of the script. */
export const ALL_GIVEN = trace("given", ["all"]);

/** No more and no longer values than are worth following. */
export function bounded(values: readonly string[]): string[] {
  const short = values.map((value) => (value.length > MAX_LENGTH ? HOLE : value));
  const kept = short.length > 1 ? unique(short) : short;
  return kept.length > MAX_VALUES ? [...kept.slice(0, MAX_VALUES - 1), HOLE] : kept;
}

/** True for a word with nothing to expand, whose parts need not be parsed. */
export const isPlain = (word: Word | HereDocBody) => !/[$`(]/.test(word.text);

/** True for a word with a `*` outside quotes and expansions, such as `"$dir"/*.md`. */
export const listsFolder = ({ text }: Word) =>
  text.replace(/"[^"]*"|'[^']*'|\\.|\$\{[^{}]*\}|\$\(.*|\$\*/gs, "").includes("*");

/** The variable that a part expands. */
export function nameIn(part: WordPart): string | undefined {
  if (part.type === "SimpleExpansion") return part.text.slice(1);
  return part.type === "ParameterExpansion" ? part.parameter : undefined;
}

/** The one part of a word such as `$A` or `"${A:-b}"`. */
export function solePart(word: Word): WordPart | undefined {
  const [outer, ...others] = isPlain(word) ? [] : (word.parts ?? []);
  if (others.length > 0) return undefined;
  if (outer?.type !== "DoubleQuoted") return outer;
  return outer.parts.length === 1 ? outer.parts[0] : undefined;
}

/** What a variable or a parameter may hold, if that is known. */
export function lookUp(name: string, { variables, parameters, given, path }: Scope): readonly string[] | undefined {
  if (/^[1-9]$/.test(name)) {
    if (parameters || !given) return parameters && [parameters[Number(name) - 1] ?? ""];
    return [trace("given", given.from === undefined ? [] : [`${given.from + Number(name) - 1}`])];
  }
  if (path && (name === "0" || name === "BASH_SOURCE")) return [inSkill(path)];
  if (name === "OPTARG") return [trace("given")];
  if (name === "$" || name === "RANDOM") return [trace("name")];
  const folder = ofVariable(name);
  return variables.get(name)?.values ?? (folder === HOLE ? undefined : [folder]);
}

/** True for a variable that only a branch has set, which may not have run. The environment holds no arrays. */
export function mayBeUnset(name: string, { variables, ended }: Scope): boolean {
  const variable = variables.get(name);
  return variable !== undefined && !variable.isArray && ended.has(variable.branch);
}

/** An argument, or what nothing is known of. A folder such as `$TMPDIR` is taken to be set. */
const mayBeEmpty = (value: string) => isUnknown(value) && (startOf(value).origin ?? "given") === "given";

function commandsIn(node: SyntaxNode): Command[] {
  if (node.type === "Command") return [node];
  const found: Command[] = [];
  shellParser().forEachChild(node, (child) => void found.push(...commandsIn(child)));
  return found;
}

/** What a command prints, for the few that paths pass through. */
function printedBy(part: Extract<WordPart, { type: "CommandExpansion" }>, scope: Scope): readonly string[] {
  const [first, second, ...more] = part.script ? commandsIn(part.script) : [];
  const args = (first?.args ?? []).filter((word): word is Word => word.type === "Word" && !word.text.startsWith("-"));
  const given = args[0] ? valuesOf(args[0], scope) : [];
  const name = first?.name?.text;
  if (name === "cd" && second?.name?.text === "pwd" && more.length === 0) return given;
  if (name === "which" || (name === "command" && /^\$\(command -v [^|]*$/.test(part.text)))
    return second ? [HOLE] : given;
  if (second) return [HOLE];
  if (name === "dirname") return given.map(parentOf);
  if (name === "realpath" || name === "readlink") return given;
  if (name === "mktemp")
    return [given.some((word) => word.includes("/")) ? `${parentOf(given[0] ?? "")}/${trace("temp")}` : trace("temp")];
  if (name === "pwd") return [trace("work")];
  return [name === "basename" || name === "date" ? trace("name") : HOLE];
}

/** What `${a%/*}`, `${a#*=}` and their like leave of a value. */
function trimmed(value: string, operator: string, pattern: string): string {
  if (pattern === "/" || (operator.startsWith("#") && pattern.endsWith("=") && startOf(value).origin === "given"))
    return value;
  if (operator === "##" && pattern === "*/") return trace("name");
  if (!value.includes(HOLE) || !operator.startsWith("%")) return HOLE;
  return pattern === "/*" && operator === "%" ? parentOf(value) : pattern.startsWith(".") ? renamed(value) : HOLE;
}

/** Each text that one part of a word may have. */
export function valuesOfPart(part: WordPart, scope: Scope): readonly string[] {
  if (part.type === "DoubleQuoted" || part.type === "LocaleString") return joined(part.parts, scope);
  if (part.type === "BraceExpansion") return [part.text.includes("$") ? HOLE : part.text];
  if (part.type === "CommandExpansion") {
    const printed = printedBy(part, scope);
    return printed.length > 0 ? printed : [HOLE];
  }
  if ("value" in part) return [part.value];
  const name = nameIn(part) ?? "";
  const values = lookUp(name, scope);
  const exported = scope.exported?.get(name) ?? [];
  if (part.type !== "ParameterExpansion") return values ?? [...exported, HOLE];
  const { operation, prefix } = part;
  if (prefix) return [HOLE];
  if (operation?.type === "Default" && !operation.operator.endsWith("?")) {
    const fallback = valuesOf(operation.operand, scope);
    if (operation.operator.endsWith("+")) return fallback;
    if (!values) return [...exported, ...fallback.map((value) => value || HOLE)];
    const own = values.flatMap((value) => (value === "" ? fallback : value));
    if (mayBeUnset(name, scope)) return unique([...own, ...exported, ...fallback]);
    if (scope.variables.get(name)?.wasEmpty) return unique([...own, ...fallback]);
    return values.some(mayBeEmpty) ? unique([...own, ...fallback.filter(Boolean)]) : own;
  }
  if (operation?.type === "Remove")
    return values?.map((value) => trimmed(value, operation.operator, operation.operand.text)) ?? [HOLE];
  return !operation || operation.type === "Default" ? (values ?? [...exported, HOLE]) : [HOLE];
}

function joined(parts: readonly WordPart[], scope: Scope): readonly string[] {
  const [only] = parts;
  if (only && parts.length === 1) return valuesOfPart(only, scope);
  let texts = [""];
  for (const part of parts) {
    const endings = valuesOfPart(part, scope);
    const longer: string[] = [];
    for (const text of texts) for (const ending of endings) longer.push(text + ending);
    texts = bounded(longer);
  }
  return texts;
}

/** Each text that a word may have. */
export function valuesOf(word: Word | HereDocBody, scope: Scope): readonly string[] {
  if (!isPlain(word) && word.parts) return joined(word.parts, scope);
  return [word.type === "Word" ? word.value : word.text];
}

/** Each list of arguments that a word may become. */
function argumentsOf(word: Word, scope: Scope): readonly (readonly string[])[] {
  const part = solePart(word);
  const name = part && nameIn(part);
  if (name === "@" || name === "*") return [scope.parameters ?? [scope.given ? ALL_GIVEN : HOLE]];
  const variable = scope.variables.get(name ?? "");
  if (variable?.isArray && /\[[@*]\]/.test(word.text)) return [variable.values];
  const isSplit = name !== undefined && word.text.startsWith("$");
  return valuesOf(word, scope).map((value) => (isSplit ? value.split(/\s+/, MAX_WORDS).filter(Boolean) : [value]));
}

/** Enough versions of a command for each value of each word to appear in one. */
export function expand(words: readonly Word[], scope: Scope): string[][] {
  const all = words.map((word) => argumentsOf(word, scope));
  const length = all.reduce((most, choices) => Math.max(most, choices.length), 1);
  const versions: string[][] = [];
  for (let index = 0; index < length; index++) {
    const version: string[] = [];
    for (const choices of all) if (version.length <= MAX_WORDS) version.push(...(choices[index] ?? choices[0] ?? []));
    versions.push(version.length > MAX_WORDS ? [...version.slice(0, MAX_WORDS), HOLE] : version);
  }
  return versions;
}
