// The arguments that a script takes by their position, and what the code around a value says of it.

import { evaluate, type Reading } from "../flow/reading.js";
import {
  callsNamed,
  type Expr,
  type Extent,
  holds,
  lastName,
  literalOf,
  ownerOf,
  sourceOf,
  textIn,
} from "../flow/tree.js";
import type { Value } from "../values.js";
import { joinedIn, typeOf } from "./drafts.js";
import { guardedIn } from "./guards.js";
import { namesInUsageLine } from "./help.js";
import type { Argument } from "./usage.js";

const MAX_POSITIONS = 20;
/** The names of a list of arguments that is only kept to be gone through. */
const GENERIC = /^_?(arg[sv]|arguments|rest|tokens|words|raw\w*|cli\w*|positionals?|remaining)$/i;

/** The calls after which a value is still the argument, and not something that was made from it. */
const CONVERSIONS =
  /^(int|float|str|Path|Number|String|parse(Int|Float)|resolve|abspath|expanduser|normalize|strip|trim|lower|upper|to(Lower|Upper)Case|split|map|)$/;

/** The variable that an expression ends up in, through conversions and fallbacks. */
export function holderOf(expr: Expr): string | undefined {
  const { parent } = expr;
  if (expr.holder !== undefined || !parent) return expr.holder;
  if (parent.kind === "operator") return parent.operator === "or" ? holderOf(parent) : undefined;
  const isUnpacked = expr.kind === "call" && parent.kind === "member" && parent.isComputed;
  return isUnpacked || /^(list|record|template)$/.test(parent.kind) ? undefined : holderOf(parent);
}

/** The same, but not the `data` of `data = load(argv[1])`. */
export function ownHolderOf(expr: Expr): string | undefined {
  for (let inner = expr; inner.holder === undefined && inner.parent; inner = inner.parent)
    if (inner.parent.kind === "call" && !CONVERSIONS.test(lastName(inner.parent.callee))) return undefined;
  return holderOf(expr);
}

/** The type and the default that the code around a value gives it, as in `parseInt(value || "5")`. */
export function useOf(expr: Expr): Pick<Argument, "type" | "default" | "isList" | "separator"> {
  const after = expr.space.module.text.slice(expr.to, expr.to + 80);
  const [split = ""] = /^[!?]?\.split\([^)]*\)(\[|\.map\(\w+\))?/.exec(after) ?? [];
  if (joinedIn(split)) return { ...joinedIn(split), type: typeOf(split) };
  let [type, fallback] = [undefined as Argument["type"], undefined as unknown];
  for (let inner = expr, { parent } = expr; parent; inner = parent, parent = parent.parent) {
    if (parent.kind === "call") type ??= typeOf(lastName(parent.callee));
    if (parent.kind === "operator" && parent.operator === "or")
      fallback ??= parent.left === inner ? literalOf(parent.right) : undefined;
    else if (parent.kind !== "call" || !type) break;
  }
  type ??= typeof fallback === "number" ? "number" : typeof fallback === "boolean" ? "boolean" : undefined;
  return { type, default: type && typeof fallback === "string" ? Number(fallback) : fallback };
}

/** The `a` of `len(a)` or `a.length`. */
function countedBy(expr: Expr): Expr | undefined {
  if (expr.kind === "call" && lastName(expr.callee) === "len") return expr.positional[0];
  return expr.kind === "member" && lastName(expr) === "length" ? expr.owner : undefined;
}

/** How many arguments the script's checks of their number demand. Undefined if it never counts them. */
function leastCount(reading: Reading, isRelevant: (place: Expr) => boolean): number | undefined {
  const counts = reading.module.comparisons.flatMap((comparison) => {
    const { operator, left, right } = comparison;
    const words = evaluate(countedBy(left), reading).find((value) => value.kind === "arguments");
    if (!words || !isRelevant(comparison)) return [];
    const count = Number(literalOf(right)) + words.from;
    const isGuard = reading.module.branches.some(({ test }) => test.from === comparison.from);
    if (!isGuard) return 0;
    if (operator === "<" || operator === "!=") return count;
    return operator === "<=" || (operator === "==" && count === 0) ? count + 1 : 0;
  });
  return counts.length > 0 ? (counts.find((count) => count > 0) ?? 0) : undefined;
}

function positionOf(value: Value | undefined): number {
  if (value?.kind === "argument") return value.at ?? Number.NaN;
  return Number(
    value?.kind === "external" ? /\.(?:parseArgs\.positionals|_)\.(\d+)$/.exec(value.name)?.[1] : undefined,
  );
}

/** True for what the branch of a subcommand runs, itself or in a function that it names, or whose variable it uses. */
function belongsTo(branch: Extent, place: Expr): boolean {
  const names: string[] = textIn(place.space.module, branch).match(/[\w$]+/g) ?? [];
  const owner = ownerOf(place.space);
  if (holds(branch, place)) return true;
  if (!holds(owner, branch)) return names.includes(owner.name);
  const isInOther = place.space.module.branches.some(({ body }) => holds(body, place) && !holds(body, branch));
  return !isInOther && names.includes(ownHolderOf(place) ?? "");
}

export interface Setting {
  readonly hasOptions: boolean;
  /** What its loop over the options keeps. */
  readonly inLoop: readonly Argument[];
  /** The code of one subcommand, whose word is the first argument. */
  readonly branch?: Extent;
}

/** The variables that are set to an argument by its position, to the first that is no flag, or to all that are left. */
export function positionalsOf(reading: Reading, { hasOptions, inLoop, branch }: Setting): Argument[] {
  const { module, dialect } = reading;
  const isRelevant = (place: Expr) => !branch || belongsTo(branch, place);
  const least = leastCount(reading, isRelevant);
  const guarded = [...guardedIn(module), ...(branch ? guardedIn(module, branch) : [])].map(lastName);
  const named = branch ? [] : namesInUsageLine(module.text);
  const looksAtDashes = hasOptions || /startswith\(.-/i.test(module.text);
  const spelling = looksAtDashes ? "separate" : "verbatim";
  const start = branch ? 1 : 0;
  const byPosition = new Map<number, Argument>();
  function add(position: number, holder: string | undefined, details: Partial<Argument>, isOptional = false): void {
    if (!(position >= start && position < MAX_POSITIONS) || byPosition.has(position)) return;
    const isCounted = least === undefined ? dialect.throwsIfMissing && !details.isList : position < least;
    const own = holder === holder?.toUpperCase() ? holder?.toLowerCase() : holder;
    const isTelling = own !== undefined && own.length > 2 && !GENERIC.test(own);
    const name = (isTelling ? own : named[position]) || own || details.name || `arg${position + 1}`;
    const isRequired = !isOptional && (isCounted || guarded.includes(holder ?? name));
    byPosition.set(position, { spelling, ...details, name, holder, isRequired: isRequired || undefined });
  }
  const reads = module.members.filter(
    (read) =>
      typeof literalOf(read.key) === "number" && positionOf(evaluate(read, reading)[0]) >= start && isRelevant(read),
  );
  // One that no variable takes counts where it is handed on, and is not only tested.
  const unnamed = reads.filter(({ parent }) =>
    dialect.throwsIfMissing ? parent?.kind !== "operator" : /^(call|record|template|list)$/.test(parent?.kind ?? ""),
  );
  for (const read of [...reads.filter(ownHolderOf), ...reads.filter(holderOf), ...unnamed]) {
    const [value] = evaluate(read, reading);
    const hasFallback =
      read.parent?.kind === "either" || (read.parent?.kind === "operator" && read.parent.operator === "or");
    // What a library hands on has been through its handling of `--`.
    const details = {
      ...useOf(read),
      name: holderOf(read),
      ...(value?.kind === "external" && { spelling: undefined }),
    };
    add(positionOf(value), ownHolderOf(read), details, hasFallback);
  }
  for (const call of branch ? [] : callsNamed(module, "find"))
    if (call.holder && /^[\w.()]+\.find\(.*!\w+\.startsWith\(.-/.test(sourceOf(call))) add(0, call.holder, {});
  for (const slice of hasOptions ? [] : callsNamed(module, "slice").filter(isRelevant)) {
    const isJoined = slice.parent?.kind === "call" && lastName(slice.parent.callee) === "join";
    const [name, [value]] = [isJoined ? holderOf(slice) : slice.holder, evaluate(slice, reading)];
    if (name && !GENERIC.test(name) && value?.kind === "arguments") add(value.from, name, { isList: true });
    // All of them are handed to a function whose use of them does not show.
    else if (
      value?.kind === "arguments" &&
      byPosition.size + named.length === 0 &&
      slice.parent?.holder &&
      dialect.throwsIfMissing
    )
      add(value.from, undefined, { name: "args", isList: true });
  }
  if (byPosition.size === 0 && !branch) {
    for (const [position, kept] of inLoop.entries()) add(position, kept.name, kept, !guarded.includes(kept.name));
    if (/allowPositionals: *true/.test(module.text)) add(0, "positionals", { isList: true, spelling: undefined }, true);
  }
  // Where the code shows none, the usage line still does.
  if (byPosition.size === 0)
    for (const position of named.keys()) add(position, undefined, { spelling: "separate" }, least === undefined);

  const last = Math.max(-1, ...byPosition.keys());
  for (let position = start; position < last; position++) add(position, undefined, {}, true);
  const all = [...byPosition].sort(([a], [b]) => a - b).map(([, argument]) => argument);
  // Each has its fixed place, so none can be left out before one that is required.
  const lastRequired = all.findLastIndex(({ isRequired }) => isRequired);
  return all.map((argument, index) => (index < lastRequired ? { ...argument, isRequired: true } : argument));
}
