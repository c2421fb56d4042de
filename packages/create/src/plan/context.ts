// What a template can use.

import { describeSchema, printJson, printMarkdown } from "@skillshift/core/internal";
import { compact } from "@skillshift/core/kit";
import type { ContractCapability, SkillpactContract } from "@skillshift/schemas";
import type { Imported } from "./imported.js";
import { sampleOf } from "./sample.js";
import type { TemplateSettings } from "./templates.js";

/** JSON in single quotes, with nothing in it that a shell, or a host that expands Markdown, would act on. */
function shellJson(value: unknown): string {
  return `'${printJson(value, 0).replace(/['`$@!]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`)}'`;
}

function describeCapability({ id, summary, entry, inputs, outputs }: ContractCapability, functionName: string) {
  const command = (entry?.cli ?? []).map((argument) => argument.replace("$SKILL_DIR/", ""));
  return {
    id,
    summary,
    functionName,
    usage: [...command, shellJson(sampleOf(inputs))].join(" "),
    reference: [...describeSchema("Input:", inputs).text, ...describeSchema("Output:", outputs).text],
  };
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
  const identifiers = contract.capabilities.map(({ id }) => `handle_${id.replace(/\W/g, "_")}`);
  const frontmatter = { ...imported?.frontmatter, ...compact({ name, description, license }) };
  return {
    name,
    description,
    version,
    license: license ?? "",
    author: authors?.join(", ") ?? "",
    contract,
    frontmatter: printMarkdown(frontmatter),
    instructions: imported?.instructions?.trim() ?? "",
    capabilities: contract.capabilities.map((capability, i) => {
      const identifier = identifiers[i] ?? "";
      return describeCapability(capability, identifiers.indexOf(identifier) === i ? identifier : `${identifier}_${i}`);
    }),
    isImported: imported !== undefined,
    also: also.join(),
    mcp,
  };
}
