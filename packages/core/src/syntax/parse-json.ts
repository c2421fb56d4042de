import { printParseErrorCode, visit } from "jsonc-parser";
import { type Finding, type FindingCode, refuse, warn } from "../messages/finding.js";
import { quote } from "../messages/wording.js";
import { put } from "./json.js";
import { longBound, MAX_DEPTH, scalarProblem, TOO_DEEP } from "./limits.js";
import { locator, type Offsets, type Parsed, positionsIn } from "./positions.js";

const SYNTAX_ERRORS: Readonly<Record<string, string>> = {
  InvalidSymbol: "this is no JSON value; text and keys need straight double quotes",
  InvalidNumberFormat: "this is not a number",
  PropertyNameExpected: "a key in double quotes is expected",
  ValueExpected: "a value is expected",
  ColonExpected: "a colon is expected",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "the document has already ended",
  UnexpectedEndOfComment: "a comment is never closed",
  UnexpectedEndOfString: "a closing quote is missing",
  UnexpectedEndOfNumber: "a number is cut short",
  InvalidUnicode: "\\u needs four hex digits",
  InvalidEscapeCharacter: "a backslash must be written \\\\",
  InvalidCharacter: "a tab or other control character in text must be escaped",
};

interface Open {
  readonly value: unknown[] | Record<string, unknown>;
  readonly starts: Map<string, number>;
}

/** Parses JSON, with comments and trailing commas. The first of those gives the finding `JSON_EXTENDED`. */
export function parseJson(text: string): Parsed {
  const positionOf = positionsIn(text);
  const offsets: Offsets = new Map();
  const open: Open[] = [];
  const findings: Finding[] = [];
  let data: unknown;
  let key = "";
  let isExtended = false;
  let danglingComma: number | undefined;

  function fail(message: string, offset: number, code: FindingCode = "SYNTAX"): never {
    return refuse(code, message, positionOf(offset));
  }
  function extended(what: string, offset: number): void {
    if (!isExtended) findings.push({ ...warn("JSON_EXTENDED", `JSON has no ${what}`), ...positionOf(offset) });
    isExtended = true;
  }
  function add(value: unknown, offset: number): void {
    const parent = open.at(-1);
    danglingComma = undefined;
    if (!parent) data = value;
    else if (Array.isArray(parent.value)) parent.starts.set(String(parent.value.push(value) - 1), offset);
    else put(parent.value, key, value);
  }
  function begin(value: Open["value"], offset: number): void {
    if (open.length === MAX_DEPTH) fail(TOO_DEEP, offset, "LIMIT");
    const starts = new Map<string, number>();
    add(value, offset);
    offsets.set(value, starts);
    open.push({ value, starts });
  }
  function end(): void {
    if (danglingComma !== undefined) extended("trailing commas", danglingComma);
    open.pop();
  }
  function checkScalar(value: unknown, offset: number, length: number): void {
    const problem = scalarProblem(value, () => text.slice(offset, offset + length));
    if (problem) fail(problem, offset);
  }

  visit(
    text,
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(name, offset, length) {
        const starts = open.at(-1)?.starts;
        if (starts?.has(name)) fail(`the key ${quote(name)} is repeated`, offset);
        checkScalar(name, offset, length);
        starts?.set(name, offset);
        key = name;
      },
      onLiteralValue(value, offset, length) {
        const isMember = !Array.isArray(open.at(-1)?.value);
        const bound = isMember ? longBound(key, value, () => text.slice(offset, offset + length)) : undefined;
        if (bound) findings.push(...bound.findings.map((finding) => ({ ...finding, ...positionOf(offset) })));
        else checkScalar(value, offset, length);
        add(bound?.value ?? value, offset);
      },
      onSeparator(character, offset) {
        danglingComma = character === "," ? offset : undefined;
      },
      onComment: (offset) => extended("comments", offset),
      onError(code, offset, length) {
        const found = text.slice(offset, offset + length);
        const place = found ? `at ${quote(found, 24)}` : "at the end";
        const cause = /^\s/.test(found) ? "this is not an ordinary space" : SYNTAX_ERRORS[printParseErrorCode(code)];
        fail(`not valid JSON ${place}: ${cause ?? "this is unexpected"}`, offset);
      },
    },
    { allowTrailingComma: true },
  );
  return { data, syntax: "json", locate: locator(text, data, offsets), findings };
}
