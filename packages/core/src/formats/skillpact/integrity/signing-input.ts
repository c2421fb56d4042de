import type { SkillpactContract } from "@skillshift/schemas";
import canonicalize from "canonicalize";
import { type Data, isData } from "../../../syntax/json.js";
import { withValue } from "../../../syntax/pointer.js";
import { isAtLeast } from "../versions.js";

/** JavaScript sorts by UTF-16 unit, which puts an emoji before U+FFFD; the early form sorts by code point. */
function byCodePoint(a: string, b: string): number {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1);
}

function sortedJson(value: unknown): string | undefined {
  if (typeof value === "number" && !Number.isSafeInteger(value)) return undefined;
  if (!isData(value) && !Array.isArray(value)) return JSON.stringify(value);
  const keys = isData(value) ? Object.keys(value).sort(byCodePoint) : Object.keys(value);
  const items = keys.map((key) => sortedJson((value as Data)[key]));
  if (items.includes(undefined)) return undefined;
  return isData(value) ? `{${keys.map((key, i) => `${JSON.stringify(key)}:${items[i]}`)}}` : `[${items}]`;
}

/** The text whose UTF-8 bytes are signed (specification §11.1). Undefined for a contract before 0.4 with a fraction. */
export function signingInput(contract: SkillpactContract, role = "author"): string | undefined {
  const unsigned = withValue({ ...contract }, "/integrity/signatures", undefined);
  if (isAtLeast(contract.contract_version, "0.8")) return canonicalize({ contract: unsigned, role });
  return isAtLeast(contract.contract_version, "0.4") ? canonicalize(unsigned) : sortedJson(unsigned);
}
