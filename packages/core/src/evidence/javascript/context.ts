// What is kept while the expressions of one file are followed, and the limits of that work.
import { HOLE, type Script } from "../script.js";
import type { Module } from "./module.js";
import type { Call, Node } from "./tree.js";
import { distinct, textOf, UNKNOWN, type Values } from "./values.js";

export interface Context {
  readonly script: Script;
  /** The file that is being read. */
  readonly module: Module;
  /** Handed down, since each kind of expression holds the others. */
  readonly follow: (node: Node | null | undefined, context: Context) => Values;
  readonly known: Map<unknown, Values>;
  readonly budget: { steps: number; depth: number };
  /** Within one call of a function, its parameters are that call's arguments alone. */
  readonly frame?: { readonly callee: Node; readonly call: Call; readonly outer: Context; readonly depth: number };
}

const MAX_DEPTH = 300;

/** Computes once for each key. What refers to itself finds that unknown. */
export function once(key: unknown, context: Context, compute: () => Values): Values {
  const { known, budget } = context;
  const found = known.get(key);
  if (found) return found;
  if (budget.depth > MAX_DEPTH) budget.steps = 0;
  if (--budget.steps < 0) return UNKNOWN;
  known.set(key, UNKNOWN);
  budget.depth++;
  const values = distinct(compute());
  budget.depth--;
  budget.steps -= values.length >> 2;
  known.set(key, values);
  return values;
}

/** What an expression may be. Nothing, for `null` and `undefined`. */
export function evaluate(node: Node | null | undefined, context: Context): Values {
  return context.follow(node, context);
}

/** At least one text, with `HOLE` for what is not known. */
export function textsOf(node: Node | null | undefined, context: Context): string[] {
  const values = evaluate(node, context);
  return values.length > 0 ? values.map(textOf) : [HOLE];
}
