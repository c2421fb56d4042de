// The parts of skill.contract.json that the program uses. The build puts them into it.
import manifest from "../../skill.contract.json" with { type: "json" };
import type { Capabilities } from "../types.js";

export interface Capability {
  id: keyof Capabilities;
  summary: string;
  entry?: { mcp_tool?: string };
  effects: string[];
  conditional_effects?: { effect: string }[];
  destructive?: boolean;
  idempotent?: boolean;
  dry_run?: { supported?: boolean; flag?: string; effects?: string[] };
  inputs?: Record<string, unknown>;
  outputs?: Record<string, unknown>;
  mcp_annotations?: Record<string, boolean>;
}

export const contract = manifest as { skill: { name: string; version: string }; capabilities: Capability[] };

/** The argument that asks this capability for a dry run, if it offers one. */
export function dryRunFlag({ dry_run }: Capability): string | undefined {
  if (dry_run?.supported === false) return undefined;
  return dry_run?.flag ?? (dry_run?.supported ? "--dry-run" : undefined);
}
