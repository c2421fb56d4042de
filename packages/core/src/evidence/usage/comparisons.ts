// The places where a script holds an argument against some text.
import { evaluate, type Reading } from "../flow/reading.js";
import { callsNamed, type Expr, type Extent, lastName, receiverOf } from "../flow/tree.js";
import { eachOf, isArgument, type Values } from "../values.js";

const SEARCHES = ["startsWith", "startswith", "indexOf", "lastIndexOf", "index", "includes", "has"];

export interface Comparison {
  readonly place: Expr;
  /** Empty where the whole command line is searched, by `method`. */
  readonly subject: Values;
  /** The one word that is tested, as it is written. */
  readonly word?: Expr;
  readonly against: Values;
  readonly method?: string;
  /** The code that runs if it holds. */
  readonly body?: Extent;
}

/** The whole condition that a test is part of. */
function conditionOf(test: Expr): Expr {
  const { parent } = test;
  return parent?.kind === "operator" && /^(and|or)$/.test(parent.operator) ? conditionOf(parent) : test;
}

/** `argv.includes("--all")` searches the command line, and `["-a", "--all"].includes(word)` a list of flags. */
function search(
  test: Pick<Comparison, "place" | "body">,
  method: string,
  where: Expr | undefined,
  what: Expr | undefined,
  reading: Reading,
): Comparison[] {
  const [owner, given] = [evaluate(where, reading), evaluate(what, reading)];
  const isOfWord = /^starts/.test(method) && owner.some(isArgument);
  if (!isOfWord && !owner.some(({ kind }) => kind === "arguments"))
    return given.some(isArgument) ? [{ ...test, word: what, subject: given, against: eachOf(owner) }] : [];
  const against = given.flatMap((value) => (value.kind === "list" ? eachOf([value]) : value));
  return [{ ...test, word: isOfWord ? where : undefined, subject: [], against, method }];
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
    if (operator.endsWith("in")) found.push(...search({ place, body }, "includes", right, left, reading));
    else if (/^[!=]=$/.test(operator) && of(subject).some(isArgument))
      found.push({ place, word: subject, subject: of(subject), against: of(other), body });
  }
  for (const call of callsNamed(module, ...SEARCHES)) {
    const body = bodies.get(conditionOf(call));
    found.push(...search({ place: call, body }, lastName(call.callee), receiverOf(call), call.positional[0], reading));
  }
  return found;
}
