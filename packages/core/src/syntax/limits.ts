import { utf8ToBytes } from "@noble/hashes/utils.js";
import { refuse, warn } from "../messages/finding.js";
import { quote } from "../messages/wording.js";
import { compact, isData } from "./json.js";
import { below } from "./pointer.js";

export const MAX_BYTES = 16 * 1024 * 1024;
export const MAX_DEPTH = 64;
export const MAX_ALIASES = 100;
export const MAX_YAML_TOKENS = 2_000_000;

export const TOO_LARGE = "the document is larger than the limit of 16 MiB";
export const TOO_DEEP = `the document is nested deeper than the limit of ${MAX_DEPTH} levels`;
export const TOO_MANY_ALIASES = `the document passes the limit of ${MAX_ALIASES} YAML aliases`;

/** True when the UTF-8 form of `text` passes a size limit. */
export function isTooLarge(text: string, limit = MAX_BYTES): boolean {
  if (text.length * 3 <= limit) return false;
  return text.length > limit || utf8ToBytes(text).length > limit;
}

/** Why a scalar, spelled `source`, would not survive being read and written again (I-JSON, RFC 7493). */
export function scalarProblem(value: unknown, source: () => string): string | undefined {
  if (typeof value === "string") {
    return value.isWellFormed() ? undefined : "this text holds half of a surrogate pair, which is no character";
  }
  if (typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return undefined;
  if (!Number.isFinite(value)) return `${quote(source())} is not a finite number`;
  if (String(value) === source()) return undefined;
  return /^[-+]?(\d+|0[xo]\w+)$/.test(source())
    ? `the integer ${quote(source())} is outside the safe range of ±(2^53−1); put it in quotes`
    : undefined;
}

const BOUND = /^(max|min|exclusiveM(ax|in))(imum|Length|Items|Properties)$/;

/**
 * A schema's bound that is too long for a number, as generators give for 64-bit integers. It is rounded away from the
 * values that it allows, so that none of them is refused. Undefined for any other value.
 */
export function longBound(key: string, value: unknown, source: () => string) {
  if (typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER || !Number.isFinite(value))
    return undefined;
  if (!BOUND.test(key) || !/^-?\d+$/.test(source())) return undefined;
  const [exact, outward] = [BigInt(source()), /max/i.test(key) ? 1 : -1];
  const written = (bound: number) => BigInt(Math.abs(bound) < 1e21 ? String(bound) : bound);
  if (written(value) === exact) return { value, findings: [] };
  const isInside = outward > 0 ? written(value) < exact : written(value) > exact;
  const rounded = isInside ? value + outward * Math.abs(value) * Number.EPSILON : value;
  const message = `the ${key} ${source()} has more digits than a number holds, and is read as ${rounded}`;
  return { value: rounded, findings: [warn("BOUND_ROUNDED", message)] };
}

/** A copy of data handed over by a program, held to the rules that a parser would have applied. */
export function checkedCopy(value: unknown, pointer = "", depth = 1): unknown {
  if (typeof value === "object" && value !== null && depth > MAX_DEPTH) refuse("LIMIT", TOO_DEEP, { pointer });
  if (Array.isArray(value)) {
    return Array.from(value, (item, i) => checkedCopy(item ?? null, below(pointer, i), depth + 1));
  }
  if (isData(value) && Object.prototype.toString.call(value) === "[object Object]") {
    const entries = Object.entries(compact(value));
    return Object.fromEntries(
      entries.map(([key, item]) => [checkedCopy(key, pointer), checkedCopy(item, below(pointer, key), depth + 1)]),
    );
  }
  const isScalar = value === null || ["string", "number", "boolean"].includes(typeof value);
  const problem = isScalar ? scalarProblem(value, () => `${value}.0`) : "this value is not JSON data";
  return problem ? refuse("SYNTAX", problem, { pointer }) : value;
}

/** True when data has more levels than `allowed`. */
export function isTooDeep(value: unknown, allowed = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return false;
  return allowed === 0 || Object.values(value).some((item) => isTooDeep(item, allowed - 1));
}
