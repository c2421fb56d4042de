// What the searches for each type of value have in common.
import type { Fact, Formula, Logic } from "./formula.js";
import type { Patterns } from "./patterns.js";

/** "none" is a proof that there is no such value. A value is only a candidate, until a validator has seen it. */
export type SearchResult<Candidate = unknown> = { value: Candidate } | "none" | "unknown";

/** A fact, and whether the value that is sought must agree with it. */
export type Claim = Fact & { holds: boolean };

export interface Search {
  readonly logic: Logic;
  readonly patterns: Patterns;
  /** Looks for a value of which all these formulas hold. */
  find(...formulas: Formula[]): SearchResult;
  /** Counts work, and throws once there was too much. */
  spend(steps: number): void;
}

/** The claims of one kind. */
export function claimsOf<Op extends Fact["op"]>(claims: readonly Claim[], op: Op, holds?: boolean) {
  return claims.filter(
    (claim): claim is Claim & { op: Op } => claim.op === op && claim.holds === (holds ?? claim.holds),
  );
}

/** The least and the greatest size that the claims allow. */
export function sizeRange(claims: readonly Claim[]): { min: number; max: number } {
  return {
    min: Math.max(0, ...claimsOf(claims, "minSize", true).map(({ limit }) => limit)),
    max: Math.min(...claimsOf(claims, "minSize", false).map(({ limit }) => limit - 1)),
  };
}

/** The first value that an attempt finds. There is none only if each attempt proves that. */
export function firstFound<Option, Candidate>(
  options: Iterable<Option>,
  attempt: (option: Option) => SearchResult<Candidate>,
): SearchResult<Candidate> {
  let failure: SearchResult<Candidate> = "none";
  for (const option of options) {
    const found = attempt(option);
    if (typeof found === "object") return found;
    if (found === "unknown") failure = found;
  }
  return failure;
}

/** The values that all lists allow and none forbids, or undefined if nothing lists the allowed values. */
export function listedValues(claims: readonly Claim[]): unknown[] | undefined {
  const lists = claimsOf(claims, "among").map(({ values, holds }) => ({ values: new Set(values), holds }));
  const allowed = lists.find(({ holds }) => holds)?.values;
  return allowed && [...allowed].filter((value) => lists.every(({ values, holds }) => values.has(value) === holds));
}

/** The values that the claims forbid by name. */
export function forbiddenValues(claims: readonly Claim[]): Set<unknown> {
  return new Set(claimsOf(claims, "among", false).flatMap(({ values }) => values));
}
