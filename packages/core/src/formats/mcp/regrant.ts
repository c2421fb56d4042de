import type { Skill } from "../../model/skill.js";
import { asData, asList, type Data, own } from "../../syntax/json.js";

/** The hint that says an effect is gone, and the other effects that it speaks for too. */
const WITHOUT = [
  { effect: "write", also: ["send", "spend"], hint: { readOnlyHint: true } },
  { effect: "network", also: ["send", "spend"], hint: { openWorldHint: false } },
] as const;

/** The writer gives no reassuring hint on a guess. An effect that a person has taken from the skill is none. */
export function regrant(restored: Data, _original: Data, { permissions }: Skill): Data {
  const removed = WITHOUT.filter(({ effect, also }) => {
    const { level, guessed } = permissions[effect];
    return level === "none" && !guessed && also.every((other) => permissions[other].level === "none");
  });
  if (removed.length === 0) return restored;
  const hints = Object.assign({}, ...removed.map(({ hint }) => hint));
  const tools = asList(restored.tools).map((tool) => {
    return { ...asData(tool), annotations: { ...asData(own(tool, "annotations")), ...hints } };
  });
  return { ...restored, tools };
}
