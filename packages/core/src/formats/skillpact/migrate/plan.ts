import type { Remark } from "@skillshift/schemas";
import { type Finding, refuse, SkillError } from "../../../messages/finding.js";
import { quote } from "../../../messages/wording.js";
import { applyEdits } from "../../../syntax/edit.js";
import { asList, type Data, own, spelled } from "../../../syntax/json.js";
import { valueAt } from "../../../syntax/pointer.js";
import { skillpact } from "../index.js";
import { checkPolicy } from "../policy/check.js";
import { type ContractVersion, isAtLeast, isVersion, schemaUrl, unsupportedVersion } from "../versions.js";
import { type Change, change, type MigrationFolder } from "./step.js";
import { STEPS } from "./steps/index.js";

/** The changes that take a document from one version to another. */
export interface Plan {
  readonly from: string;
  readonly to: string;
  readonly changes: readonly Change[];
  readonly manual: readonly Remark[];
  readonly check: (data: Data) => readonly Finding[];
}

/** The data with the changes made. */
export const applied = (data: Data, changes: readonly Change[]) =>
  applyEdits(
    data,
    changes.map(({ edit }) => edit),
  );

function setVersion(contract: Data, to: ContractVersion): Change[] {
  const version = change(
    { op: "set", at: "/contract_version", value: to },
    `contract_version ${contract.contract_version} -> ${to}`,
  );
  const isStale = contract.$schema !== undefined && contract.$schema !== schemaUrl(to);
  return [
    version,
    ...(isStale ? [change({ op: "set", at: "/$schema", value: schemaUrl(to) }, `pointed $schema at ${to}`)] : []),
  ];
}

/** A signature does not hold for changed content, and a migration never signs. */
function removeSignatures(contract: Data): Change[] {
  const at = "/integrity/signatures";
  const remarks = asList(valueAt(contract, at)).map((signature) => {
    const names = ["signer", "identity", "key"]
      .flatMap((key) => own(signature, key) ?? [])
      .map((name) => quote(name, 100));
    const message = `removed the ${spelled(own(signature, "role") ?? "author")} signature of ${names.join(" ")}`;
    return { code: "SIGNATURE_REMOVED", message, pointer: at, hint: "sign again with `skill sign --key <file>`" };
  });
  return remarks.length > 0 ? [{ edit: { op: "set", at, value: [] }, remarks }] : [];
}

/** Runs the steps between a contract's version and `to`. */
export function planContract(contract: Data, to: ContractVersion, folder?: MigrationFolder): Plan {
  const from = contract.contract_version;
  if (!isVersion(from)) throw new SkillError([unsupportedVersion(from)]);
  if (!isAtLeast(to, from))
    refuse("DOWNGRADE", `this contract is at ${from}; going back to ${to} is not supported`, {
      pointer: "/contract_version",
    });

  const changes = from === to ? [] : setVersion(contract, to);
  const manual: Remark[] = [];
  for (const step of STEPS.filter((step) => isAtLeast(to, step.to))) {
    const current = applied(contract, changes);
    for (const change of step.repairs?.(current, from !== to) ?? []) changes.push(change);
    if (isAtLeast(from, step.to)) continue;
    for (const change of step.changes?.(current, folder) ?? []) changes.push(change);
    for (const remark of step.manual?.(current, folder) ?? []) manual.push(remark);
  }
  if (changes.length > 0) changes.push(...removeSignatures(contract));
  return { from, to, changes, manual, check: (data) => skillpact.check(data) };
}

/** "0.1" is the old name of the policy format "0.8". */
export function planPolicy({ policy_version: from }: Data, wanted: ContractVersion): Plan {
  if (from !== "0.1" && from !== "0.8") {
    refuse(
      "POLICY_VERSION_UNSUPPORTED",
      `policy_version ${quote(from)} is unknown; this release reads "0.1" and "0.8"`,
      { pointer: "/policy_version" },
    );
  }
  const to = isAtLeast(wanted, "0.8") ? "0.8" : from;
  const changes =
    from === to ? [] : [change({ op: "set", at: "/policy_version", value: to }, `policy_version ${from} -> ${to}`)];
  return { from, to, changes, manual: [], check: checkPolicy };
}
