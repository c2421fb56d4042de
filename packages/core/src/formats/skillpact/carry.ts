import { quote } from "../../messages/wording.js";
import { asData, asList, asTexts, type Data, own } from "../../syntax/json.js";
import { below, valueAt, withValue } from "../../syntax/pointer.js";
import type { CarryRules } from "../kit/format.js";

/** Every place where a contract holds a command, with `*` for each key or index. */
const COMMANDS = [
  ["capabilities", "*", "entry", "cli"],
  ["skill", "native_contract", "cli"],
  ["requirements", "*", "*", "check"],
  ["requirements", "*", "*", "features_check", "*"],
  ["tests", "setup", "*"],
  ["tests", "cases", "*", "run"],
];

function expand(value: unknown, [key, ...rest]: readonly string[], at: string): string[] {
  if (value === undefined || value === null) return [];
  if (key === undefined) return [at];
  return (key === "*" ? Object.keys(value) : [key]).flatMap((name) => expand(own(value, name), rest, below(at, name)));
}

/** The pointers of every command in a contract. */
export function commandPointers(contract: Data): string[] {
  return COMMANDS.flatMap((keys) => expand(contract, keys, ""));
}

function settle(contract: Data): { data: Data; removed: string[] } {
  const removed: string[] = [];
  let data = contract;
  function keepOnly(at: string, holds: (item: unknown) => boolean, describe: (item: unknown) => string): void {
    const gone = new Set(asList(valueAt(data, at)).filter((item) => !holds(item)));
    if (gone.size === 0) return;
    for (const item of gone) removed.push(describe(item));
    data = withValue(
      data,
      at,
      asList(valueAt(data, at)).filter((item) => !gone.has(item)),
    );
  }
  const isDenied = (effect: unknown) => valueAt(contract, below("/permissions", String(effect), "level")) === "none";
  const ids = new Set(asList(contract.capabilities).map((capability) => own(capability, "id")));

  keepOnly(
    "/integrity/signatures",
    () => false,
    (signature) =>
      `the signature of ${quote(own(signature, "signer") ?? own(signature, "key"))}, as the contract has changed`,
  );
  keepOnly(
    "/tests/cases",
    (test) => {
      const { capability, network } = asData(test) ?? {};
      return (capability === undefined || ids.has(capability)) && !(network === true && isDenied("network"));
    },
    (test) => `the test ${quote(own(test, "id"))}, as its capability or its permission is gone`,
  );
  for (const at of expand(contract, ["capabilities", "*", "dry_run", "effects"], "")) {
    const effects = asTexts(valueAt(data, at));
    if (effects?.some(isDenied))
      data = withValue(
        data,
        at,
        effects.filter((effect) => !isDenied(effect)),
      );
  }
  return { data, removed };
}

export const carry: CarryRules = { at: "/x/skillshift", commands: commandPointers, settle };
