// Which assignments of a variable may hold where it is used.
import type { Binding } from "./module.js";

/** No more assignments or callers than this are followed for one name. */
export const MAX_SOURCES = 200;

interface Reaching {
  /** In order, from the last one that is certain to have run. It hides those before it. */
  readonly above: readonly Binding[];
  /** Those further down in a loop around the use, and those in other functions. */
  readonly others: readonly Binding[];
}

/** The bindings that may hold at an offset of their own scope. */
export function reaching(bindings: readonly Binding[], offset: number): Reaching {
  const above: Binding[] = [];
  let certainAt = -1;
  for (let index = bindings.length - 1; index >= 0 && certainAt < 0; index--) {
    const binding = bindings[index];
    if (!binding || binding.at > offset || binding.isRemote) continue;
    above.push(binding);
    if (binding.kind === "value" && offset < binding.until) certainAt = binding.at;
  }
  // A loop that repeats the certain assignment as well carries nothing past it.
  const carries = (start: number) => certainAt < start && start <= offset;
  const others = bindings.filter(({ at, loops, isRemote }) => isRemote || (at > offset && loops?.some(carries)));
  return { above: above.reverse(), others };
}
