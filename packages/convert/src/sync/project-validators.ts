// Takes the place of @skillshift/schemas/validators in a project's script. Those are large, and the project has ajv.
import { readFileSync } from "node:fs";
import { ajv } from "./project-metaschema.js";

const text = readFileSync(new URL("contract.schema.json", import.meta.url), "utf8");
// An error message explains a pattern by its description, for which the `$comment` beside it has a short phrase.
const schema = JSON.parse(text, (_key, node) =>
  typeof node?.pattern === "string" ? { ...node, description: node.$comment } : node,
);

export const isSkillpactContract = ajv.compile(schema);
export const contractVersions = schema.properties.contract_version.enum;
