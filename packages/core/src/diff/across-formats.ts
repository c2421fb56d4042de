// Two formats are compared on what both can express.
import { coverage } from "../convert/coverage.js";
import { newDraft } from "../formats/kit/draft.js";
import type { Format } from "../formats/kit/format.js";
import { guessedEffects } from "../model/permissions.js";
import type { Skill } from "../model/skill.js";
import type { Source } from "../read/source.js";
import { statesInvocation } from "./invocation.js";

function through(format: Format, skill: Skill): Skill {
  // Instructions state little by themselves. Their skill is worked out from the scripts, and is compared as it is.
  if (format.recordEvidence) return skill;
  return format.read(format.write(skill, newDraft(guessedEffects(skill.permissions)))).skill;
}

/** The skill as it is after a trip through both formats. */
export function inCommonTerms(skill: Skill, formats: readonly [Format, Format]): Skill {
  return through(formats[1], through(formats[0], skill));
}

/** The parts that one of the two sides expresses more of than the other. */
export function notCompared(before: Source, after: Source): string[] {
  const isHeld = (holding = "no") => holding === "yes" || holding.startsWith("in ");
  const rows = before.format === after.format ? [] : coverage([before.format, after.format]);
  const differing = rows.filter(({ part, formats }) => {
    const [old, next] = Object.values(formats);
    return part !== "name" && part !== "version" && old !== next && !(isHeld(old) && isHeld(next));
  });
  return [
    ...differing.map(({ part }) => part),
    ...(hasRequirements(before) !== hasRequirements(after) ? ["requirements"] : []),
    ...(statesInvocation(before) !== statesInvocation(after) ? ["invocation"] : []),
    ...(!before.main.folder !== !after.main.folder ? ["scripts"] : []),
  ];
}

/** True for a source that lists its requirements, or whose scripts show them. */
export function hasRequirements({ format }: Source): boolean {
  return format.listsRequirements === true || format.recordEvidence !== undefined;
}
