// What a word may stand for, as far as that can be told without running anything.
import type { HereDocBody, Word, WordPart } from "unbash";
import { unique } from "../../../syntax/json.js";
import { HOLE } from "../../script.js";

export interface Variable {
  /** Each text that it may hold, or the elements of an array. */
  readonly values: readonly string[];
  readonly isArray?: boolean;
  /** The branch of the script that set it last. */
  readonly branch: number;
}

export interface Scope {
  readonly variables: Map<string, Variable>;
  /** `$1` and those after it. Undefined where they are not known. */
  parameters?: readonly string[];
}

const MAX_VALUES = 8;
const MAX_LENGTH = 64 * 1024;
export const MAX_WORDS = 256;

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

function lookUp(name: string, { variables, parameters }: Scope): readonly string[] | undefined {
  if (/^[1-9]$/.test(name)) return parameters && [parameters[Number(name) - 1] ?? ""];
  return variables.get(name)?.values;
}

function valuesOfPart(part: WordPart, scope: Scope): readonly string[] {
  if (part.type === "DoubleQuoted" || part.type === "LocaleString") return joined(part.parts, scope);
  if (part.type === "BraceExpansion") return [part.text.includes("$") ? HOLE : part.text];
  if (part.type === "CommandExpansion")
    return [/^\$\((?:command -v|which) ([\w.-]+)[^|]*\)$/.exec(part.text)?.[1] ?? HOLE];
  if ("value" in part) return [part.value];
  const values = lookUp(nameIn(part) ?? "", scope);
  if (part.type !== "ParameterExpansion") return values ?? [HOLE];
  const { operation, prefix } = part;
  if (prefix) return [HOLE];
  if (operation?.type === "Default" && !operation.operator.endsWith("?")) {
    const fallback = valuesOf(operation.operand, scope);
    if (operation.operator.endsWith("+")) return fallback;
    if (!values) return fallback.map((value) => value || HOLE);
    return values.flatMap((value) => (value === "" ? fallback : [value]));
  }
  const keepsValue =
    !operation || operation.type === "Default" || (operation.type === "Remove" && operation.operand.text === "/");
  return (keepsValue && values) || [HOLE];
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
  if (name === "@" || name === "*") return [scope.parameters ?? [HOLE]];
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
