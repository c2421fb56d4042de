// The hooks, servers, tools and limits that a plugin gains or loses.

import { quote } from "../messages/wording.js";
import type { Grant } from "../read/source.js";
import { type Data, groupBy, isData, own } from "../syntax/json.js";
import type { UnplacedChange } from "./change.js";
import { byKind, isWithin, termsOf, widensByComing, widensByGoing } from "./widening.js";

function wordsOf({ kind, name, target }: Grant): string {
  if (kind === "tool") return `pre-approves ${target}${name && ` for ${name}`}`;
  if (kind === "agent") return `gives the agent ${name} ${quote(target, 200)}`;
  if (kind === "limit") return `limits ${name} by ${quote(target, 200)}`;
  return kind === "hook" ? `runs ${quote(target, 200)} on ${name}` : `has the server ${name}: ${quote(target, 200)}`;
}

/** The order of keys is no setting. */
function inOrder(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inOrder);
  const keys = isData(value) && Object.keys(value).sort();
  return keys ? Object.fromEntries(keys.map((key) => [key, inOrder(own(value, key))])) : value;
}

/** One version's grants with their terms, and those that belong to the same hook, server, command or agent as one. */
function sideOf(grants: readonly Grant[]) {
  const holderOf = ({ kind, name }: Grant) => `${kind} ${name}`;
  const all = grants.map((grant) => ({
    ...grant,
    terms: termsOf({ ...grant, settings: inOrder(grant.settings) as Data }),
  }));
  const byHolder = groupBy(all, holderOf);
  return {
    all,
    terms: byKind(all.flatMap(({ terms }) => terms)),
    beside: (grant: Grant) => byHolder.get(holderOf(grant)) ?? [],
  };
}

/** What widens and what narrows, in words. Callers miss a server that goes. */
export function grantChanges(before: readonly Grant[], after: readonly Grant[]): UnplacedChange[] {
  const [old, next] = [sideOf(before), sideOf(after)];
  const gained = next.all.flatMap((grant): UnplacedChange[] => {
    const [term] = grant.terms;
    if (isWithin(term, old.terms)) return [];
    const how = old.beside(grant).some(({ target }) => target === grant.target) ? ", with other settings" : "";
    const kind = widensByComing(term, old.terms) ? "widened" : "narrowed";
    return [{ kind, message: `now ${wordsOf(grant)}${how}`, file: grant.file, line: grant.line }];
  });
  const lost = old.all.flatMap((grant): UnplacedChange[] => {
    if (isWithin(grant.terms[0], next.terms)) return [];
    const later = next.beside(grant);
    const message = `no longer ${wordsOf(grant)}`;
    // A guard that another takes the place of is reported as that one.
    const isReplaced =
      grant.kind === "hook" &&
      later.length >= old.beside(grant).length &&
      later.some(({ terms }) => widensByComing(terms[0], old.terms));
    if (!isReplaced && grant.terms.some((term) => widensByGoing(term, next.terms))) {
      if (grant.kind === "limit") return [{ kind: "widened", message, file: grant.file }];
      return [
        { kind: "widened", message: later.length > 0 ? message : `no longer guarded by a hook on ${grant.name}` },
      ];
    }
    if (later.some(({ target }) => target === grant.target)) return [];
    return [{ kind: grant.kind === "server" && later.length === 0 ? "breaking" : "narrowed", message }];
  });
  return [...gained, ...lost];
}
