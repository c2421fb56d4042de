// The rules for each answer. A prompt shows a problem at once, and the library refuses on it.
import type { AnyEngine, AnyFormatName } from "@skillshift/convert";
import type { GivenPermissions, PackageManager } from "@skillshift/core/internal";
import { quote, slugOf } from "@skillshift/core/kit";

export interface Answers {
  /** The project's folder. */
  readonly dir: string;
  /** The folder's name unless given. */
  readonly name?: string;
  readonly description?: string;
  /** `ts-cli` unless given: a shipped template's name, or the path of a folder. */
  readonly template?: string;
  readonly permissions?: GivenPermissions;
  readonly license?: string;
  readonly author?: string;
  /** Further manifests to write, beside the contract. */
  readonly also?: readonly AnyFormatName[];
  /** The one whose commands the README shows. npm unless given. */
  readonly packageManager?: PackageManager;
  /** The formats in use. Ours unless given. */
  readonly engine?: AnyEngine;
}

export interface WriteOptions {
  readonly dir: string;
  /** Writes into a folder that is not empty. Files of the same name are replaced, and no other is touched. */
  readonly force?: boolean;
  /** Writes nothing. */
  readonly dryRun?: boolean;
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
