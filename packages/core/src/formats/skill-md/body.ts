import { type Capability, partOf, type Skill } from "../../model/skill.js";
import { asData, asList, asText, type Data } from "../../syntax/json.js";
import { below } from "../../syntax/pointer.js";
import { changed, type Draft } from "../kit/draft.js";
import { commandBlock, jsonBlock, prose } from "./markdown.js";

const SHOWN_KEYWORDS = ["type", "enum", "default", "description"];

function describeProperty(name: string, property: Data, isRequired: boolean): string {
  const facts = [
    [property.type ?? []].flat().filter(asText).join(" or "),
    isRequired ? "required" : "optional",
    Array.isArray(property.enum) && `one of ${property.enum.map((value) => JSON.stringify(value)).join(", ")}`,
    property.default !== undefined && `default ${JSON.stringify(property.default)}`,
  ];
  const description = prose(asText(property.description) ?? "");
  return `- **${prose(name)}** (${prose(facts.filter(Boolean).join(", "))})${description && `: ${description}`}`;
}

/** A list of a schema's properties, and the pointers of what it shows. */
export function describeSchema(title: string, schema: Data | undefined): { text: string[]; shown: string[] } {
  const properties = Object.entries(asData(schema?.properties) ?? {});
  if (properties.length === 0) return { text: [], shown: [] };
  const required = new Set(asList(schema?.required));
  const lines = properties.map(([name, property]) =>
    describeProperty(name, asData(property) ?? {}, required.has(name)),
  );
  const shown = properties.flatMap(([name]) => SHOWN_KEYWORDS.map((keyword) => below("/properties", name, keyword)));
  return { text: [title, lines.join("\n")], shown: ["/required", ...shown] };
}

function describeCall({ command, tool }: Capability, name: string): string[] {
  const usesFolder = command?.some((argument) => argument.includes("$SKILL_DIR"));
  const ways = [
    ...(command
      ? [
          `Run this command${usesFolder ? ", where `$SKILL_DIR` is the folder of this file" : ""}:`,
          commandBlock(command),
        ]
      : []),
    ...(tool === undefined ? [] : [`${command ? "Or call" : "Call"} the MCP tool **${prose(tool)}**.`]),
  ];
  return ways.length > 0
    ? ways
    : [`Call **${name}** through the host that runs this skill, with its input as one JSON object.`];
}

function describeCapability(skill: Skill, capability: Capability, name: string, draft: Draft): string[] {
  const { id, summary, destructive, examples = [] } = capability;
  const inputs = describeSchema("Input:", capability.inputs);
  const outputs = describeSchema("Output:", capability.outputs);
  const shown = ["/id", "/summary", "/command", "/tool", "/examples", ...(destructive ? ["/destructive"] : [])];
  for (const part of [
    ...shown,
    ...inputs.shown.map((at) => `/inputs${at}`),
    ...outputs.shown.map((at) => `/outputs${at}`),
  ]) {
    changed(draft, partOf(capability) + part, "described in the body, as prose that no host checks");
  }
  return [
    `## ${id === undefined ? "How to use it" : prose(id)}`,
    ...(summary && (skill.capabilities.length > 1 || skill.description) ? [prose(summary)] : []),
    ...(destructive ? ["This can destroy data. Ask the user first."] : []),
    ...(skill.kind === "tool" || capability.command || capability.tool
      ? describeCall(capability, prose(id ?? name))
      : ["Follow the description above."]),
    ...inputs.text,
    ...outputs.text,
    ...examples.flatMap(({ input, output }) => [
      "For example, the input",
      jsonBlock(input),
      "gives",
      jsonBlock(output),
    ]),
  ];
}

/** A body that tells an agent what the skill does, how to call it, what it takes and what it gives. */
export function composeBody(skill: Skill, name: string, description: string, draft: Draft): string {
  const sections = skill.capabilities.flatMap((capability) => describeCapability(skill, capability, name, draft));
  return `\n${[`# ${name}`, prose(description), ...sections].join("\n\n")}\n`;
}
