import { derivedHints } from "../../model/hints.js";
import { type Capability, partOf, type Skill } from "../../model/skill.js";
import { joinExamples } from "../../schema/examples.js";
import { moveSchema } from "../../schema/refs.js";
import { asData, asTexts, compact, type Data, isData } from "../../syntax/json.js";
import { changed, type Draft } from "../kit/draft.js";
import { anyObject, likelyName } from "../kit/fallbacks.js";
import { MAX_NAME, TOOL_NAME } from "./check.js";

const allowsObjects = ({ type = "object" }: Data) => [type].flat().includes("object");

/** Clients want `type: "object"` at the root, and an object for each property. */
function asRootSchema(schema: Data): Data {
  const asObject = (property: unknown) => (isData(property) ? property : property === false ? { not: {} } : {});
  const properties = asData(schema.properties);
  return compact({
    ...schema,
    type: "object",
    properties:
      properties && Object.fromEntries(Object.entries(properties).map(([name, item]) => [name, asObject(item)])),
    required: asTexts(schema.required),
  });
}

function writeInputs(capability: Capability, inputs: Data, draft: Draft): Data {
  if (allowsObjects(inputs)) return asRootSchema(inputs);
  changed(draft, partOf(capability, "inputs"), 'moved into the property "input", as a tool takes an object');
  return { type: "object", required: ["input"], properties: { input: moveSchema(inputs, "", "/properties/input") } };
}

function writeName(skill: Skill, capability: Capability, taken: Set<string>, draft: Draft): string {
  const { tool = "", id } = capability;
  if (id === undefined) changed(draft, "/name", "used as the tool's name");
  const base = TOOL_NAME.test(tool) && !taken.has(tool) ? tool : (id ?? likelyName(skill)).slice(0, MAX_NAME);
  let name = base;
  for (let count = 2; taken.has(name); count++) name = `${base.slice(0, MAX_NAME - 10)}-${count}`;
  taken.add(name);
  return name;
}

/** Writes a `tools/list` result with one tool for each capability. */
export function write(skill: Skill, draft: Draft): Data {
  const taken = new Set<string>();
  const tools = skill.capabilities.map((capability, i) => {
    const { inputs, outputs } = joinExamples(capability);
    return compact({
      name: writeName(skill, capability, taken, draft),
      title: capability.title,
      description: capability.summary ?? (skill.capabilities.length === 1 ? skill.description : undefined),
      inputSchema: inputs ? writeInputs(capability, inputs, draft) : anyObject(draft, `/tools/${i}/inputSchema`),
      outputSchema: outputs && allowsObjects(outputs) ? asRootSchema(outputs) : undefined,
      annotations: { ...derivedHints(skill, capability), ...capability.hints },
    });
  });
  return { tools };
}
