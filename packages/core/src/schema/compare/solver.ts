// Finds a value for a formula, or proves that there is none, by trying each type and then each way to satisfy it.
import { findArray } from "./find-array.js";
import { findNumber } from "./find-number.js";
import { findObject } from "./find-object.js";
import { findString } from "./find-string.js";
import { type Formula, type Logic, TYPES, type Type } from "./formula.js";
import type { Patterns } from "./patterns.js";
import { type Claim, firstFound, forbiddenValues, listedValues, type Search, type SearchResult } from "./search.js";

const STEPS_FOR_A_QUESTION = 400_000;
const STEPS_FOR_A_SOLVER = 2_000_000;

function findAmong(values: readonly unknown[], claims: readonly Claim[]): SearchResult {
  const forbidden = forbiddenValues(claims);
  return firstFound(listedValues(claims) ?? values, (value) => (forbidden.has(value) ? "none" : { value }));
}

const FINDERS: Record<Type, (claims: readonly Claim[], search: Search) => SearchResult> = {
  string: findString,
  number: findNumber,
  object: findObject,
  array: findArray,
  boolean: (claims) => findAmong([true, false], claims),
  null: (claims) => findAmong([null], claims),
};

/** What is settled about the value that is sought. */
interface Case {
  readonly type: Type;
  readonly settled: Map<Formula, boolean>;
}

function truthOf(formula: Formula, at: Case, search: Search): boolean | undefined {
  search.spend(1);
  if ("type" in formula && formula.type !== at.type) return false;
  if (formula.op === "type") return true;
  if (formula.op === "later") return truthOf(formula.get(), at, search);
  if (formula.op === "not") {
    const truth = truthOf(formula.part, at, search);
    return truth === undefined ? undefined : !truth;
  }
  if (formula.op !== "all") return at.settled.get(formula);
  let truth: true | undefined = true;
  for (const part of formula.parts) {
    const partTruth = truthOf(part, at, search);
    if (partTruth === false) return false;
    if (partTruth === undefined) truth = undefined;
  }
  return truth;
}

/** Settles all that the goals force. Gives the choices that remain, or undefined on a contradiction. */
function settle(goals: readonly Formula[], at: Case, search: Search): Formula[][] | undefined {
  const choices: Formula[][] = [];
  const sizeBefore = at.settled.size;
  const queue = [...goals];
  for (const goal of queue) {
    const holds = goal.op !== "not";
    const formula = goal.op === "not" ? goal.part : goal;
    if (formula.op === "all" && holds) {
      queue.push(...formula.parts);
      continue;
    }
    const truth = truthOf(formula, at, search);
    if (truth === holds) continue;
    if (truth !== undefined) return undefined;
    if (formula.op === "later") queue.push(holds ? formula.get() : search.logic.not(formula.get()));
    else if (formula.op !== "all") at.settled.set(formula, holds);
    else {
      const options = formula.parts.filter((part) => !truthOf(part, at, search)).map(search.logic.not);
      if (options.length === 1) queue.push(...options);
      else choices.push(options);
    }
  }
  if (at.settled.size === sizeBefore) return choices;
  return settle(
    choices.map((options) => search.logic.any(...options)),
    at,
    search,
  );
}

function findInCase(goals: readonly Formula[], at: Case, search: Search): SearchResult {
  const choices = settle(goals, at, search);
  if (!choices) return "none";
  search.spend(at.settled.size);
  const claims = [...at.settled].flatMap(([fact, holds]) => ("type" in fact ? [{ ...fact, holds }] : []));
  const found = FINDERS[at.type](claims, search);
  const [fewest, ...others] = choices.sort((a, b) => a.length - b.length);
  if (found === "none" || !fewest) return found;
  const rest = others.map((options) => search.logic.any(...options));
  return firstFound(fewest, (option) => findInCase([option, ...rest], { ...at, settled: new Map(at.settled) }, search));
}

/** A function that answers questions within a fixed amount of work, and says "unknown" past it. */
export function newSolver(logic: Logic, patterns: Patterns): (...formulas: Formula[]) => SearchResult {
  const answers = new Map<Formula, SearchResult>();
  // The smallest value of a formula holds no other value of it. So while a formula is open, meeting it again inside
  // the value gives "none". What was concluded from that is forgotten if the formula has a value after all.
  const open = new Map<Formula, { metAgain: boolean }>();
  const concluded: Formula[] = [];
  let steps = 0;
  let limit = 0;

  function forgetFrom(start: number): void {
    for (const formula of concluded.splice(start)) answers.delete(formula);
  }
  function spend(count: number): void {
    steps += count;
    if (steps > limit) throw new RangeError("Too much work");
  }
  function find(...formulas: Formula[]): SearchResult {
    spend(formulas.length);
    const formula = logic.all(...formulas);
    const visit = open.get(formula) ?? { metAgain: false };
    visit.metAgain = open.has(formula);
    const known = visit.metAgain ? "none" : answers.get(formula);
    if (known) return known;
    const start = concluded.length;
    open.set(formula, visit);
    const found = firstFound(TYPES, (type) => findInCase([formula], { type, settled: new Map() }, search));
    open.delete(formula);
    if (visit.metAgain && found !== "none") forgetFrom(start);
    answers.set(formula, found);
    if (typeof found === "string") concluded.push(formula);
    return found;
  }
  const search: Search = { logic, patterns, find, spend };

  return (...formulas) => {
    limit = Math.min(steps + STEPS_FOR_A_QUESTION, STEPS_FOR_A_SOLVER);
    concluded.length = 0;
    try {
      return find(...formulas);
    } catch (error) {
      // A full stack is a RangeError too.
      if (!(error instanceof RangeError)) throw error;
      open.clear();
      forgetFrom(0);
      return "unknown";
    }
  };
}
