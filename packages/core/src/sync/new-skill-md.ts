// The parts of a new project's SKILL.md, such that `skill sync` finds nothing to change.
import type { ContractCapability, SkillpactContract } from "@skillshift/schemas";
import { composeSection, needsSection } from "../formats/skill-md/body.js";
import { inertJson } from "../formats/skill-md/markdown.js";
import { findSection, withSection } from "../formats/skill-md/section.js";
import { describeSchema } from "../formats/skill-md/shapes.js";
import { describedBy } from "../formats/skillpact/section.js";
import { sampleOf } from "../schema/sample.js";
import { printMarkdown } from "../syntax/frontmatter.js";
import type { Data } from "../syntax/json.js";
import { withIdentity } from "./frontmatter.js";

function describeCapability({ id, summary, entry, inputs, outputs }: ContractCapability) {
  const command = (entry?.cli ?? []).map((argument) => argument.replace("$SKILL_DIR/", ""));
  return {
    id,
    summary,
    usage: [...command, `'${inertJson(sampleOf(inputs))}'`].join(" "),
    reference: [...describeSchema("Input", inputs).text, ...describeSchema("Output", outputs).text],
  };
}

/** The given instructions, and the generated section unless it has its place among them already. */
function bodyFor(contract: Data, given: string) {
  const skill = describedBy(contract);
  const section = composeSection(skill).text;
  const instructions = given.trim();
  if (findSection(instructions)) return { instructions: withSection(instructions, section), section: "" };
  return { instructions, section: needsSection(skill) ? section : "" };
}

/** The frontmatter and the body as text, and each capability's usage for a template that lays them out itself. */
export function skillMdParts(contract: SkillpactContract, frontmatter: Data, instructions = "") {
  const data = contract as unknown as Data;
  return {
    frontmatter: withIdentity(printMarkdown(frontmatter), data),
    ...bodyFor(data, instructions),
    capabilities: contract.capabilities.map(describeCapability),
  };
}
