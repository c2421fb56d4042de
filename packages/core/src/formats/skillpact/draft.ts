// The lists in which a tool that drafted a contract names what it was not sure of (specification §14).
import type { Effect } from "../../model/permissions.js";
import { asData, asList, asTexts, type Data, own, unlessEmpty } from "../../syntax/json.js";
import { isWithin, parentOf, valueAt, withValue } from "../../syntax/pointer.js";

export const UNCERTAIN = ["/x/init/uncertain", "/x/import/uncertain"];

/** True when a list names the permission, or holds something that is no pointer and so may mean anything. */
function isListed(contract: Data, effect: Effect): boolean {
  if (contract.x === undefined) return false;
  const at = `/permissions/${effect}`;
  return UNCERTAIN.flatMap((list) => valueAt(contract, list) || []).some((entry) => {
    if (typeof entry !== "string" || !entry.startsWith("/")) return true;
    return (
      isWithin(at, entry) || isWithin(entry, at) || /^\/capabilities(\/\d+(\/(conditional_)?effect.*)?)?$/.test(entry)
    );
  });
}

/** True when the contract marks a permission as one that nobody has confirmed. */
export function isGuessed(contract: Data, effect: Effect): boolean {
  const scope = asTexts(own(own(contract.permissions, effect), "scope")) ?? [];
  return isListed(contract, effect) || scope.some((entry) => entry.includes("TODO("));
}

/** The contract without these permissions in its lists, or without the lists. What held nothing else goes too. */
export function withoutGuesses(contract: Data, effects?: readonly Effect[]): Data {
  const isSettled = (entry: unknown) => effects?.some((effect) => isWithin(String(entry), `/permissions/${effect}`));
  let data = contract;
  for (const list of UNCERTAIN) {
    const entries = valueAt(data, list);
    if (entries === undefined || (effects && !asList(entries).some(isSettled))) continue;
    const rest = effects ? asList(entries).filter((entry) => !isSettled(entry)) : [];
    data = withValue(data, list, unlessEmpty(rest));
    for (const holder of [parentOf(list), "/x"])
      data = withValue(data, holder, unlessEmpty(asData(valueAt(data, holder))));
  }
  return data;
}
