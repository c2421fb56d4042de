// A contract has no description of its own: that lives in the SKILL.md which goes with it.

import { formatNamed } from "../formats/index.js";
import { newDraft } from "../formats/kit/format.js";
import { findingsOf, hasErrors } from "../messages/finding.js";
import type { Skill } from "../model/skill.js";
import { identify } from "../read/identify.js";
import { type Opened, open, openData } from "../read/opened.js";

/** What becomes of the companion: the caller gets it, writes it, has no use for it, or has one there already. */
export type CompanionFate = "returned" | "written" | "unused" | { readonly existing: string };

function openExisting(from: string, text: string): Opened | undefined {
  try {
    return open(identify(text, { from }));
  } catch (thrown) {
    findingsOf(thrown);
    return undefined;
  }
}

/** The companion of an output: the one that is there, else the source's own if it fits, else one composed for it. */
export function companionFor(output: Opened, source: Opened, skill: Skill, fate: CompanionFate): Opened | undefined {
  if (output.format.companion === undefined) return undefined;
  const format = formatNamed(output.format.companion);
  if (typeof fate === "object") return openExisting(format.name, fate.existing);
  const { name, version } = output.skill;
  const own = source.format === format ? source : source.companion;
  const fits =
    own &&
    own.data.name === name &&
    own.skill.description === skill.description &&
    own.skill.instructions === skill.instructions;
  if (fits && !hasErrors(format.check(own.data)) && !own.findings.some(({ code }) => code === "YAML_UNQUOTED"))
    return own;
  return openData(format, format.write({ ...skill, name, version: skill.version && version }, newDraft()));
}
