import { type Finding, warn } from "../../messages/finding.js";
import type { Capability } from "../../model/skill.js";

/** The description that create-skill gives a project with the sample capability. */
const SAMPLE =
  "Counts the words of a text and lists the most frequent. Use when asked how long a text is, or which words it repeats.";

/** A warning where a SKILL.md still describes the sample, and the skill does something else. */
export function checkSampleDescription(description: unknown, capabilities: readonly Capability[]): Finding[] {
  if (description !== SAMPLE || capabilities.every(({ summary = "" }) => SAMPLE.startsWith(summary))) return [];
  const message = "the description is still that of the sample, which counts words, and agents choose a skill by it";
  const hint = "after `description:` in SKILL.md, say what this skill does and when to use it";
  return [warn("SAMPLE_DESCRIPTION", message, "/description", hint)];
}
