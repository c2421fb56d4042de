import type { Effect, Permission } from "../../model/permissions.js";
import type { Skill } from "../../model/skill.js";
import { asData, asList, type Data, own } from "../../syntax/json.js";

/** The hint that says an effect is gone. Each speaks for `send` and `spend` too. */
const WITHOUT = [
  { effect: "write", hint: { readOnlyHint: true } },
  { effect: "network", hint: { openWorldHint: false } },
] as const;

const isRuledOut = ({ level, guessed }: Permission) => level === "none" && !guessed;

/** A tool list only guesses at `send` and `spend`, so a reassuring hint needs the visible document's word on them. */
export function regrant(restored: Data, _original: Data, { permissions }: Skill, visible: Skill): Data {
  const isKnownAbsent = (effect: Effect) =>
    permissions[effect].level === "none" && isRuledOut(visible.permissions[effect]);
  if (!isKnownAbsent("send") || !isKnownAbsent("spend")) return restored;
  const removed = WITHOUT.filter(({ effect }) => isRuledOut(permissions[effect]));
  if (removed.length === 0) return restored;
  const hints = Object.assign({}, ...removed.map(({ hint }) => hint));
  const tools = asList(restored.tools).map((tool) => {
    return { ...asData(tool), annotations: { ...asData(own(tool, "annotations")), ...hints } };
  });
  return { ...restored, tools };
}
