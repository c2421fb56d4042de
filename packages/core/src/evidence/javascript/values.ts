// What an expression may be. Each has a short list of possible values, and the order of statements is not followed.
import { HOLE } from "../script.js";
import type { Module } from "./module.js";
import type { Call, Node } from "./tree.js";

export type Value =
  /** `origin` is the literal that it comes from. */
  | { readonly kind: "text"; readonly text: string; readonly origin?: Node }
  /** Something outside the skill, and the calls on the way: `axios.create(x).get` is `axios` and `.create.get`. */
  | { readonly kind: "api"; readonly library: string; readonly path: string; readonly calls: readonly Call[] }
  /** An object, a list, a function or a class, which also stands for its instances. */
  | { readonly kind: "node"; readonly node: Node }
  | { readonly kind: "module"; readonly module: Module }
  /** The command line from a position on, where 0 is the first argument. */
  | { readonly kind: "words"; readonly from: number }
  /** One argument, or with `isCut` a part of it. */
  | { readonly kind: "word"; readonly at?: number; readonly isCut?: boolean };

export type Values = readonly Value[];
export type Api = Extract<Value, { kind: "api" }>;

export const UNKNOWN: Values = [{ kind: "text", text: HOLE }];
const MAX_VALUES = 64;
const MAX_TEXT = 4000;

export const textOf = (value: Value) => (value.kind === "text" ? value.text : HOLE);
export const isEnvironment = (value: Value) =>
  value.kind === "api" && value.library === "process" && value.path.startsWith(".env.");

/** Each value once. What passes the limit becomes unknown. */
export function distinct(values: Values): Values {
  if (values.length < 2) return values;
  const keyOf = (value: Value) => (value.kind === "text" ? value.text : value.kind === "node" ? value.node : value);
  const all = [...new Map(values.map((value) => [keyOf(value), value])).values()];
  return all.length > MAX_VALUES ? [...all.slice(0, MAX_VALUES), ...UNKNOWN] : all;
}

/** Every text that these parts give in a row. */
export function joined(parts: readonly Values[], separator = ""): Values {
  const filled = parts.map((part) => (part.length > 0 ? part : UNKNOWN));
  if (filled.length === 0) return UNKNOWN;
  return filled.reduce((heads, tails) =>
    distinct(
      heads.flatMap((head) =>
        tails.map((tail): Value => {
          const text = textOf(head) + separator + textOf(tail);
          const origin = (tail.kind === "text" && tail.origin) || (head.kind === "text" ? head.origin : undefined);
          return { kind: "text", text: text.length > MAX_TEXT ? text.slice(0, MAX_TEXT) + HOLE : text, origin };
        }),
      ),
    ),
  );
}

/** What has several names gets one. */
export function api(library: string, path = "", calls: readonly Call[] = []): Values {
  if (/^(globalThis|global|window|self)$/.test(library) && path) return api(path.slice(1));
  if (library === "bun") return api("Bun", path, calls);
  const name = library + path;
  if (name === "process.argv" || name === "Bun.argv") return [{ kind: "words", from: -2 }];
  if (name === "Deno.args") return [{ kind: "words", from: 0 }];
  if (name === "Bun.env" || name === "import.meta.env") return api("process", ".env");
  if (library === "zx" && /^\.(fs|path|fetch|minimist)$/.test(path)) return api(path.slice(1));
  return path.length > 200 ? UNKNOWN : [{ kind: "api", library, path, calls }];
}
