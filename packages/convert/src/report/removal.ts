import { counted } from "@skillshift/core/kit";
import type { UninstallOutput } from "@skillshift/schemas";
import { findingLines } from "./findings.js";
import { type Channel, safe } from "./terminal.js";

/** What became of one copy that was to be uninstalled or pruned. */
export function removalLines(result: Omit<UninstallOutput, "name">, source: string, out: Channel): string[] {
  const { ok, path, removed, findings } = result;
  const outcome = ok
    ? `Removed: ${safe(path ?? "")} (${counted(removed.length, "file")})`
    : `Not removed: ${safe(path ?? "")}`;
  return [...findingLines(findings, source, out), ...(path === undefined ? [] : [outcome])];
}
