import { coverage, hostCoverage } from "@skillshift/core/internal";
import type { FormatsOutput, HostsOutput } from "@skillshift/schemas";
import { type EngineOption, engineOf } from "./batch.js";

/** For each feature of a host, such as manual-only, which hosts have it. */
export function compareHosts(): HostsOutput[] {
  return hostCoverage();
}

/** For each part of a skill, how much of it each format holds. */
export function compareFormats(options: EngineOption = {}): FormatsOutput[] {
  return coverage(engineOf(options).formats);
}
