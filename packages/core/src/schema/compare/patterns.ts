// A pattern never runs as a RegExp, which can take for ever. It becomes an automaton of limited size, or stays unknown.
import type { Concatenation, DFA, Element, NoParent, ReadonlyDFA } from "refa";
import { automata } from "../../../parsers.cjs";

export const MAX_STATES = 1200;
export const ALPHABET = { maxCharacter: 0x10ffff };
const MAX_SOURCE = 1000;
const MAX_EDGES = 3000;
const MAX_PATTERNS = 50;

export type Patterns = ReturnType<typeof newPatterns>;

/** The characters of a text, as JSON Schema counts them. */
export const codePoints = (text: string): number[] => Array.from(text, (char) => char.codePointAt(0) ?? 0);

/** A pattern for this very text. */
export const escaped = (text: string) =>
  codePoints(text)
    .map((char) => `\\u{${char.toString(16)}}`)
    .join("");

/** Accepts the texts that the automaton refuses. */
export function complement(automaton: ReadonlyDFA): DFA {
  const copy = automaton.copy();
  copy.complement();
  return copy;
}

/** Accepts the texts that all the automata accept. Throws if that takes too many states. */
export function intersection(parts: readonly ReadonlyDFA[]): ReadonlyDFA {
  const { DFA } = automata();
  return parts.reduce((a, b) => DFA.fromIntersection(a, b, new DFA.LimitedNodeFactory(MAX_STATES)));
}

type Elements = NoParent<Element>[];
const sequence = (elements: Elements): NoParent<Concatenation> => ({ type: "Concatenation", elements });

/** The parser gives `^` as "no character behind", and `$` as "no character ahead". */
function isAnchor(element: Elements[number] | undefined, kind: "behind" | "ahead"): boolean {
  if (element?.type !== "Assertion" || element.kind !== kind || !element.negate) return false;
  return element.alternatives.some(
    ({ elements: [only, ...more] }) => only?.type === "CharacterClass" && only.characters.isAll && more.length === 0,
  );
}

/** A pattern may match anywhere: at one end, this drops the anchor or else allows any text. */
function toEdge(elements: Elements, kind: "behind" | "ahead"): Elements {
  const outer = elements.at(kind === "behind" ? 0 : -1);
  const inner = kind === "behind" ? elements.slice(1) : elements.slice(0, -1);
  const joined = (edge: Elements[number], rest: Elements) => (kind === "behind" ? [edge, ...rest] : [...rest, edge]);
  if (isAnchor(outer, kind)) return inner;
  if (outer?.type === "Alternation") {
    const alternatives = outer.alternatives.map((branch) => sequence(toEdge(branch.elements, kind)));
    return joined({ type: "Alternation", alternatives }, inner);
  }
  const anyCharacter = sequence([
    { type: "CharacterClass", characters: automata().CharSet.all(ALPHABET.maxCharacter) },
  ]);
  return joined({ type: "Quantifier", alternatives: [anyCharacter], min: 0, max: Infinity, lazy: false }, elements);
}

/** Accepts the texts that begin with a match. Throws on an assertion within, and past the limits. */
function startingWith(elements: Elements): ReadonlyDFA {
  const { DFA, NFA } = automata();
  const [first, ...rest] = elements;
  if (first?.type === "Assertion" && first.kind === "ahead" && !isAnchor(first, "ahead")) {
    const ahead = startingWith([{ type: "Alternation", alternatives: first.alternatives }]);
    return intersection([first.negate ? complement(ahead) : ahead, startingWith(rest)]);
  }
  const whole = sequence(toEdge(elements, "ahead"));
  const nfa = NFA.fromRegex(whole, ALPHABET, { assertions: "throw" }, new NFA.LimitedNodeFactory(MAX_STATES));
  const edges = [...nfa.nodes()].reduce((sum, node) => sum + node.out.size, 0);
  if (edges > MAX_EDGES) throw new RangeError("Too many edges");
  return DFA.fromFA(nfa, new DFA.LimitedNodeFactory(MAX_STATES));
}

function compile(given: string): ReadonlyDFA | undefined {
  if (given.length > MAX_SOURCE) return undefined;
  // People escape any punctuation, as in `\_`, which the Unicode flag forbids.
  const source = given.replace(/\\([^\p{L}\d])/gu, (_, char: string) => escaped(char));
  try {
    const parser = automata().JS.Parser.fromLiteral({ source, flags: "u" });
    const { alternatives } = parser.parse({ backreferences: "throw", maxNodes: MAX_STATES }).expression;
    const [only] = alternatives;
    const elements: Elements =
      only && alternatives.length === 1 ? only.elements : [{ type: "Alternation", alternatives }];
    return startingWith(toEdge(elements, "behind"));
  } catch {
    return undefined;
  }
}

/** Compiles each pattern once. Both functions give undefined for a pattern that is not understood. */
export function newPatterns() {
  const compiled = new Map<string, ReadonlyDFA | undefined>();
  function automatonOf(source: string): ReadonlyDFA | undefined {
    if (!compiled.has(source) && compiled.size < MAX_PATTERNS) compiled.set(source, compile(source));
    return compiled.get(source);
  }
  const matches = (source: string, text: string) => automatonOf(source)?.test(codePoints(text));
  return { automatonOf, matches };
}
