// 0.4 tightened four rules. Data that breaks one moves under `x`.

import { quote } from "../../../../messages/wording.js";
import { slugOf } from "../../../../model/identity.js";
import { EFFECTS } from "../../../../model/permissions.js";
import { asData, asList, type Data, isData, own } from "../../../../syntax/json.js";
import { below, valueAt } from "../../../../syntax/pointer.js";
import { type Change, change, type Step } from "../step.js";

const VENDOR_SLUG = /^[a-z0-9][a-z0-9-]*$/;
const CLOSED_LISTS = {
  "/requirements/env": ["name", "required", "secret", "description"],
  "/integrity/signatures": ["type", "key", "sig", "signer", "identity", "issuer", "bundle", "instance", "role"],
};

function fillScopes(contract: Data): Change[] {
  return EFFECTS.flatMap((effect) => {
    const { level, scope = [] } = asData(valueAt(contract, `/permissions/${effect}`)) ?? {};
    if (level !== "scoped" || !Array.isArray(scope) || scope.length > 0) return [];
    return change(
      { op: "set", at: `/permissions/${effect}/scope`, value: ["TODO(migrate)"] },
      `marked the empty scope of ${effect} as a draft`,
    );
  });
}

/** Makes keys for `x` that are not in use. */
function vendorKeys(x: Data): (wanted: string) => string {
  const taken = new Set(Object.keys(x));
  const counts = new Map<string, number>();
  return (wanted) => {
    let key = wanted;
    let count = counts.get(wanted) ?? 1;
    while (taken.has(key)) key = `${wanted}-${++count}`;
    counts.set(wanted, count);
    taken.add(key);
    return key;
  };
}

function moveUnderX(contract: Data): Change[] {
  const { x = {} } = contract;
  if (!isData(x)) return [];
  const freeKey = vendorKeys(x);
  const move = (at: string, to: string) => change({ op: "move", at, to }, `moved ${quote(at)} to ${quote(to, 200)}`);
  const home = below("/x", freeKey("migrated"));
  const renames = Object.keys(x).flatMap((key) =>
    VENDOR_SLUG.test(key) ? [] : move(below("/x", key), below("/x", freeKey(slugOf(key) ?? "vendor"))),
  );
  const strays = Object.entries(CLOSED_LISTS).flatMap(([list, known]) =>
    asList(valueAt(contract, list)).flatMap((item, i) =>
      Object.keys(asData(item) ?? {}).flatMap((key) =>
        known.includes(key) ? [] : move(below(list, i, key), below(home + list, i, key)),
      ),
    ),
  );
  return [...renames, ...strays];
}

/** From 0.4 the signed form is RFC 8785, and `integrity` says so. */
function stateCanonicalization({ integrity }: Data, isUpgrade: boolean): Change[] {
  if (!isUpgrade || !isData(integrity) || own(integrity, "canonicalization") === "jcs") return [];
  return [change({ op: "set", at: "/integrity/canonicalization", value: "jcs" }, 'set the canonicalization to "jcs"')];
}

export const step: Step = {
  to: "0.4",
  repairs: (contract, isUpgrade) => [
    ...fillScopes(contract),
    ...moveUnderX(contract),
    ...stateCanonicalization(contract, isUpgrade),
  ],
};
