import type { Remark, SkillpactContract } from "@skillshift/schemas";
import { refuse, SkillError } from "../../../messages/finding.js";
import { quote } from "../../../messages/wording.js";
import type { Folder } from "../../../model/folder.js";
import { applyEdits } from "../../../syntax/edit.js";
import { asList, type Data, equal, own, spelled } from "../../../syntax/json.js";
import { checkedCopy } from "../../../syntax/limits.js";
import { valueAt } from "../../../syntax/pointer.js";
import { type ContractVersion, isAtLeast, isVersion, schemaUrl, unsupportedVersion } from "../versions.js";
import { coverNewlyNamed, refuseBrokenSeal } from "./hashes.js";
import { type Change, change, type MigrationStep } from "./step.js";
import { STEPS } from "./steps/index.js";

/** The changes that take a document from one version to another. */
export interface Plan {
  readonly from: string;
  readonly to: string;
  readonly changes: readonly Change[];
  readonly manual: readonly Remark[];
}

export interface PlanOptions {
  readonly to: ContractVersion;
  readonly steps: readonly MigrationStep[];
  /** The skill's folder, if the contract lies in it. */
  readonly folder?: Folder;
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

/** The user's own steps, in turn. One whose edits change nothing has no changes, so a second run keeps signatures. */
function runOwnSteps(contract: Data, steps: readonly MigrationStep[]): Pick<Plan, "changes" | "manual"> {
  const changes: Change[][] = [];
  const manual: (readonly Remark[])[] = [];
  let current = contract;
  for (const step of steps) {
    const copy = () => checkedCopy(current) as SkillpactContract;
    const wanted = (step.changes?.(copy()) ?? []).map(({ message, ...edit }) =>
      change(edit, message ?? `${edit.op} ${edit.at}`),
    );
    const next = applied(current, wanted);
    if (!equal(next, current)) changes.push(wanted);
    current = next;
    manual.push(step.manual?.(copy()) ?? []);
  }
  return { changes: changes.flat(), manual: manual.flat() };
}

/** Runs our steps between a contract's version and `to`, then the user's. */
export function planContract(contract: Data, { to, steps, folder }: PlanOptions): Plan {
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
  const upgraded = applied(contract, changes);
  const isDue = (step: MigrationStep) => !step.to || (isAtLeast(to, step.to) && !isAtLeast(from, step.to));
  const ownSteps = runOwnSteps(upgraded, steps.filter(isDue));
  const edited = applied(upgraded, ownSteps.changes);
  const needsCover = folder && ownSteps.changes.length > 0 && isAtLeast(to, "0.8");
  const all = [...changes, ...ownSteps.changes, ...(needsCover ? coverNewlyNamed(upgraded, edited, folder) : [])];
  if (all.length > 0) refuseBrokenSeal(contract, folder);
  return {
    from,
    to,
    changes: all.length > 0 ? [...all, ...removeSignatures(edited)] : [],
    manual: [...manual, ...ownSteps.manual],
  };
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
  return { from, to, changes, manual: [] };
}
