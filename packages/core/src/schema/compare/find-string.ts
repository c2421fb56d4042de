import type { DFA, ReadonlyDFA } from "refa";
import { automata } from "../../../parsers.cjs";
import { ALPHABET, codePoints, complement, intersection, MAX_STATES } from "./patterns.js";
import {
  type Claim,
  claimsOf,
  firstFound,
  forbiddenValues,
  listedValues,
  type Search,
  type SearchResult,
  sizeRange,
} from "./search.js";

const MAX_LENGTH = 200_000;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** The texts that every automaton accepts, less the forbidden ones. Undefined if that takes too many states. */
function allowedBy(parts: readonly ReadonlyDFA[], forbidden: readonly string[]): ReadonlyDFA | undefined {
  const { DFA } = automata();
  try {
    const allowed = complement(
      DFA.fromWords(forbidden.map(codePoints), ALPHABET, new DFA.LimitedNodeFactory(MAX_STATES)),
    );
    return intersection([allowed, ...parts]);
  } catch {
    return undefined;
  }
}

/** Walks the automaton one character at a time, keeping one text for each state that it can be in. */
function shortestText(
  automaton: ReadonlyDFA,
  { min, max }: { min: number; max: number },
  search: Search,
): SearchResult {
  const seen = new Set<DFA.ReadonlyNode>();
  let texts = new Map<DFA.ReadonlyNode, string>([[automaton.initial, ""]]);
  for (let length = 0; length <= max && texts.size > 0; length++) {
    const longer = new Map<DFA.ReadonlyNode, string>();
    for (const [state, text] of texts) {
      if (length >= min && automaton.finals.has(state)) return { value: text };
      if (seen.has(state)) continue;
      if (length >= min) seen.add(state);
      for (const [next, chars] of state.out.invert(automaton.maxCharacter)) {
        search.spend(2);
        const char = automata().Words.pickMostReadableCharacter(chars) ?? 0;
        if (!longer.has(next)) longer.set(next, text + String.fromCodePoint(char));
      }
    }
    texts = longer;
  }
  return "none";
}

/** A text that agrees with the claims. A pattern that is not understood is left out, which keeps "none" true. */
export function findString(claims: readonly Claim[], search: Search): SearchResult {
  const { min, max } = sizeRange(claims);
  if (min > max) return "none";
  const patterns = claimsOf(claims, "pattern");
  const forbidden = forbiddenValues(claims);
  search.spend(forbidden.size);
  function attempt(value: string): SearchResult {
    const { length } = codePoints(value);
    search.spend(1 + length / 10);
    if (length < min || length > max || forbidden.has(value)) return "none";
    return patterns.some(({ source, holds }) => search.patterns.matches(source, value) === !holds) ? "none" : { value };
  }
  const listed = listedValues(claims) as string[] | undefined;
  if (listed) return firstFound(listed, attempt);
  if (min > MAX_LENGTH) return "unknown";
  const plain = firstFound([...LETTERS, ""], (letter) => attempt(letter.repeat(Math.max(min, 1))));
  if (plain !== "none") return plain;

  const parts = patterns.flatMap(({ source, holds }) => {
    const automaton = search.patterns.automatonOf(source);
    return automaton ? [holds ? automaton : complement(automaton)] : [];
  });
  const automaton = allowedBy(parts, [...forbidden] as string[]);
  search.spend(50 * (automaton?.countNodes() ?? MAX_STATES));
  return automaton ? shortestText(automaton, { min, max }, search) : "unknown";
}
