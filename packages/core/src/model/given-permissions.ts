// Permissions as people give them: `--permission network=api.example.com`.
import { didYouMean, listed, quote } from "../messages/wording.js";
import { unique } from "../syntax/json.js";
import { EFFECTS, type Effect, isEffect } from "./permissions.js";
import { hasTraversal, isHostPattern, takesPaths } from "./scope.js";

/** What an effect may reach. */
export type GivenScope = "any" | "none" | readonly string[];
export type GivenPermissions = Readonly<Partial<Record<Effect, GivenScope>>>;

/** Why a scope cannot be given for an effect, if it cannot. */
export function scopeProblem(name: string, scope: GivenScope): string | undefined {
  if (!isEffect(name))
    return `unknown effect ${quote(name)}; ${didYouMean(name, EFFECTS) ?? `choose from ${listed(EFFECTS)}`}`;
  if (scope === "any" || scope === "none") return undefined;
  if (!Array.isArray(scope) || scope.some((entry) => typeof entry !== "string" || entry === "none"))
    return `${name} takes "any", "none", or a list of what it may reach`;
  if (scope.length === 0 || scope.includes("")) return `name what ${name} may reach, or "any"`;
  const url = name === "network" ? scope.find((entry) => !isHostPattern(entry)) : undefined;
  if (url !== undefined) return `${quote(url)} is no host; write one such as api.example.com`;
  const path = takesPaths(name) ? scope.find(hasTraversal) : undefined;
  return path === undefined
    ? undefined
    : `${quote(path)} has a backslash, or a ".", ".." or empty segment; write a path such as $WORKDIR/out/**`;
}

/** A scope as people type it: `any`, `none`, or entries with commas between them. */
export function scopeFrom(text: string): GivenScope {
  if (text.trim() === "none") return "none";
  const entries = text.split(",").map((entry) => entry.trim());
  return entries.includes("any") ? "any" : unique(entries);
}
