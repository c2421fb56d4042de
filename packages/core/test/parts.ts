// What the generators in formats/ are built from.
import fc from "fast-check";

export const oneOf = fc.constantFrom;
export const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
export const all = (fields) => fc.record(fields, { noNullPrototype: true });
export const joined = (...parts) =>
  fc.tuple(...parts).map((objects) => Object.fromEntries(objects.flatMap(Object.entries)));
export const entries = (key, value, maxLength) => fc.array(fc.tuple(key, value), { maxLength }).map(Object.fromEntries);
export const few = (item, minLength = 0) => fc.uniqueArray(item, { minLength, maxLength: 3 });

/** Stands for a value that appears nowhere else; `numbered` makes it so. */
export const MARK = "<mark>";
export const isMark = (value) => typeof value === "string" && /^mark\d+kram$/.test(value);

/** The data with a value of its own for each mark. Two files of one skill count from different numbers. */
export function numbered(data, start = 0) {
  let count = start;
  return JSON.parse(JSON.stringify(data).replaceAll(MARK, () => `mark${++count}kram`));
}

export const slug = oneOf("notes", "web-search", "a", "2fa", "pdf2md", "capability");
export const version = oneOf("1.0.0", "0.1.0", "2.3.4", "1.0.0-rc.1", "0.0.3");

export const text = fc.oneof(
  oneOf(
    "Finds things.",
    "Posts to #ops: now",
    'Says "hi" --- `then` $ARGUMENTS',
    "Ünï 日本語 🎉",
    "a <b> c",
    "Long one. ".repeat(28).trim(),
  ),
  fc.string({ minLength: 1, maxLength: 30 }).filter((value) => value.trim() === value && value !== ""),
);

/** At, and just past, each length at which some format cuts a text. */
const LENGTHS = [280, 281, 300, 301, 500, 501, 1024, 1025, 1500];

/** A short text, or a long one of at most `limit` characters. */
export function prose(limit = Number.POSITIVE_INFINITY) {
  const long = fc
    .tuple(
      oneOf("Sorts the mail. ", "word ", "x", "日本🎉", "Two\nlines. "),
      oneOf(...LENGTHS.filter((n) => n <= limit)),
    )
    .map(([piece, length]) => `${[...piece.repeat(length)].slice(0, length - 1).join("")}.`);
  return fc.oneof({ arbitrary: text, weight: 2 }, { arbitrary: long, weight: 1 });
}

export const awkwardKey = oneOf("__proto__", "constructor", "a/b~c", "x-vendor", "length", "0", "", "日本");
export const payload = oneOf(MARK, [MARK, 1], { deep: { er: MARK, no: null } }, {}, [], null, false, 0);
/** Keys that no format knows. */
export const unknown = entries(awkwardKey, payload, 2);
