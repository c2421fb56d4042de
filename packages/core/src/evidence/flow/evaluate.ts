// Working out what an expression may be, on demand and once.

import { keptFor } from "../../syntax/kept.js";
import { changed } from "../changed.js";
import { HOLE, type Script } from "../script.js";
import { across, argument, both, eachOf, isArgument, joined, text, UNKNOWN, type Values } from "../values.js";
import { changesIn } from "./changes.js";
import { imported, listAt, memberOf, recordAt } from "./members.js";
import { instanceOf, lookUp } from "./names.js";
import { passedTo } from "./parameters.js";
import { type Dialect, evaluate, evaluateAny, namesOfKey, once, type Reading } from "./reading.js";
import { ofOperator, resultOf } from "./results.js";
import { type Expr, lastName, type Member, type Module } from "./tree.js";

type Compound = Exclude<Expr, { kind: "literal" }>;

/** An argument goes by the name of each variable or key that holds it, which links it to its option. */
function heldAs(values: Values, name: string | undefined): Values {
  if (!name || !values.some(isArgument) || !/^[a-z_]/i.test(name)) return values;
  return values.map((value) =>
    value.kind === "argument" ? argument(value.at, value.isCut, [...value.names, name]) : value,
  );
}

function ofMember(expr: Member, reading: Reading): Values {
  const { owner, key, isComputed } = expr;
  // A number in a variable is mostly a counter.
  const isCounter =
    key.kind !== "literal" &&
    evaluate(key, reading).some((one) => one.kind === "literal" && typeof one.literal === "number");
  const names = isCounter ? [HOLE] : namesOfKey(key, reading);
  const owners = evaluate(owner, reading);
  const members = across(names, (name) => memberOf(owners, name, reading, isComputed));
  return heldAs(members, lastName(expr));
}

function compute(expr: Compound, reading: Reading): Values {
  switch (expr.kind) {
    case "name":
      return lookUp(expr, reading);
    case "template":
      return joined(expr.parts.map((part) => evaluate(part, reading)));
    case "operator":
      return ofOperator(expr, reading);
    case "either":
      return expr.options.length > 0 ? evaluateAny(expr.options, reading) : UNKNOWN;
    case "list":
      return listAt(expr, reading);
    case "record":
      return [recordAt(expr, reading)];
    case "member":
      return ofMember(expr, reading);
    case "spread":
    case "each":
      return eachOf(evaluate(expr.of, reading));
    case "instance":
      return both(UNKNOWN, instanceOf(expr.of, reading));
    case "definition":
      return [{ kind: "definition", space: expr.defined }];
    case "parameter":
      return passedTo(expr, reading);
    case "import":
      return imported(expr, reading);
    case "call":
      return resultOf(expr, reading);
  }
}

const computeHeld = (expr: Compound, reading: Reading) => heldAs(compute(expr, reading), expr.holder);

function follow(expr: Expr, reading: Reading): Values {
  if (expr.kind !== "literal") return once(expr, reading, computeHeld);
  return [
    typeof expr.literal === "string" ? text(expr.literal, false, expr) : { kind: "literal", literal: expr.literal },
  ];
}

const NO_CHANGES = new Map();

/** What a file changes is worked out once, for all that import it. */
const changesOf = keptFor(
  (file: Module, { script, dialect }: Reading): ReturnType<typeof changesIn> =>
    changesIn(file, changed(readingOf(file, script, dialect), { changesBy: () => NO_CHANGES })),
);

/** Starts the reading of a file by itself. */
export function readingOf(module: Module, script: Script, dialect: Dialect): Reading {
  return {
    script,
    module,
    modules: [module],
    live: ({ line }) => line,
    dialect,
    follow,
    changesBy: changesOf,
    known: new Map(),
    budget: { steps: 200_000 + 2 * module.text.length, depth: 0 },
    isInWalk: false,
    frame: undefined,
  };
}
