import { Composer, CST, type Document, Lexer, Parser } from "yaml";
import { refuse } from "../messages/finding.js";
import { keepingLatest } from "./kept.js";
import { MAX_ALIASES, MAX_DEPTH, MAX_YAML_TOKENS, TOO_DEEP, TOO_MANY_ALIASES } from "./limits.js";
import { positionsIn } from "./positions.js";

// The library's own check for repeated keys is quadratic, and its known tags give Dates and Buffers.
const OPTIONS = { schema: "core", uniqueKeys: false, resolveKnownTags: false };

/** The library's stages, run by hand so that a limit stops them early: a whole large document takes gigabytes. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  const stop = (message: string) => refuse("LIMIT", message, positionsIn(text)(parser.offset));
  let [count, aliases, previous] = [0, 0, ""];
  for (const lexeme of new Lexer().lex(text)) {
    if (previous !== CST.SCALAR && lexeme.startsWith("*") && ++aliases > MAX_ALIASES) stop(TOO_MANY_ALIASES);
    if (++count > MAX_YAML_TOKENS)
      stop("the document passes the limit of 2 million YAML tokens; JSON has no such limit");
    // The stack holds the document and a scalar beside the collections.
    if (parser.stack.length > MAX_DEPTH + 2) stop(TOO_DEEP);
    previous = lexeme;
    yield* parser.next(lexeme);
  }
  yield* parser.end();
}

type Documents = readonly [first?: Document.Parsed, second?: Document.Parsed];

/**
 * The first two documents in a text, each with its errors. Refuses only what passes a limit. We and each host read one
 * frontmatter in a row, so the latest result is kept.
 */
export const yamlDocuments = keepingLatest((text): Documents => {
  const [first, second] = new Composer(OPTIONS).compose(tokensOf(text), true, text.length);
  return [first || undefined, second || undefined];
});

/** The nodes of the one YAML document in a text. Refuses broken syntax. */
export function yamlDocument(text: string): Document {
  const [document, second] = yamlDocuments(text);
  const fail = (cause: string, offset: number) =>
    refuse("SYNTAX", `not valid YAML: ${cause}`, positionsIn(text)(offset));
  if (!document || second) return fail("the file holds more than one document", second?.range[0] ?? 0);
  const [problem] = [...document.errors, ...document.warnings];
  if (!problem) return document;
  const oddSpace = text.search(/(?<=[:-])\u00a0|^\u00a0/m);
  return oddSpace >= 0
    ? fail("this is a no-break space, not an ordinary one", oddSpace)
    : fail(problem.message, problem.pos[0]);
}
