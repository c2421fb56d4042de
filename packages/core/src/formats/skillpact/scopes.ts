import { asList, asTexts, type Data, own } from "../../document/json.js";
import { below, valueAt } from "../../document/pointer.js";
import { error, type Finding } from "../../finding.js";
import { EFFECTS } from "../../model/permissions.js";

// Matching globs takes at worst the product of their lengths.
const MAX_MATCHING_STEPS = 1e9;

/** A list of scope entries, and where it stands. */
export interface ScopeList {
  readonly effect: unknown;
  readonly entries: readonly string[];
  readonly at: () => string;
}

function listed(effect: unknown, value: unknown, ...keys: (string | number)[]): ScopeList | [] {
  return Array.isArray(value) ? { effect, entries: asTexts(value) ?? [], at: () => below("", ...keys) } : [];
}

const ofPermissions = (contract: Data) =>
  EFFECTS.flatMap((effect) =>
    listed(effect, valueAt(contract, `/permissions/${effect}/scope`), "permissions", effect, "scope"),
  );

function ofCapabilities(contract: Data): ScopeList[] {
  return asList(contract.capabilities).flatMap((capability, i) => [
    ...EFFECTS.flatMap((effect) =>
      listed(effect, own(own(capability, "effect_scopes"), effect), "capabilities", i, "effect_scopes", effect),
    ),
    ...asList(own(capability, "conditional_effects")).flatMap((use, j) =>
      listed(own(use, "effect"), own(use, "scope"), "capabilities", i, "conditional_effects", j, "scope"),
    ),
  ]);
}

/** Every scope of a contract: the permissions', then the capabilities'. */
export function scopesIn(contract: Data): ScopeList[] {
  return [...ofPermissions(contract), ...ofCapabilities(contract)];
}

/** The finding for scopes that would take too long to hold against each other. */
export function oversizedScopes(contract: Data): Finding[] {
  const sizeOf = (lists: readonly ScopeList[]) =>
    lists.flatMap(({ entries }) => entries).reduce((size, { length }) => size + length + 1, 0);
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
