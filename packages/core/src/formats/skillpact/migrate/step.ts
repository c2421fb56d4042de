import type { Remark, SkillpactContract } from "@skillshift/schemas";
import type { Folder } from "../../../model/folder.js";
import type { Edit } from "../../../syntax/edit.js";
import type { Data } from "../../../syntax/json.js";
import type { ContractVersion } from "../versions.js";

/** An edit, and how it is told to the user. */
export interface Change {
  readonly edit: Edit;
  readonly remarks: readonly Remark[];
}

/** A step of the user's own. It runs after ours, and sees the contract as they left it. */
export interface MigrationStep {
  /** It runs only for a contract that becomes, or passes, this version. Without it, the step runs for every contract. */
  readonly to?: ContractVersion;
  /** Edits, each with the words that tell it to the user. For a contract that needs none, the list is empty. */
  readonly changes?: (contract: SkillpactContract) => readonly (Edit & { readonly message: string })[];
  /** What only a person can settle. */
  readonly manual?: (contract: SkillpactContract) => readonly Remark[];
}

/** What a contract needs when it becomes, or passes, the version `to`. */
export interface Step {
  readonly to: ContractVersion;
  /** Safe changes. They never widen a permission and never lose data. */
  readonly changes?: (contract: Data, folder?: Folder) => readonly Change[];
  /** As `changes`, but also for a contract that claims this version already and breaks its rules. `isUpgrade`: its version changes. */
  readonly repairs?: (contract: Data, isUpgrade: boolean) => readonly Change[];
  /** What only a person can settle, and no validator would find. */
  readonly manual?: (contract: Data, folder?: Folder) => readonly Remark[];
}

/** A change with one remark, at the place of its edit. */
export function change(edit: Edit, message: string): Change {
  return { edit, remarks: [{ message, pointer: edit.at }] };
}
