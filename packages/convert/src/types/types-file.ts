import { capabilityIds, normalized, type Skill } from "@skillshift/core/internal";
import { unlessRefused } from "../files/failure.js";
import { readText } from "../files/read.js";
import { BANNER, typesFor } from "./generate.js";

/** The TypeScript types of a skill of any format. */
export function generateTypes(skill: Skill): Promise<string> {
  const ids = capabilityIds(skill);
  return typesFor(
    skill.capabilities.map(({ summary, inputs, outputs }, i) => ({ id: ids[i] ?? "", summary, inputs, outputs })),
  );
}

/** True for a file of generated types, which holds nothing of the user's. */
export function isGeneratedFile(path: string): boolean {
  return unlessRefused(() => normalized(readText(path)).startsWith(BANNER)) ?? false;
}
