import type { ContractCapability, SkillpactContract, TestCase } from "@skillshift/schemas";
import type { SchemaError } from "@skillshift/schemas/validators";
import { EFFECTS } from "../../model/permissions.js";
import { asData, asList, type Data } from "../../syntax/json.js";
import { below, parentOf } from "../../syntax/pointer.js";
import type { ContractVersion } from "./versions.js";

/** The parts of a contract that have the right shape. A schema error in one does not hide the findings in the others. */
export interface SoundParts {
  readonly version: ContractVersion;
  readonly isTool: boolean;
  readonly permissions: Partial<SkillpactContract["permissions"]>;
  readonly capabilities: readonly (readonly [at: string, capability: ContractCapability])[];
  readonly cases: readonly (readonly [at: string, test: TestCase])[];
  /** Undefined when they are there but broken. */
  readonly requirements: SkillpactContract["requirements"];
  /** No capability or test had to be left out, so it is safe to say that something is unused. */
  readonly isWhole: boolean;
}

/** Sorts out the parts that the schema's `errors` leave safe to read as their types. */
export function soundParts(contract: Data, version: ContractVersion, errors: readonly SchemaError[]): SoundParts {
  const broken = new Set<string>();
  for (const { keyword, instancePath, params } of errors) {
    if (keyword !== "type" && (keyword !== "required" || params.missingProperty === "scope")) continue;
    for (let at = instancePath; at; at = parentOf(at)) broken.add(at);
  }
  const soundItems = <T>(list: unknown, base: string) =>
    asList(list)
      .map((item, i) => [below(base, i), item as T] as const)
      .filter(([at]) => !broken.has(at));
  const effects = EFFECTS.filter((effect) => !broken.has(`/permissions/${effect}`));
  return {
    version,
    isTool: contract.kind !== "instructions",
    permissions: Object.fromEntries(effects.map((effect) => [effect, asData(contract.permissions)?.[effect]])),
    capabilities: soundItems<ContractCapability>(contract.capabilities, "/capabilities"),
    cases: soundItems<TestCase>(asData(contract.tests)?.cases, "/tests/cases"),
    requirements: broken.has("/requirements") ? undefined : (contract.requirements ?? {}),
    isWhole: !broken.has("/capabilities") && !broken.has("/tests") && Array.isArray(contract.capabilities),
  };
}
