// The second opinion on each example, from a validator that shares no code with the search.
import type { Schema } from "@cfworker/json-schema";
import { schemaValidator } from "../../../parsers.cjs";
import { type Data, isData } from "../../syntax/json.js";
import { rewriteSchema } from "../walk.js";
import { escaped, type Patterns } from "./patterns.js";

const MAX_VISITS = 100_000;

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return isData(value) ? [...Object.keys(value), ...Object.values(value).flatMap(textsIn)] : [];
}

/** The validator would take an inherited `constructor` for a property. */
function withoutPrototypes(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value), (_, part) => (isData(part) ? Object.setPrototypeOf(part, null) : part));
}

/** Whether the schema accepts the value, or undefined if that cannot be told within bounds. `format` only describes. */
export function accepts(root: Data, value: unknown, patterns: Patterns): boolean | undefined {
  const texts = [...new Set(textsIn(value))];
  // The validator gets no pattern of the user's: only the list of the value's texts that match it.
  function listOfMatches(source: string): string {
    const matches = texts.filter((text) => patterns.matches(source, text));
    return `^(?:${["[]", ...matches.map(escaped)].join("|")})$`;
  }
  const refuse = (): never => {
    throw new RangeError("Not checked");
  };
  const prepared = new Set<unknown>();
  let visits = 0;
  function bounded({ format, pattern, patternProperties, ...rest }: Data): Data {
    const schema: Record<string, unknown> = rest;
    const sources = Object.keys(patternProperties ?? {});
    if (typeof pattern === "string") schema.pattern = listOfMatches(pattern);
    if (isData(patternProperties)) {
      const entries = sources.map((source, i) => [`${listOfMatches(source)}(?:${i}){0}`, patternProperties[source]]);
      schema.patternProperties = Object.fromEntries(entries);
    }
    const isUnknown = (source: unknown) => typeof source === "string" && !patterns.automatonOf(source);
    // The validator reads this keyword whenever it applies a schema, which is the moment to give up.
    const get = () =>
      ++visits > MAX_VISITS || rest.$dynamicRef || [pattern, ...sources].some(isUnknown) ? refuse() : undefined;
    prepared.add(schema);
    return Object.defineProperty(schema, "$recursiveAnchor", { get, enumerable: false });
  }
  try {
    const { dereference, validate } = schemaValidator();
    const schema = rewriteSchema(root, bounded) as Schema;
    // A reference into a keyword that holds no schemas would lead to patterns that were not replaced.
    const targets = Object.entries(dereference(schema)).filter(([, to]) => !isData(to) || prepared.has(to));
    return validate(withoutPrototypes(value), schema, "2020-12", Object.fromEntries(targets)).valid;
  } catch {
    return undefined;
  }
}
