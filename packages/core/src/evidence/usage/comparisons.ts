// The places where a script holds an argument against some text.
import { evaluate, type Reading } from "../flow/reading.js";
import { type Expr, type Extent, lastName, receiverOf } from "../flow/tree.js";
import { eachOf, type Value, type Values } from "../values.js";

const SEARCHES = ["startsWith", "startswith", "indexOf", "lastIndexOf", "index", "includes", "has"];

export interface Comparison {
  readonly place: Expr;
  /** Empty where the whole command line is searched, by `method`. */
  readonly subject: Values;
  readonly against: Values;
  readonly method?: string;
  /** The code that runs if it holds. */
  readonly body?: Extent;
}

export const isArgument = (value: Value) => value.kind === "argument";

/** The whole condition that a test is part of. */
function conditionOf(test: Expr): Expr {
  const { parent } = test;
  return parent?.kind === "operator" && /^(and|or)$/.test(parent.operator) ? conditionOf(parent) : test;
}

/** `argv.includes("--all")` searches the command line, and `["-a", "--all"].includes(word)` a list of flags. */
function search(place: Expr, method: string, owner: Values, given: Values, body?: Extent): Comparison[] {
  const isOfArguments = owner.some(
    ({ kind }) => kind === "arguments" || (kind === "argument" && /^starts/.test(method)),
  );
  if (!isOfArguments) return given.some(isArgument) ? [{ place, subject: given, against: eachOf(owner), body }] : [];
  const against = given.flatMap((value) => (value.kind === "list" ? eachOf([value]) : value));
  return [{ place, subject: [], against, method, body }];
}

export function comparisonsIn(reading: Reading): Comparison[] {
  const { module } = reading;
  const of = (expr: Expr | undefined) => evaluate(expr, reading);
  const bodies = new Map(module.branches.map(({ test, body }) => [test, body]));
  const found: Comparison[] = [];
  for (const place of module.comparisons) {
    const { operator, left, right } = place;
    const body = operator === "==" || operator === "in" ? bodies.get(conditionOf(place)) : undefined;
    const [subject, other] = left.kind === "literal" ? [right, left] : [left, right];
    if (operator.endsWith("in")) found.push(...search(place, "includes", of(right), of(left), body));
    else if (/^[!=]=$/.test(operator) && of(subject).some(isArgument))
      found.push({ place, subject: of(subject), against: of(other), body });
  }
  for (const call of SEARCHES.flatMap((method) => module.callsByName.get(method) ?? [])) {
    const body = bodies.get(conditionOf(call));
    found.push(...search(call, lastName(call.callee), of(receiverOf(call)), of(call.positional[0]), body));
  }
  return found;
}
