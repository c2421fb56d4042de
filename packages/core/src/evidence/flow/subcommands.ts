// The stretches of a script that only run for one of its subcommands.

import { startOf } from "../traces.js";
import { textsOf, tracedOf } from "../values.js";
import { evaluate, type Reading } from "./reading.js";
import { callAmong, callsNamed, type Expr, type Extent, lastName, literalOf, receiverOf, sourceOf } from "./tree.js";

/** Code, and the words of which the subcommand must have one for it to run. */
interface Guard {
  readonly words: readonly unknown[];
  readonly code: Extent;
}

const SELECTOR = /^(sub)?(cmd|command|action|op|operation|verb|mode|parser)?(name)?$/;

/** The words that a test wants of the argument that picks the subcommand. Empty if it may hold otherwise. */
function wordsWanted(test: Expr, reading: Reading): unknown[] {
  if (test.kind !== "operator") return [];
  const { operator, left, right } = test;
  if (operator === "and" || operator === "or") {
    const [first, second] = [wordsWanted(left, reading), wordsWanted(right, reading)];
    return operator === "or" && (first.length === 0 || second.length === 0) ? [] : [...first, ...second];
  }
  if (operator !== "==" && operator !== "in") return [];
  const isSelector = evaluate(left, reading).some((value) => {
    const { origin, keys } = startOf(tracedOf(value));
    return origin === "given" && keys.some((key) => key === "0" || SELECTOR.test(key));
  });
  return isSelector ? [literalOf(right)].flat() : [];
}

function guardsIn(all: ReadonlySet<unknown>, reading: Reading): Guard[] {
  const { branches, members, spaces } = reading.module;
  const tested = branches.map(({ test, body }) => ({ words: wordsWanted(test, reading), code: body }));
  // argparse's `set_defaults(run=add)` and commander's `action(add)` belong to the command that they are called on.
  const handlers = callsNamed(reading.module, "set_defaults", "action").flatMap((call) => {
    const makers = evaluate(receiverOf(call), reading).map((owner) =>
      owner.kind === "external" ? callAmong(owner.calls.toReversed(), /^(add_parser|command|Command)$/) : undefined,
    );
    const words = makers
      .flatMap((maker) => textsOf(evaluate(maker?.positional[0], reading)))
      .map((spec) => spec.split(" ")[0]);
    return [...call.positional, ...call.keywords.values()].map((code) => ({ words, code }));
  });
  const yargs = callsNamed(reading.module, "command").flatMap(({ positional: [spec, , , handler] }) =>
    handler ? { words: String(literalOf(spec)).split(" ", 1), code: handler } : [],
  );
  const decorated = spaces.flatMap((space) => {
    const decorator = space.decorators.find(({ callee }) => lastName(callee) === "command");
    const name = literalOf(decorator?.keywords.get("name") ?? decorator?.positional[0]);
    return decorator ? { words: [name ?? space.name.replaceAll("_", "-")], code: space } : [];
  });
  // A table of handlers, as in `commands[name]` or `commands.get(name)`.
  const tables = members
    .filter((read) => (read.isComputed && read.key.kind !== "literal") || sourceOf(read.key).endsWith(".get"))
    .flatMap(({ owner }) => evaluate(owner, reading))
    .flatMap((table) => (table.kind === "record" && table.origin.kind === "record" ? [table.origin] : []))
    .filter(
      ({ entries, space }) =>
        space.module === reading.module && entries.filter(({ key }) => all.has(literalOf(key))).length > 1,
    );
  const entries = [...new Set(tables)].flatMap((table) =>
    table.entries.map(({ key, value }) => ({ words: [literalOf(key)], code: value })),
  );
  return [...tested, ...handlers, ...yargs, ...decorated, ...entries];
}

/** Gives the code that does not run for a subcommand. Code for a word that is no known subcommand runs for all. */
export function skippedBy(
  subcommands: readonly (readonly string[])[],
  reading: Reading,
): (words: readonly string[]) => Extent[] {
  const all = new Set<unknown>(subcommands.flat());
  const guards = guardsIn(all, reading).filter(({ words }) => words.length > 0 && words.every((word) => all.has(word)));
  return (own) => guards.filter(({ words }) => !own.some((word) => words.includes(word))).map(({ code }) => code);
}
