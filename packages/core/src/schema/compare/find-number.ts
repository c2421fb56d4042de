// Numbers are worked out as whole multiples of one power of ten, since 0.3 / 0.1 is not 3 in floating point.
import {
  type Claim,
  claimsOf,
  firstFound,
  forbiddenValues,
  listedValues,
  type Search,
  type SearchResult,
} from "./search.js";

const TRIES = 200n;

function decimal(value: number): { digits: bigint; places: number } {
  const [mantissa = "", exponent] = value.toExponential().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return { digits: BigInt(whole + fraction), places: fraction.length - Number(exponent) };
}

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));
const roundDown = (value: bigint, step: bigint) => value - (((value % step) + step) % step);

/** A number that agrees with the claims: as round, and as near to zero, as it can be. */
export function findNumber(claims: readonly Claim[], search: Search): SearchResult {
  const listed = listedValues(claims) as number[] | undefined;
  const forbidden = forbiddenValues(claims);
  const limits = claims.flatMap((claim) => ("limit" in claim ? [claim.limit] : []));
  const mentioned = [...limits, ...(listed ?? [])];
  if (!mentioned.every(Number.isFinite)) return "unknown";
  search.spend(mentioned.length + forbidden.size);
  // Two more places leave room between any two limits.
  const places = Math.max(0, ...mentioned.map((value) => decimal(value).places)) + 2;
  const scaled = (value: number) => decimal(value).digits * 10n ** BigInt(places - decimal(value).places);

  let low: bigint | undefined;
  let high: bigint | undefined;
  for (const { op, limit, holds } of [...claimsOf(claims, "atLeast"), ...claimsOf(claims, "above")]) {
    const edge = scaled(limit) + (op === "above" ? 1n : 0n);
    if (holds && (low === undefined || edge > low)) low = edge;
    if (!holds && (high === undefined || edge <= high)) high = edge - 1n;
  }
  const divisors = claimsOf(claims, "multipleOf", true).map(({ limit }) => scaled(limit));
  const nonDivisors = claimsOf(claims, "multipleOf", false).map(({ limit }) => scaled(limit));
  const step = divisors.reduce((a, b) => (a * b) / gcd(a, b), 1n);
  const inRange = (n: bigint) => n >= (low ?? n) && n <= (high ?? n);
  function attempt(n: bigint): SearchResult {
    if (!inRange(n) || n % step !== 0n || nonDivisors.some((divisor) => n % divisor === 0n)) return "none";
    const value = Number(`${n}e-${places}`);
    if (!Number.isFinite(value) || scaled(value) !== n) return "unknown";
    return forbidden.has(value) ? "none" : { value };
  }
  if (listed) return firstFound(listed.map(scaled), attempt);
  if (low !== undefined && high !== undefined && low >= high) return attempt(low);
  if (divisors.length > 0 && nonDivisors.some((divisor) => step % divisor === 0n)) return "none";

  const nearest = inRange(0n) ? 0n : low !== undefined && low > 0n ? low : (high ?? 0n);
  const tries = TRIES + BigInt(forbidden.size);
  function* around(stride: bigint): Generator<bigint> {
    const start = roundDown(nearest, stride);
    for (let i = 0n; i <= tries; i++) {
      const pair = [start + i * stride, start - i * stride].filter(inRange);
      if (i > 0n && pair.length === 0) return;
      search.spend(1);
      yield* pair;
    }
  }
  const one = scaled(1);
  const strides = divisors.length > 0 ? [step] : [one, one / 2n, 10n, 1n];
  const found = firstFound(strides, (stride) => firstFound(around(stride), attempt));
  const triedAll = divisors.length > 0 && low !== undefined && high !== undefined && high - low < (tries - 1n) * step;
  return found === "none" && !triedAll ? "unknown" : found;
}
