import type { ContractCapability } from "@skillshift/schemas";
import { error, type Finding, warn } from "../../messages/finding.js";
import { didYouMean, listed, quote } from "../../messages/wording.js";
import { EFFECTS, type Effect } from "../../model/permissions.js";
import { checkNetworkScope, hasTraversal, takesPaths, uncovered } from "../../model/scope.js";
import { below } from "../../syntax/pointer.js";
import type { SoundParts } from "./sound-parts.js";

const VARIABLES = ["$INPUT", "$INPUT_DIR", "$OUTPUT", "$WORKDIR", "$SKILL_DIR", "$TMPDIR"];

function* checkTraversal(effect: Effect, scope: readonly string[] = [], at: string): Generator<Finding> {
  for (const [i, entry] of scope.entries()) {
    if (!takesPaths(effect) || !hasTraversal(entry)) continue;
    const message = `the path ${quote(entry)} has a backslash, or a ".", ".." or empty segment`;
    yield error("SCOPE_TRAVERSAL", message, below(at, i), "write a plain path, such as $WORKDIR/out/**");
  }
}

function* checkEntry(effect: Effect, entry: string, at: string): Generator<Finding> {
  if (entry.startsWith("@") && !(effect === "network" && entry === "@local")) {
    yield warn("UNKNOWN_SCOPE_TOKEN", `${quote(entry)} is no scope token; the only one is @local, for network`, at);
  }
  for (const variable of entry.match(/\$[A-Za-z_]\w*/g) ?? []) {
    if (VARIABLES.includes(variable)) continue;
    const hint = didYouMean(variable, VARIABLES) ?? `the variables are ${listed(VARIABLES)}`;
    yield warn("UNKNOWN_VARIABLE", `${variable} is no scope variable`, at, hint);
  }
}

/** Each effect of a capability needs its permission. */
export function* checkEffects(
  { permissions }: SoundParts,
  at: string,
  capability: ContractCapability,
): Generator<Finding> {
  const uses = [
    ...capability.effects.map((effect, i) => [effect, below(at, "effects", i)] as const),
    ...(capability.conditional_effects ?? []).map(
      ({ effect }, i) => [effect, below(at, "conditional_effects", i)] as const,
    ),
  ];
  for (const [effect, place] of uses) {
    if (permissions[effect]?.level !== "none") continue;
    const message = `${quote(capability.id)} has the effect ${effect}, but that permission is "none"`;
    yield error("UNDECLARED_EFFECT", message, place, `declare permissions.${effect}, or remove the effect`);
  }
}

function* checkUse(parts: SoundParts, at: string, capability: ContractCapability): Generator<Finding> {
  const { permissions } = parts;
  yield* checkEffects(parts, at, capability);
  for (const [i, { effect, scope }] of (capability.conditional_effects ?? []).entries())
    yield* checkNetworkScope(effect, scope, below(at, "conditional_effects", i, "scope"));
  for (const effect of EFFECTS) {
    const [scope, permission] = [capability.effect_scopes?.[effect], permissions[effect]];
    if (!scope) continue;
    const place = below(at, "effect_scopes", effect);
    yield* checkTraversal(effect, scope, place);
    yield* checkNetworkScope(effect, scope, place);
    if (permission?.level !== "scoped") continue;
    const outside = uncovered(effect, permission.scope ?? [], scope).map((entry) => quote(entry));
    if (scope.length === 0) yield error("SCOPE_WIDENED", "a capability's scope may not be empty", place, "remove it");
    if (outside.length > 0)
      yield error("SCOPE_WIDENED", `permissions.${effect}.scope does not cover ${listed(outside)}`, place);
  }
}

/** The rules of the specification's §6, and those of §7 that hold a capability to them. */
export function* checkPermissions(parts: SoundParts): Generator<Finding> {
  const used = new Set(
    parts.capabilities.flatMap(([, { effects, conditional_effects = [] }]) => [
      ...effects,
      ...conditional_effects.map(({ effect }) => effect),
    ]),
  );
  for (const effect of EFFECTS) {
    const { level = "none", scope = [] } = parts.permissions[effect] ?? {};
    const at = `/permissions/${effect}`;
    if (level === "scoped" && scope.length === 0) {
      yield error("SCOPE_EMPTY", `${effect} is "scoped" but has no scope`, at, 'list what it may reach, or use "none"');
    }
    if (level === "any" && (effect === "spend" || effect === "send")) {
      yield warn("HIGH_RISK", `${effect} has no limit`, `${at}/level`, 'use "scoped" and name the services');
    }
    yield* checkTraversal(effect, scope, `${at}/scope`);
    yield* checkNetworkScope(effect, scope, `${at}/scope`);
    for (const [i, entry] of scope.entries()) yield* checkEntry(effect, entry, below(at, "scope", i));
    if (level !== "none" && parts.isWhole && !used.has(effect)) {
      yield warn("UNUSED_PERMISSION", `no capability has the effect ${effect}`, at, 'set its level to "none"');
    }
  }
  for (const [at, capability] of parts.capabilities) yield* checkUse(parts, at, capability);
}
