import { isSkillpactContract } from "@skillshift/schemas/validators";
import { error, type Finding } from "../../messages/finding.js";
import { counted, quote } from "../../messages/wording.js";
import type { Folder } from "../../model/folder.js";
import type { Data } from "../../syntax/json.js";
import { below, valueAt } from "../../syntax/pointer.js";
import { schemaFindings } from "../../syntax/schema-errors.js";
import { checkCapabilities, checkTests } from "./check-capabilities.js";
import { checkPermissions } from "./check-permissions.js";
import { UNCERTAIN } from "./draft.js";
import { oversizedScopes } from "./scopes.js";
import { soundParts } from "./sound-parts.js";
import { errorFrom, isVersion, LATEST, unsupportedVersion } from "./versions.js";

function findMarkers(value: unknown, keys: string[], found: Finding[]): void {
  if (typeof value === "string" && value.includes("TODO(")) {
    found.push(
      error(
        "UNCONFIRMED_DRAFT",
        `a draft marker is left: ${quote(value)}`,
        below("", ...keys),
        "put the real value here",
      ),
    );
  }
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) {
    if (keys.length === 0 && key === "x") continue;
    keys.push(key);
    findMarkers((value as Data)[key], keys, found);
    keys.pop();
  }
}

/** Specification §14: `TODO(` outside the top-level `x`, and the guesses that a drafting tool listed. */
function checkDraft(contract: Data): Finding[] {
  const found: Finding[] = [];
  findMarkers(contract, [], found);
  for (const at of UNCERTAIN) {
    const listed = valueAt(contract, at) || [];
    const { length } = typeof listed === "object" ? Object.keys(listed) : [listed];
    if (length === 0) continue;
    const message = `nobody has confirmed ${counted(length, "guess", "guesses")}`;
    found.push(
      error(
        "UNCONFIRMED_DRAFT",
        message,
        at,
        "check each one, then run `skill convert --to skillpact --confirm --write` in this folder",
      ),
    );
  }
  return found;
}

/** Every rule that the contract and its folder's listing decide. Hashes and signatures need the files themselves. */
export function check(contract: Data, folder?: Folder): Finding[] {
  const stated = contract.contract_version;
  if (stated !== undefined && !isVersion(stated)) return [unsupportedVersion(stated)];
  const oversized = oversizedScopes(contract);
  if (oversized.length > 0) return oversized;
  const version = isVersion(stated) ? stated : LATEST;
  const schema = schemaFindings(isSkillpactContract, contract);
  const parts = soundParts(contract, version, isSkillpactContract.errors ?? []);
  return [
    ...schema,
    ...checkPermissions(parts),
    ...checkCapabilities(parts, folder),
    ...checkTests(parts),
    ...checkDraft(contract).map((finding) => errorFrom("0.8", version, finding)),
  ];
}
