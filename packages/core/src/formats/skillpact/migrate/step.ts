import type { Remark } from "@skillshift/schemas";
import type { Edit } from "../../../syntax/edit.js";
import type { Data } from "../../../syntax/json.js";
import type { ContractVersion } from "../versions.js";

/** An edit, and how it is told to the user. */
export interface Change {
  readonly edit: Edit;
  readonly remarks: readonly Remark[];
}

/** What is known of the contract's folder, if it lies in one. */
export interface MigrationFolder {
  /** The hashes of the files that `integrity.files` has to list from 0.8 on, and does not. */
  readonly unlisted: Readonly<Record<string, string>>;
}

/** What a contract needs when it becomes, or passes, the version `to`. */
export interface Step {
  readonly to: ContractVersion;
  /** Safe changes. They never widen a permission and never lose data. */
  readonly changes?: (contract: Data, folder?: MigrationFolder) => readonly Change[];
  /** As `changes`, but also for a contract that claims this version already and breaks its rules. `isUpgrade`: its version changes. */
  readonly repairs?: (contract: Data, isUpgrade: boolean) => readonly Change[];
  /** What only a person can settle, and no validator would find. */
  readonly manual?: (contract: Data, folder?: MigrationFolder) => readonly Remark[];
}

/** A change with one remark, at the place of its edit. */
export function change(edit: Edit, message: string): Change {
  return { edit, remarks: [{ message, pointer: edit.at }] };
}
