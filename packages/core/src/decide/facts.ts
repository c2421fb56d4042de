// The facts that a reviewer approves: their words, how they are stored, and which of them are new.

import type { Approval, Fact } from "@skillshift/schemas";
import { byKind, widensByComing, widensByGoing } from "../diff/widening.js";
import { isLikelySecret } from "../model/file-kinds.js";
import { covers } from "../model/scope.js";
import { compact, firstsBy } from "../syntax/json.js";

/** The value of an effect that has no limit. */
export const ANY = "**";

/** In the order in which facts are shown and stored: the words before a value, and those for no limit. */
const WORDS: Readonly<Record<Fact["kind"], readonly [before: string, any?: string]>> = {
  network: ["contacts", "may contact any host"],
  exec: ["starts", "may start any program"],
  read: ["reads", "may read any path"],
  write: ["writes", "may write any path"],
  spend: ["spends at", "may spend anywhere"],
  send: ["sends to", "may send to anyone"],
  destroys: ["can destroy data in the capability"],
  variables: ["reads the variable"],
  packages: ["uses the package"],
  mcp: ["uses the MCP server or tool"],
  tools: ["pre-approves"],
  hooks: ["has the hook"],
  agents: ["has the agent"],
  unknown: ["only knows at run time which"],
  development: ["in a test or build script,"],
  unread: ["has code that was not read:"],
  limits: ["sets the limit"],
};

const KINDS = Object.keys(WORDS) as Fact["kind"][];

export type Place = Pick<Fact, "file" | "line">;

/** `detail` takes the place of the value in the message. */
export function factAt({ file, line }: Place, kind: Fact["kind"], value: string, detail = value): Fact {
  const [before, any] = WORDS[kind];
  return compact({ kind, value, message: value === ANY && any ? any : `${before} ${detail}`, file, line });
}

/** `scripts/get.py:12 contacts api.example.com` */
export const factInWords = ({ file, line, message }: Fact): string => `${file}${line ? `:${line}` : ""} ${message}`;

/** Each fact once, at its first place, and kind by kind. */
export function distinct(facts: readonly Fact[]): Fact[] {
  const firsts = firstsBy(facts, ({ kind, value }) => `${kind} ${value}`);
  return firsts.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

/** Distinct facts as they are stored. */
export const permissionsOf = (facts: readonly Fact[]): Approval["permissions"] => byKind(facts);

/** Having no limit does not cover a new host, program, secret or fixed path, which a reviewer wants to hear of. */
function isApproved({ kind, value }: Fact, permissions: Approval["permissions"]): boolean {
  if (!widensByComing({ kind, value }, permissions)) return true;
  const approved = permissions[kind] ?? [];
  // Unread code goes by its hash, as a copy may hold the same script at another path.
  const [hash] = (kind === "unread" && / [0-9a-f]{16}$/.exec(value)) || [];
  if (hash) return approved.some((entry) => entry.endsWith(hash));
  if ((kind !== "read" && kind !== "write") || isLikelySecret(value)) return false;
  const named = approved.filter((entry) => entry !== ANY);
  return (approved.includes(ANY) && value.startsWith("$")) || (value !== ANY && covers(kind, named, [value]));
}

/** The facts that these permissions do not cover, and the limits that the skill in `file` has dropped. */
export function widenedSince(permissions: Approval["permissions"], facts: readonly Fact[], file: string): Fact[] {
  const kept = permissionsOf(facts);
  const dropped = (permissions.limits ?? []).filter((value) => widensByGoing({ kind: "limits", value }, kept));
  return [
    ...facts.filter((fact) => !isApproved(fact, permissions)),
    ...dropped.map((value): Fact => ({ kind: "limits", value, message: `drops the limit ${value}`, file })),
  ];
}
