// The version step that changes call for, and the one that was taken.
import type { Step } from "@skillshift/schemas";
import type { ChangeKind } from "./change.js";

const STEPS: readonly Step[] = ["none", "patch", "minor", "major"];

const STEP_FOR: Readonly<Record<ChangeKind, Step>> = {
  widened: "major",
  breaking: "major",
  unproved: "major",
  added: "minor",
  narrowed: "patch",
  reworded: "patch",
};

/** The largest step that any of these kinds of change needs. */
export function stepNeeded(kinds: readonly ChangeKind[]): Step {
  return STEPS.findLast((step) => kinds.some((kind) => STEP_FOR[kind] === step)) ?? "none";
}

export function isEnough(taken: Step, needed: Step): boolean {
  return STEPS.indexOf(taken) >= STEPS.indexOf(needed);
}

const numbersOf = (version: string) => version.split(/[-+]/, 1).flatMap((core) => core.split(".").map(Number));
const prereleaseOf = (version: string) => /^[^-+]*-([^+]*)/.exec(version)?.[1];

/** The step between two semver versions. As npm's `^` reads it, the first number that is not 0 counts as the major one. */
export function stepTaken(before: string, after: string): Step {
  const [old, next] = [numbersOf(before), numbersOf(after)];
  const index = old.findIndex((number, i) => number !== next[i]);
  if (index < 0) {
    const [was, now] = [prereleaseOf(before), prereleaseOf(after)];
    const isLater = was !== undefined && (now === undefined || now.localeCompare(was, "en", { numeric: true }) > 0);
    return isLater ? "patch" : "none";
  }
  if ((next[index] ?? 0) < (old[index] ?? 0)) return "none";
  if (old.slice(0, index).every((number) => number === 0)) return "major";
  return index === 1 ? "minor" : "patch";
}
