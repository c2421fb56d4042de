// When a grant widens, for `diff` and for approvals alike. It goes by terms, as an approval stores nothing else.
import { hashOfText } from "../model/folder.js";
import { isGuard } from "../read/claude-plugin/grants.js";
import type { Grant } from "../read/source.js";
import { groupBy } from "../syntax/json.js";
import { printJson } from "../syntax/print.js";

export const HASH_DIGITS = 16;

/** Something that is allowed, or with the kind `limits` ruled out. */
export interface Term {
  readonly kind: string;
  readonly value: string;
}

/** By kind, the values of a version's terms. */
export type Terms = Readonly<Record<string, readonly string[] | undefined>>;

interface GrantTerm extends Term {
  readonly kind: "tools" | "agents" | "hooks" | "mcp" | "limits";
  /** What to show in place of a value that has a hash. */
  readonly detail?: string;
}

/** A hook or a server with other settings is another one. Those may hold secrets, so only their hash is kept. */
export function termsOf(grant: Grant): [GrantTerm, ...GrantTerm[]] {
  const { kind, name, target, settings } = grant;
  if (kind === "tool") return [{ kind: "tools", value: `${target} for ${name}` }];
  if (kind === "agent" || kind === "limit") return [{ kind: `${kind}s`, value: `${name} ${target}` }];
  const value = `${name} ${hashOfText(printJson([target, settings], 0)).slice(0, HASH_DIGITS)}`;
  const own = { kind: kind === "hook" ? "hooks" : "mcp", value, detail: `${name}: ${target}` } as const;
  return isGuard(grant) ? [own, { kind: "limits", value: `guard on ${value}`, detail: `guard on ${name}` }] : [own];
}

/** A tool, and in a plugin the command that it is allowed for. */
const TOOL_AND_HOLDER = /^([^\s(]+(?:\(.*?\))?)( for .*)?$/s;

/** Tools that end in a wildcard: what stands before it, and what may not follow that. */
const OPEN_ENDED: readonly (readonly [tool: RegExp, leaves: RegExp])[] = [
  [/^(Bash\([^*]+ )\*\)$/, /[;&|`$<>\n]/],
  [/^((?:Read|Edit|Write)\([^*]+\/)\*\*\)$/, /\.\.|[{\\]/],
  [/^(mcp__[\w-]+__)\*$/, /[^\w-]/],
];

/** `Bash` covers `Bash(git *)`, and that covers `Bash(git log *)`. Where in doubt, it does not. */
function coversTool(wideTerm: string, narrowTerm: string): boolean {
  const [, wide, wideHolder] = TOOL_AND_HOLDER.exec(wideTerm) ?? [];
  const [, narrow, narrowHolder] = TOOL_AND_HOLDER.exec(narrowTerm) ?? [];
  if (wide === undefined || narrow === undefined || wideHolder !== narrowHolder) return false;
  if (narrow.startsWith(`${wide.replace(/\(\*\)$/, "")}(`)) return true;
  return OPEN_ENDED.some(([tool, leaves]) => {
    const start = tool.exec(wide)?.[1];
    return start !== undefined && narrow.startsWith(start) && !leaves.test(narrow.slice(start.length));
  });
}

/** A key that gives an agent a tool or forbids one, after the name of its holder; and that tool. */
const KEY_AND_TOOL = /^((?:.*? )??(?:tools|disallowed-tools|disallowedTools): )(.*)$/s;

/** An agent with `tools: *` has each tool that another lists. */
function coversListed(wideTerm: string, narrowTerm: string): boolean {
  const [, key = "", wide = ""] = KEY_AND_TOOL.exec(wideTerm) ?? [];
  if (key === "" || !narrowTerm.startsWith(key)) return false;
  return (wide === "*" && !key.includes("disallowed")) || coversTool(wide, narrowTerm.slice(key.length));
}

/** True when these terms have this one, or one that takes it in. */
export function isWithin({ kind, value }: Term, terms: Terms): boolean {
  const values = terms[kind] ?? [];
  if (values.includes(value)) return true;
  if (kind === "tools") return values.some((wide) => coversTool(wide, value));
  return (kind === "agents" || kind === "limits") && values.some((wide) => coversListed(wide, value));
}

/** A term that comes widens, unless it is a limit or the `earlier` ones cover it. */
export const widensByComing = (term: Term, earlier: Terms): boolean =>
  term.kind !== "limits" && !isWithin(term, earlier);

/** A limit widens if the `later` terms lack it. */
export const widensByGoing = (term: Term, later: Terms): boolean => term.kind === "limits" && !isWithin(term, later);

/** Terms as they are stored. They have no places, so moving a line changes nothing. */
export function byKind(terms: readonly Term[]): Record<string, string[]> {
  const groups = [...groupBy(terms, ({ kind }) => kind)];
  return Object.fromEntries(groups.map(([kind, ofKind]) => [kind, ofKind.map(({ value }) => value).sort()]));
}
