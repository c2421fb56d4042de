// AISA takes a skill that writes only if it starts with a dry run. One that has none is written truthfully, as a draft.
import { error, type Finding } from "../../messages/finding.js";
import { listed, quote } from "../../messages/wording.js";
import type { Skill } from "../../model/skill.js";
import type { Data } from "../../syntax/json.js";
import { type Assumption, type Draft, fill } from "../kit/draft.js";
import { withoutDryRun } from "./operations.js";

const AT = "/dry_run_default";
const HINT =
  "give each capability that writes a `dry_run` in the contract, or if the skill does start with one, --set dry_run_default=true";

const isDraft = ({ writes, dry_run_default }: Data) => writes === true && dry_run_default === false;

function assumption(who: string): Assumption {
  return {
    target: AT,
    message: `false, as there is no dry run of ${who}: AISA demands one of a skill that writes, so this is a draft`,
    hint: HINT,
  };
}

/** True only if every capability that writes has a dry run. */
export function writeDryRunDefault(skill: Skill, draft: Draft): boolean {
  const lacking = withoutDryRun(skill);
  if (lacking.length === 0) return fill(draft, AT, true);
  const ids = lacking.flatMap(({ id }) => (id === undefined ? [] : quote(id)));
  draft.assumptions.push(assumption(listed(ids, "or") || "the skill"));
  return false;
}

/**
 * A manifest may promise a dry run that none of its operations shows. That word holds for the skill as it was, and not
 * for a writer that an edit has added, or has given a dry run that still writes.
 */
export function retractDryRun(restored: Data, before: Skill, after: Skill): Data {
  const lacking = withoutDryRun(after);
  const isBroken = lacking.length > withoutDryRun(before).length || lacking.some(({ dryRun }) => dryRun);
  return isBroken && restored.dry_run_default === true ? { ...restored, dry_run_default: false } : restored;
}

/** The value that keeps a manifest a draft, if it is one. */
export function openValues(manifest: Data): Assumption[] {
  return isDraft(manifest) ? [assumption("the skill")] : [];
}

/** The error for such a draft. The schema's own would only ask for `true`, which invites a false promise. */
export function checkDryRun(manifest: Data): Finding[] {
  const message = "this is a draft: the skill writes and does not start with a dry run, which AISA demands";
  const hint =
    "give each capability that writes a `dry_run` in the contract, and run `skill sync`; or if the skill does start with one, change this value to true";
  return isDraft(manifest) ? [error("UNCONFIRMED_DRAFT", message, AT, hint)] : [];
}
