import type { SkillpactContract } from "@skillshift/schemas";
import { contractVersions } from "@skillshift/schemas/validators";
import { error, type Finding } from "../../messages/finding.js";
import { quote } from "../../messages/wording.js";

export type ContractVersion = SkillpactContract["contract_version"];

/** Oldest first, from the schema. */
export const VERSIONS: readonly ContractVersion[] = contractVersions;
export const LATEST = VERSIONS.at(-1) as ContractVersion;

export function isVersion(value: unknown): value is ContractVersion {
  return VERSIONS.includes(value as ContractVersion);
}

/** True when `version` is `since` or newer. */
export function isAtLeast(version: ContractVersion, since: ContractVersion): boolean {
  return VERSIONS.indexOf(version) >= VERSIONS.indexOf(since);
}

/** The finding as an error from the version `since` on, and as a warning before. */
export function errorFrom(since: ContractVersion, version: ContractVersion, finding: Finding): Finding {
  return { ...finding, level: isAtLeast(version, since) ? "error" : "warn" };
}

export function schemaUrl(version: ContractVersion): string {
  return `https://kajisho5.github.io/skillpact/schema/v${version}.json`;
}

export function unsupportedVersion(value: unknown): Finding {
  const message = `contract_version ${value === undefined ? "is missing" : `${quote(value)} is unknown`}; this release reads "${VERSIONS[0]}" to "${LATEST}"`;
  const hint = typeof value === "number" ? "put it in quotes" : undefined;
  return error("CONTRACT_VERSION_UNSUPPORTED", message, "/contract_version", hint);
}
