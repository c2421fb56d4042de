// A pattern never runs as a RegExp, which can take for ever. It becomes an automaton of limited size, or stays unknown.
import type { ReadonlyDFA } from "refa";
import { automata } from "../../../parsers.cjs";

export const MAX_STATES = 3000;
const MAX_SOURCE = 1000;
const MAX_LOOKAROUNDS = 4;
const MAX_PATTERNS = 100;

export type Patterns = ReturnType<typeof newPatterns>;

/** The characters of a text, as JSON Schema counts them. */
export const codePoints = (text: string): number[] => Array.from(text, (char) => char.codePointAt(0) ?? 0);

function compile(source: string): ReadonlyDFA | undefined {
  const lookarounds = source.match(/\(\?<?[=!]|\\[bB]/g) ?? [];
  if (source.length > MAX_SOURCE || lookarounds.length > MAX_LOOKAROUNDS) return undefined;
  const { DFA, JS, NFA, Transformers, transform } = automata();
  try {
    // Checked alone first, as `a)(b` is sound once it stands in brackets.
    new RegExp(source, "u");
    // A pattern may match anywhere in a text.
    const parser = JS.Parser.fromLiteral({ source: `[^]*(?:${source})[^]*`, flags: "u" });
    const { expression, maxCharacter } = parser.parse({ backreferences: "throw", maxNodes: MAX_STATES });
    const simple = transform(Transformers.simplify(), expression);
    const atEdges = Transformers.patternEdgeAssertions({ inline: true, remove: true });
    const plain = transform(Transformers.simplify(), transform(atEdges, simple));
    const nfa = NFA.fromRegex(plain, { maxCharacter }, { assertions: "throw" }, new NFA.LimitedNodeFactory(MAX_STATES));
    const dfa = DFA.fromFA(nfa, new DFA.LimitedNodeFactory(MAX_STATES));
    dfa.minimize();
    return dfa;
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
