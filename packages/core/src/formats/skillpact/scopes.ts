import { error, type Finding } from "../../messages/finding.js";
import { EFFECTS } from "../../model/permissions.js";
import { asList, asTexts, type Data, own } from "../../syntax/json.js";

// Matching globs takes at worst the product of their lengths.
const MAX_MATCHING_STEPS = 1e9;

/** A list of scope entries, and where it stands. */
export interface ScopeList {
  readonly effect: unknown;
  readonly entries: readonly string[];
  readonly at: () => string;
}

function add(lists: ScopeList[], effect: unknown, value: unknown, at: () => string): void {
  if (Array.isArray(value)) lists.push({ effect, entries: asTexts(value) ?? [], at });
}

function ofPermissions({ permissions }: Data): ScopeList[] {
  const lists: ScopeList[] = [];
  for (const effect of EFFECTS)
    add(lists, effect, own(own(permissions, effect), "scope"), () => `/permissions/${effect}/scope`);
  return lists;
}

function ofCapabilities({ capabilities }: Data): ScopeList[] {
  const lists: ScopeList[] = [];
  for (const [i, capability] of asList(capabilities).entries()) {
    const scopes = own(capability, "effect_scopes");
    for (const effect of EFFECTS)
      add(lists, effect, own(scopes, effect), () => `/capabilities/${i}/effect_scopes/${effect}`);
    for (const [j, use] of asList(own(capability, "conditional_effects")).entries()) {
      add(lists, own(use, "effect"), own(use, "scope"), () => `/capabilities/${i}/conditional_effects/${j}/scope`);
    }
  }
  return lists;
}

/** Every scope of a contract: the permissions', then the capabilities'. */
export function scopesIn(contract: Data): ScopeList[] {
  return [...ofPermissions(contract), ...ofCapabilities(contract)];
}

/** The finding for scopes that would take too long to hold against each other. */
export function oversizedScopes(contract: Data): Finding[] {
  const sizeOf = (lists: readonly ScopeList[]) =>
    lists.reduce((size, { entries }) => size + entries.join("").length + entries.length, 0);
  const outer = sizeOf(ofPermissions(contract));
  if (outer * (outer + sizeOf(ofCapabilities(contract))) <= MAX_MATCHING_STEPS) return [];
  return [
    error(
      "LIMIT",
      "the scopes pass the limit on their size: the characters of the permissions' times those of all may be 10^9",
      "/permissions",
    ),
  ];
}
