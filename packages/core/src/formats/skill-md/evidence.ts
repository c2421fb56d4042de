// SKILL.md declares no permissions. `allowed-tools` shows some of what a skill needs.

import { byEffect, type Effect, type Permission, type Permissions, UNKNOWN } from "../../model/permissions.js";
import { hasTraversal } from "../../model/scope.js";
import { asText, asTexts, unique } from "../../syntax/json.js";

export const TOOLS: Readonly<Partial<Record<Effect, readonly string[]>>> = {
  read: ["Read", "Grep", "Glob", "LS", "NotebookRead"],
  write: ["Write", "Edit", "MultiEdit", "NotebookEdit"],
  network: ["WebFetch", "WebSearch"],
  exec: ["Bash", "PowerShell", "shell"],
};

/** The entries of `allowed-tools`, from a list, a comma string or a space string. */
export function entriesOf(allowedTools: unknown): { tool: string; specifier?: string }[] {
  const text = asTexts(allowedTools)?.join(",") ?? asText(allowedTools) ?? "";
  // A specifier may hold spaces, commas and one level of parentheses.
  const entries = text.matchAll(/([^\s,()]+)(?:\(((?:[^()]|\([^()]*\)){0,1000})\))?/g);
  return [...entries].map(([, tool = "", specifier]) => ({ tool, specifier: specifier?.trim() }));
}

/** A specifier as a scope entry. Undefined where it sets no limit that a scope can express. */
function scopeEntry(effect: Effect, specifier = ""): string | undefined {
  if (effect === "network") return /^domain:([\w*.-]+)$/.exec(specifier)?.[1];
  if (effect === "exec") return /^([\w./-]+)(?::\*$|\s|$)/.exec(specifier)?.[1];
  const path = specifier.startsWith("//") ? specifier.slice(1) : `$WORKDIR/${specifier.replace(/^\.?\//, "")}`;
  return hasTraversal(path) || /^~|[$[{!]/.test(specifier) ? undefined : path;
}

const ALL_UNKNOWN = byEffect(() => UNKNOWN);

/** The least permissions that the evidence supports. All six are guesses. */
export function permissionsFrom(allowedTools: unknown): Permissions {
  if (allowedTools === undefined) return ALL_UNKNOWN;
  const entries = entriesOf(allowedTools);
  return byEffect((effect): Permission => {
    const uses = entries.filter(({ tool }) => TOOLS[effect]?.includes(tool));
    const scope = uses.map(({ specifier }) => scopeEntry(effect, specifier));
    if (scope.length === 0) return UNKNOWN;
    if (!scope.every((entry) => entry !== undefined)) return { level: "any", guessed: true };
    return { level: "scoped", scope: unique(scope), guessed: true };
  });
}
