// Holding a version to the clauses of the specification's §8, such as `>=3.9,!=3.10.1,<4`.
import semver from "semver";

interface Version {
  readonly numbers: readonly number[];
  /** What follows the numbers, as `rc1` in `2.0rc1`. */
  readonly suffix: string;
}

const VERSION = /^v?(\d+(?:\.\d+)*)[._-]?([a-z][a-z\d._-]*|(?<=-)\d[a-z\d._-]*)?(?:\+[\w.-]+)?$/;
const CLAUSE = /^(==|!=|>=|<=|~=|>|<|=)?\s*(\S+?)(\.[*x])?$/;

function parse(text: string): Version | undefined {
  const [, numbers, suffix = ""] = VERSION.exec(text.trim().toLowerCase()) ?? [];
  return numbers === undefined ? undefined : { numbers: numbers.split(".").map(Number), suffix };
}

/** The order around a release: 2.0.dev1, 2.0rc1, 2.0, 2.0.post1. */
function stageOf({ suffix }: Version): number {
  if (suffix === "") return 0;
  if (suffix.startsWith("post")) return 1;
  return suffix.startsWith("dev") ? -2 : -1;
}

function compare(a: Version, b: Version): number {
  for (let i = 0; i < Math.max(a.numbers.length, b.numbers.length); i++) {
    const difference = (a.numbers[i] ?? 0) - (b.numbers[i] ?? 0);
    if (difference !== 0) return difference;
  }
  return stageOf(a) - stageOf(b) || a.suffix.localeCompare(b.suffix, "en", { numeric: true });
}

const startsWith = (found: Version, numbers: readonly number[]) =>
  numbers.every((number, i) => number === (found.numbers[i] ?? 0));

/** As in the reference, `==1.2` takes 1.2.3. It never takes a pre-release that it does not name. */
const isSame = (found: Version, wanted: Version) => startsWith(found, wanted.numbers) && found.suffix === wanted.suffix;

const OPERATORS: Readonly<Record<string, (found: Version, wanted: Version) => boolean>> = {
  "==": isSame,
  "=": isSame,
  "!=": (found, wanted) => !isSame(found, wanted),
  ">=": (found, wanted) => compare(found, wanted) >= 0,
  "<=": (found, wanted) => compare(found, wanted) <= 0,
  ">": (found, wanted) => compare(found, wanted) > 0,
  "<": (found, wanted) => compare(found, wanted) < 0,
  "~=": (found, wanted) =>
    compare(found, wanted) >= 0 && startsWith(found, wanted.numbers.slice(0, Math.max(1, wanted.numbers.length - 1))),
};

function meetsClause(found: Version, clause: string, bare: string): boolean | undefined {
  const [, operator, number = "", wildcard] = CLAUSE.exec(clause) ?? [];
  const wanted = parse(number);
  if (wanted) return OPERATORS[operator ?? (wildcard ? "==" : bare)]?.(found, wanted);
  // People write npm's ranges too, such as `^1.2` or `>=18 <23`.
  const range = clause === "" ? null : semver.validRange(clause);
  const [major = 0, minor = 0, patch = 0] = found.numbers;
  const version = `${major}.${minor}.${patch}${stageOf(found) < 0 ? "-0" : ""}`;
  return range === null ? undefined : semver.satisfies(version, range);
}

/** Whether a version meets every clause, or undefined if either is unclear. `bare` is for a clause with no operator. */
export function satisfies(found: string | undefined, wanted: string, bare: ">=" | "=="): boolean | undefined {
  const version = parse(found ?? "");
  const answers = wanted.split(",").map((clause) => version && meetsClause(version, clause.trim(), bare));
  return answers.includes(undefined) ? undefined : answers.every(Boolean);
}
