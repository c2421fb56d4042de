// Who may start a skill, and what a host then does unasked.
import type { InvocationRule } from "../formats/kit/reading.js";
import { listed } from "../messages/wording.js";
import { documentsOf, type Source } from "../read/source.js";
import { placed } from "../syntax/positions.js";
import { type Difference, notIn } from "./change.js";

/** The rules of all of a source's files, by their words, each with its place. */
function rulesIn(source: Source): Map<string, InvocationRule & Partial<Difference>> {
  const rules = documentsOf(source).flatMap((document) => placed(document.reading().invocation?.() ?? [], document));
  return new Map(rules.map((rule) => [rule.text, rule]));
}

/** True for a source that has a file in which a host looks for such rules. */
export function statesInvocation(source: Source): boolean {
  return documentsOf(source).some((document) => document.reading().invocation);
}

/** A limit that goes, or a grant that comes, widens. */
export function invocationChanges(before: Source, after: Source): Difference[] {
  const [old, next] = [rulesIn(before), rulesIn(after)];
  const gone = [...old.values()].filter(({ text }) => !next.has(text));
  const lifted = gone.map(
    ({ rule, text }): Difference => ({ kind: rule === "limit" ? "widened" : "narrowed", message: `no longer ${text}` }),
  );
  const changed = [...next.values()].flatMap(({ rule, text, within = [], pointer, file, line }): Difference[] => {
    const [place, was] = [{ pointer, file, line }, old.get(text)];
    if (!was) return [{ kind: rule === "limit" ? "narrowed" : "widened", message: `now ${text}`, ...place }];
    const more = notIn(within, was.within ?? []);
    return more.length > 0 ? [{ kind: "widened", message: `${text}, among them now ${listed(more)}`, ...place }] : [];
  });
  return [...lifted, ...changed];
}
