// jsonc-parser takes an eighth of the time of converting 10,000 contracts, which puts that past 10 times the bare loop.
import { MAX_DEPTH } from "./limits.js";
import { locator, type Offsets, type Parsed } from "./positions.js";

/** JSON.parse would build all of a document that is far too deep before anything could refuse it. */
const MAX_LENGTH = 1024 * 1024;
/** In valid JSON: a key, a scalar or an opening bracket, and all up to the next of those. */
const TOKEN = /(?:"[^"\\]*(?:\\.[^"\\]*)*"|[[{]|[\w.+-]+)[\s,:\]}]*/y;

/** Where each key and item starts. Undefined unless the text holds just this data, in this order, within our limits. */
function offsetsOf(data: unknown, text: string): Offsets | undefined {
  const offsets: Offsets = new Map();
  function follow(value: unknown, depth: number): boolean {
    TOKEN.test(text);
    if (typeof value === "number") return Math.abs(value) <= Number.MAX_SAFE_INTEGER;
    if (typeof value !== "object" || value === null) return true;
    if (depth > MAX_DEPTH) return false;
    const starts = new Map<string, number>();
    offsets.set(value, starts);
    if (Array.isArray(value)) {
      return value.every((item, i) => starts.set(String(i), TOKEN.lastIndex) && follow(item, depth + 1));
    }
    for (const key of Object.keys(value)) {
      // JavaScript moves a key that is a number to the front.
      if (/^\d/.test(key)) return false;
      starts.set(key, TOKEN.lastIndex);
      TOKEN.test(text);
      if (!follow((value as Record<string, unknown>)[key], depth + 1)) return false;
    }
    return true;
  }
  TOKEN.lastIndex = text.search(/\S/);
  // A repeated key leaves text over.
  return follow(data, 1) && TOKEN.lastIndex === text.length ? offsets : undefined;
}

/** What `parseJson` gives for standard JSON of which it has nothing to say. Undefined for any other text. */
export function parsePlainJson(text: string): Parsed | undefined {
  if (text.length > MAX_LENGTH || !text.isWellFormed() || /\\ud/i.test(text)) return undefined;
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return undefined;
  }
  const offsets = offsetsOf(data, text);
  return offsets && { data, syntax: "json", locate: locator(text, data, offsets), findings: [] };
}
