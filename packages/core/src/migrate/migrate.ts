// `migrate` exists for skillpact alone. This joins its plans with the reading and checking of any format.
import type { Remark, SkillpactContract, SkillpactPolicy } from "@skillshift/schemas";
import type { Format } from "../formats/kit/format.js";
import { skillpact } from "../formats/skillpact/index.js";
import { type Plan, type PlanOptions, planContract, planPolicy } from "../formats/skillpact/migrate/plan.js";
import { policyDocument } from "../formats/skillpact/policy/check.js";
import { type ContractVersion, isVersion, LATEST, VERSIONS } from "../formats/skillpact/versions.js";
import { findingsOf, refuse, SkillError } from "../messages/finding.js";
import { quote } from "../messages/wording.js";
import { type Folder, isFolderInput } from "../model/folder.js";
import type { Parts } from "../plugin/plugin.js";
import { otherDocumentIn, parseDocument } from "../read/detect.js";
import { liesInSkill, manifestsIn } from "../read/manifests.js";
import { applyEdits, editText } from "../syntax/edit.js";
import { compact, type Data } from "../syntax/json.js";
import { parse } from "../syntax/parse.js";
import { type Parsed, placed } from "../syntax/positions.js";
import { checkDocument, checkFolder } from "../validate/validate.js";

export interface MigrateOptions {
  /** The latest version unless given. */
  readonly to?: ContractVersion;
  /** Of a folder, the file to migrate. Its contract unless given. */
  readonly file?: string;
}

/** `Migrated` is a contract or a policy. One with things left to settle by hand may break its type's rules. */
export interface Migration<Migrated = SkillpactContract | SkillpactPolicy> {
  readonly from: string;
  readonly to: string;
  readonly document: Migrated & Data;
  /** Unless data was given: the text with only the changes made. */
  readonly text?: string;
  readonly changes: readonly Remark[];
  /** What only a person can settle, every remaining error included. */
  readonly manual: readonly Remark[];
  /** False while an error remains. */
  readonly valid: boolean;
}

/** What migrating an input of this type gives. */
export type MigratedFrom<Given> = Given extends { policy_version: unknown }
  ? SkillpactPolicy
  : Given extends { contract_version: unknown }
    ? SkillpactContract
    : SkillpactContract | SkillpactPolicy;

function planFor(formats: readonly Format[], parsed: Parsed, file: string | undefined, options: PlanOptions): Plan {
  const isPolicy = otherDocumentIn(formats, parsed.data) === policyDocument;
  const format = isPolicy ? skillpact : parseDocument(formats, "", { file }, parsed).format;
  if (format !== skillpact) {
    const message = `this is ${format.label}; only contracts and policies have versions to migrate`;
    refuse("NOT_A_CONTRACT", message, { file, hint: "`skill convert --to skillpact` makes a contract" });
  }
  if (parsed.syntax !== "json")
    refuse("CONTRACT_JSON", "a contract or a policy must be JSON, and this is YAML", { file });
  try {
    return isPolicy ? planPolicy(parsed.data as Data, options.to) : planContract(parsed.data as Data, options);
  } catch (thrown) {
    throw new SkillError(placed(findingsOf(thrown), { ...parsed, file }));
  }
}

/** The errors that `validate` will find in the result, each as something for a person to do. */
function errorsLeft(formats: readonly Format[], result: unknown, path: string, folder?: Folder): Remark[] {
  const after = folder && { ...folder, text: (file: string) => (file === path ? String(result) : folder.text(file)) };
  const { findings } = after ? checkFolder(formats, after, { file: path }) : checkDocument(formats, result);
  return findings.flatMap(({ level, ...remark }) => (level === "error" ? remark : []));
}

/** Upgrades a contract or a policy, given by itself or as a file of a folder. */
export function migrateInput({ formats, migrations }: Parts, input: unknown, options: MigrateOptions = {}): Migration {
  const { to = LATEST, file: path = skillpact.fileName } = options;
  if (!isVersion(to))
    refuse("CONTRACT_VERSION_UNSUPPORTED", `there is no version ${quote(to)}; choose from ${VERSIONS.join(", ")}`);
  const folder = isFolderInput(input) ? input : undefined;
  const [content, file] = folder ? [folder.text(path), folder.label(path)] : [input];
  const isInSkill = folder && liesInSkill(skillpact, path, manifestsIn(formats, folder));
  const parsed = parse(content, { file });
  const plan = planFor(formats, parsed, file, { to, steps: migrations, folder: isInSkill ? folder : undefined });

  const edits = plan.changes.map(({ edit }) => edit);
  const document = applyEdits(parsed.data as Data, edits) as Migration["document"];
  const text = typeof content === "string" ? editText(content, edits) : undefined;
  const after = text === undefined || text === content ? parsed : parse(text);
  const changes = plan.changes.flatMap(({ remarks }) => remarks);
  const errors = errorsLeft(formats, text ?? document, path, folder);
  const manual = [...placed(plan.manual, { ...after, file }), ...errors];
  return compact({
    from: plan.from,
    to: plan.to,
    document,
    text,
    changes: placed(changes, { ...parsed, file }).map(compact),
    manual: manual.map(compact),
    valid: errors.length === 0,
  });
}
