// Generated options of a conversion, for the laws that must hold whatever a user asks for.
import fc from "fast-check";
import { convert, SkillError } from "../src/index.js";
import { few, oneOf } from "./parts.js";

export const EFFECTS = ["read", "write", "network", "exec", "spend", "send"];

const SCOPE = { read: "$INPUT", write: "$OUTPUT", network: "h.example.net", exec: "jq", spend: "ads", send: "sms" };

/** Answers for one or two effects. */
export const answers = few(oneOf(...EFFECTS), 1).chain((effects) =>
  fc.record(Object.fromEntries(effects.slice(0, 2).map((effect) => [effect, oneOf("any", "none", [SCOPE[effect]])]))),
);

/** By format, a value to set that says nothing of permissions, with its place. */
export const HARMLESS = {
  skillpact: "skill.license",
  v1: "description",
  aisa: "name",
  mcp: "tools.0.description",
  "skill-md": "description",
};

/** By format, values to set that do. */
export const GRANTS = {
  skillpact: [{ "permissions.network": { level: "any" } }, { "permissions.spend": { level: "none" } }],
  v1: [{ permissions: [] }, { permissions: ["fs.write", "net.http"] }],
  aisa: [{ operations: [{ operation_id: "look", connector: "crm", mode: "read" }], writes: false }],
  mcp: [{ "tools.0.annotations.readOnlyHint": true }, { "tools.0.annotations.openWorldHint": true }],
  "skill-md": [{ "allowed-tools": "Read" }, { "allowed-tools": "Write WebFetch" }],
};

/** The ids that `capability` takes for a document. */
export const capabilityIds = (document, from) =>
  convert(document, { from, to: "skillpact" }).document.capabilities.map(({ id }) => id);

/** The conversion, or undefined where a value that is set does not suit the generated document. */
export function unlessBadSet(document, options) {
  try {
    return convert(document, options);
  } catch (error) {
    if (error instanceof SkillError && error.findings.every(({ code }) => code === "BAD_SET")) return undefined;
    throw error;
  }
}
