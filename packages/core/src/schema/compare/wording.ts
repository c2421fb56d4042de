import { own } from "../../syntax/json.js";
import { typeOf } from "./formula.js";
import type { SearchResult } from "./search.js";

export const EACH_ITEM = Symbol("each item");
export const EACH_PROPERTY = Symbol("each undeclared property");

/** The way from a whole value to a part of it. */
export type Path = readonly (string | number | typeof EACH_ITEM | typeof EACH_PROPERTY)[];
export type Direction = "input" | "output";

/** A keyword of one schema that refuses, or may refuse, a value of the other. */
export interface Cause {
  readonly keyword: string;
  readonly limit?: unknown;
  readonly pointer: string;
  readonly path: Path;
  readonly found: Exclude<SearchResult, "none">;
}

const MAX_SHOWN = 60;

const DEMANDS: Readonly<Record<string, string>> = {
  minimum: "be at least #",
  maximum: "be at most #",
  exclusiveMinimum: "be above #",
  exclusiveMaximum: "be below #",
  multipleOf: "be a multiple of #",
  minLength: "have a length of at least #",
  maxLength: "have a length of at most #",
  pattern: "match #",
  minItems: "have # or more items",
  maxItems: "have # or fewer items",
  uniqueItems: "have unique items",
  contains: "contain certain items",
  minProperties: "have # or more properties",
  maxProperties: "have # or fewer properties",
  dependentRequired: "have properties together: #",
};

/** A value as JSON, cut short. */
export function shown(value: unknown): string {
  const chars = [...JSON.stringify(value)];
  return chars.length > MAX_SHOWN ? `${chars.slice(0, MAX_SHOWN).join("")}…` : chars.join("");
}

/** A part of a value as the user would name it, such as `"files[].path"`. */
export function pathInWords(path: Path, side: Direction): string {
  const steps = path.map((step) => {
    if (step === EACH_ITEM) return "[]";
    if (step === EACH_PROPERTY) return ".*";
    return typeof step === "number" ? `[${step}]` : `.${step}`;
  });
  return path.length === 0 ? `the ${side}` : JSON.stringify(steps.join("").replace(/^\./, ""));
}

/** The part of the example that is at fault, unless several parts stand at its place. */
function culpritOf({ found, path, keyword }: Cause): string | undefined {
  let part = found === "unknown" ? undefined : found.value;
  for (const step of path) {
    if (typeof step !== "symbol") part = own(part, String(step));
    else part = Object.keys(part ?? {}).length === 1 ? Object.values(part ?? {})[0] : undefined;
  }
  if (part === undefined) return undefined;
  if (keyword !== "type" || part === null) return shown(part);
  if (typeof part === "number" && !Number.isInteger(part)) return "a fraction";
  return `${typeof part === "object" ? "an" : "a"} ${typeOf(part)}`;
}

/** Says that an input is refused or accepted that was not, or that an output may appear that could not. */
export function describe(cause: Cause, change: "refused" | "accepted" | "returned"): string {
  const { keyword, path, limit } = cause;
  const side = change === "returned" ? "output" : "input";
  const name = pathInWords(path, side);
  const pick = (refused: string, accepted: string, returned: string) => ({ refused, accepted, returned })[change];
  if (keyword === "required")
    return `${name} ${pick("is now required", "is no longer required", "may now be missing")}`;
  const demand = DEMANDS[keyword]?.replace("#", () => shown(limit));
  if (demand) return `${name} ${pick("must now", "no longer has to", "no longer has to")} ${demand}`;
  if (keyword === "false" && path.at(-1) === EACH_PROPERTY) {
    const verb = pick("no longer accepts", "now accepts", "may now have");
    return `${pathInWords(path.slice(0, -1), side)} ${verb} undeclared properties`;
  }
  if (keyword === "false") return `${name} ${pick("is no longer accepted", "is now accepted", "may now appear")}`;
  const culprit = culpritOf(cause) ?? pick("some values", "other values", "other values");
  return `${name} ${pick("no longer accepts", "now accepts", "may now be")} ${culprit}`;
}
