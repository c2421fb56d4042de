import type { SkillpactContract } from "@skillshift/schemas";
import { EFFECTS } from "../../model/permissions.js";
import { isData } from "../../syntax/json.js";
import type { Format } from "../kit/format.js";
import { carry } from "./carry.js";
import { check } from "./check.js";
import { read } from "./read.js";
import { write } from "./write.js";

const SETS = [
  "/capabilities/*/effects",
  "/x/import/uncertain",
  ...EFFECTS.flatMap((effect) => [`/permissions/${effect}/scope`, `/capabilities/*/effect_scopes/${effect}`]),
];

export const skillpact: Format<"skillpact", SkillpactContract> = {
  name: "skillpact",
  label: "a contract",
  fileName: "skill.contract.json",
  companion: "skill-md",
  deniesByDefault: true,
  permissionAt: (effect) => ({ target: `/permissions/${effect}`, answer: `/permissions/${effect}/level` }),
  arrays: { "/capabilities": { key: "id" }, ...Object.fromEntries(SETS.map((pattern) => [pattern, "set"])) },
  exempt: ["/$schema", "/contract_version"],
  carry,
  detect: (data, syntax) =>
    syntax !== "markdown" && ("contract_version" in data || (isData(data.skill) && "capabilities" in data)),
  check,
  read,
  write,
  present: (data) => data as unknown as SkillpactContract,
};
