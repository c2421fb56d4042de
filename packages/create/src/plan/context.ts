// What a template can use.

import { withIdentity, withMarkers } from "@skillshift/convert/internal";
import {
  composeSection,
  describedBy,
  describeSchema,
  findSection,
  inertJson,
  needsSection,
  printMarkdown,
  sampleOf,
  withSection,
} from "@skillshift/core/internal";
import { compact, type Data } from "@skillshift/core/kit";
import type { ContractCapability, SkillpactContract } from "@skillshift/schemas";
import type { Imported } from "./imported.js";
import type { TemplateSettings } from "./templates.js";

function describeCapability({ id, summary, entry, inputs, outputs }: ContractCapability, functionName: string) {
  const command = (entry?.cli ?? []).map((argument) => argument.replace("$SKILL_DIR/", ""));
  return {
    id,
    summary,
    functionName,
    usage: [...command, `'${inertJson(sampleOf(inputs))}'`].join(" "),
    reference: [...describeSchema("Input", inputs).text, ...describeSchema("Output", outputs).text],
  };
}

/** The imported instructions, and the generated section unless it has its place among them already. */
function bodyFor(contract: Data, imported = "") {
  const skill = describedBy(contract);
  const section = composeSection(skill).text;
  const instructions = withMarkers(imported).trim();
  if (findSection(instructions)) return { instructions: withSection(instructions, section), section: "" };
  return { instructions, section: needsSection(skill) ? section : "" };
}

/** The values that a template is rendered with. */
export function contextFor(
  contract: SkillpactContract,
  description: string,
  { mcp = false }: TemplateSettings,
  imported?: Imported,
  also: readonly string[] = [],
) {
  const { name, version, license, authors } = contract.skill;
  const data = contract as unknown as Data;
  const identifiers = contract.capabilities.map(({ id }) => `handle_${id.replace(/\W/g, "_")}`);
  const frontmatter = { ...imported?.frontmatter, ...compact({ name, description, license }) };
  return {
    name,
    description,
    version,
    license: license ?? "",
    author: authors?.join(", ") ?? "",
    contract,
    frontmatter: withIdentity(printMarkdown(frontmatter), data),
    ...bodyFor(data, imported?.instructions),
    capabilities: contract.capabilities.map((capability, i) => {
      const identifier = identifiers[i] ?? "";
      return describeCapability(capability, identifiers.indexOf(identifier) === i ? identifier : `${identifier}_${i}`);
    }),
    isImported: imported !== undefined,
    also: also.join(),
    mcp,
  };
}
