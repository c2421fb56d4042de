// A TypeScript project's script holds these checks too, so they leave out the rules that change nothing generated.
import { isSkillpactContract } from "@skillshift/schemas/validators";
import type { Finding, FindingCode } from "../../messages/finding.js";
import type { Folder } from "../../model/folder.js";
import type { Data } from "../../syntax/json.js";
import { schemaFindings } from "../../syntax/schema-errors.js";
import { checkCapabilities } from "./check-capabilities.js";
import { checkEffects } from "./check-permissions.js";
import { soundParts } from "./sound-parts.js";
import { isVersion, LATEST, unsupportedVersion } from "./versions.js";

const FATAL: readonly FindingCode[] = ["BAD_SUBSCHEMA", "DANGLING_REF", "DUP_CAPABILITY", "ENTRY_WRONG"];

/** The errors with which whatever is generated from a contract would be wrong too. */
export function syncFaults(contract: Data, folder: Pick<Folder, "has">): Finding[] {
  const { contract_version: version = LATEST } = contract;
  if (!isVersion(version)) return [unsupportedVersion(version)];
  const schema = schemaFindings(isSkillpactContract, contract);
  const parts = soundParts(contract, version, isSkillpactContract.errors ?? []);
  const faults = [
    ...schema,
    ...parts.capabilities.flatMap(([at, capability]) => [...checkEffects(parts, at, capability)]),
    ...[...checkCapabilities(parts, folder)].filter(({ code }) => FATAL.includes(code)),
  ];
  return faults.map((fault) => ({ ...fault, level: "error" }));
}
