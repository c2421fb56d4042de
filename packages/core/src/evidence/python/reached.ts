// The code in the skill's other files that a script calls.
import type { Reading } from "./evaluate.js";
import type { Call, Scope } from "./module.js";

/** Each call made there, with the script's own call that first leads to it. */
export function callsElsewhere(reading: Reading): { call: Call; start: Call }[] {
  const seen = new Set<Scope>();
  const found: { call: Call; start: Call }[] = [];
  const calledBy = ({ callee, scope }: Call) =>
    reading
      .evaluate(callee, scope)
      .flatMap((value) => (value.kind === "definition" && value.scope.module !== reading.module ? [value.scope] : []));
  for (const start of reading.module.calls) {
    const pending = calledBy(start);
    for (const scope of pending) {
      if (seen.has(scope)) continue;
      seen.add(scope);
      for (const call of scope.calls) {
        found.push({ call, start });
        pending.push(...calledBy(call));
      }
    }
  }
  return found;
}
