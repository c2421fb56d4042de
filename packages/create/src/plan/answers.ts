// The rules for each answer. A prompt shows a problem at once, and the library refuses on it.
import type { AnyEngine, AnyFormatName } from "@skillshift/convert/internal";
import { hasTraversal, isHostPattern, takesPaths } from "@skillshift/core/internal";
import { didYouMean, EFFECTS, type Effect, listed, quote, slugOf } from "@skillshift/core/kit";

/** For each effect that the skill has, what it may reach. */
export type Permissions = Readonly<Partial<Record<Effect, Scope>>>;

type Scope = "any" | "none" | readonly string[];

export interface Answers {
  /** The project's folder. */
  readonly dir: string;
  /** The folder's name unless given. */
  readonly name?: string;
  readonly description?: string;
  /** `ts-cli` unless given: a shipped template's name, or the path of a folder. */
  readonly template?: string;
  readonly permissions?: Permissions;
  readonly license?: string;
  readonly author?: string;
  /** Further manifests to write, beside the contract. */
  readonly also?: readonly AnyFormatName[];
  /** The formats in use. Ours unless given. */
  readonly engine?: AnyEngine;
}

const MAX_DESCRIPTION = 1024;

export function nameProblem(name: string): string | undefined {
  if (slugOf(name) === name) return undefined;
  const rule = "a name is lowercase letters and digits, joined by single hyphens, at most 64 characters";
  return `${quote(name)} cannot be a skill's name: ${rule}; try ${slugOf(name) ?? "my-skill"}`;
}

export function descriptionProblem(description: string): string | undefined {
  if (!description.trim()) return "the description is empty: say what the skill does, and when to use it";
  const length = [...description].length;
  return length > MAX_DESCRIPTION
    ? `the description has ${length} characters; the limit is ${MAX_DESCRIPTION}`
    : undefined;
}

export function scopeProblem(name: string, scope: Scope): string | undefined {
  const effect = EFFECTS.find((known) => known === name);
  if (!effect) return `unknown effect ${quote(name)}; ${didYouMean(name, EFFECTS) ?? `choose from ${listed(EFFECTS)}`}`;
  if (scope === "any" || scope === "none") return undefined;
  if (!Array.isArray(scope) || scope.includes("none"))
    return `${effect} takes "any", "none", or a list of what it may reach`;
  if (scope.length === 0 || scope.includes("")) return `name what ${effect} may reach, or "any"`;
  const url = effect === "network" ? scope.find((entry) => !isHostPattern(entry)) : undefined;
  if (url !== undefined) return `${quote(url)} is no host; write one such as api.example.com`;
  const path = takesPaths(effect) ? scope.find(hasTraversal) : undefined;
  return path === undefined
    ? undefined
    : `${quote(path)} has a backslash, or a ".", ".." or empty segment; write a path such as $WORKDIR/out/**`;
}

/** A scope as people type it: `any`, `none`, or entries with commas between them. */
export function scopeFrom(text: string): Scope {
  if (text.trim() === "none") return "none";
  const entries = text.split(",").map((entry) => entry.trim());
  return entries.includes("any") ? "any" : [...new Set(entries)];
}
