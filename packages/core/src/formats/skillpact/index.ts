import type { SkillpactContract } from "@skillshift/schemas";
import { EFFECTS } from "../../model/permissions.js";
import { isData } from "../../syntax/json.js";
import type { Format } from "../kit/format.js";
import { carry } from "./carry.js";
import { check } from "./check.js";
import { withoutGuesses } from "./draft.js";
import { checkIntegrity } from "./integrity/check-files.js";
import { CONTRACT_FILE } from "./integrity/coverage.js";
import { policyDocument } from "./policy/check.js";
import { read } from "./read.js";
import { samples } from "./samples.js";
import { skillMdOfContract } from "./skill-md.js";
import { terms } from "./terms.js";
import { write } from "./write.js";

const SETS = [
  "/capabilities/*/effects",
  "/x/import/uncertain",
  ...EFFECTS.flatMap((effect) => [`/permissions/${effect}/scope`, `/capabilities/*/effect_scopes/${effect}`]),
];

export const skillpact: Format<"skillpact", SkillpactContract> = {
  name: "skillpact",
  label: "a contract",
  fileName: CONTRACT_FILE,
  suffixes: [".contract.json"],
  syntax: "json",
  includes: [skillMdOfContract],
  needsOwnFolder: true,
  telltaleKey: "contract_version",
  otherDocuments: [policyDocument],
  codeIfMissing: "CONTRACT_MISSING",
  codeIfNotJson: "CONTRACT_JSON",
  listsRequirements: true,
  seals: ["/integrity"],
  withoutGuesses,
  deniesByDefault: true,
  permissionAt: (effect) => ({ target: `/permissions/${effect}`, answer: `/permissions/${effect}/level` }),
  arrays: {
    "/capabilities": { key: "id" },
    "/tests/cases": { key: "id" },
    ...Object.fromEntries(SETS.map((pattern) => [pattern, "set"])),
  },
  exempt: ["/$schema", "/contract_version"],
  carry,
  detect: (data) => "contract_version" in data || (isData(data.skill) && "capabilities" in data),
  check,
  checkFolder: checkIntegrity,
  samples,
  read,
  terms,
  write,
};
