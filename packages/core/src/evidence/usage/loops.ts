// The positional arguments that a loop over the command line keeps, as in `else if (!word.startsWith("-")) file = word`.
import { firstsBy, unique } from "../../syntax/json.js";
import { evaluate, type Reading } from "../flow/reading.js";
import { type Expr, type Extent, holds, lastName, literalOf, type Namespace, ownerOf, sourceOf } from "../flow/tree.js";
import { isArgument } from "../values.js";
import { typeOf } from "./drafts.js";
import type { Argument } from "./usage.js";

/** Where a loop tells its options apart. */
export interface Loop {
  /** What it holds against flags, such as `arg` or `args[i]`. */
  readonly words: readonly Expr[];
  /** The code for each flag, in which a word is that option's value. */
  readonly branches: readonly Extent[];
}

const REJECTED = /unknown|invalid|unrecogni|unexpected|error/i;

/** Each place that puts a value into a key, or into a variable that these words can see. */
function keptNear(words: readonly Expr[], { module }: Reading): { name: string; value?: Expr; isList: boolean }[] {
  const around = (space: Namespace | undefined): Namespace[] => (space ? [space, ...around(space.parent)] : []);
  const bound = unique(words.flatMap(({ space }) => around(space))).flatMap(({ names }) =>
    [...names].flatMap(([name, bindings]) =>
      bindings.map(({ value, mode }) => ({ name, value, isList: mode === "append" })),
    ),
  );
  const stored = module.stores.map(({ owner, key, value }) =>
    key === "end"
      ? { name: lastName(owner), value, isList: true }
      : { name: String(literalOf(key) ?? ""), value, isList: false },
  );
  return [...bound, ...stored];
}

/** In the order in which the loop fills them. */
export function positionalsInLoop({ words, branches }: Loop, reading: Reading): Argument[] {
  const spellings = new Set(words.map(sourceOf));
  const owners = new Set(words.map(({ space }) => ownerOf(space)));
  const found = keptNear(words, reading).flatMap(({ name, value, isList }) => {
    if (!value || !name || !owners.has(ownerOf(value.space)) || spellings.has(name) || REJECTED.test(name)) return [];
    const made = value.kind === "operator" && value.operator === "or" ? value.left : value;
    const word = made.kind === "call" && made.positional[0] ? made.positional[0] : made;
    if (!spellings.has(sourceOf(word)) || !evaluate(word, reading).some(isArgument)) return [];
    // What is set before any test is the loop's own, as in `const lower = normalize(arg)`.
    const isChosen =
      words.some(({ from }) => from < word.from) ||
      reading.module.branches.some(({ body, test }) => holds(body, word) && owners.has(ownerOf(test.space)));
    const isDeclared = /\b(const|let|var) +\w+ *= *$/.test(
      reading.module.text.slice(Math.max(0, value.from - 60), value.from),
    );
    if (!isChosen || isDeclared || branches.some((branch) => holds(branch, word))) return [];
    const type = made.kind === "call" ? typeOf(lastName(made.callee)) : undefined;
    return { from: word.from, argument: { name, type, isList: isList || undefined } };
  });
  const inOrder = found.sort((a, b) => a.from - b.from).map(({ argument }) => argument);
  return firstsBy(inOrder, ({ name }) => name);
}
