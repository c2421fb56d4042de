import type { Remark } from "@skillshift/schemas";
import { type Finding, refuse, SkillError } from "../../../messages/finding.js";
import { quote } from "../../../messages/wording.js";
import { identifyParsed, isPolicy } from "../../../read/identify.js";
import { editText } from "../../../syntax/edit.js";
import { compact, type Data } from "../../../syntax/json.js";
import { parse } from "../../../syntax/parse.js";
import { type Parsed, placed } from "../../../syntax/positions.js";
import { type ContractVersion, isVersion, LATEST, VERSIONS } from "../versions.js";
import { applied, type Plan, planContract, planPolicy } from "./plan.js";
import type { MigrationFolder } from "./step.js";

export interface MigrateOptions {
  /** The latest version unless given. */
  readonly to?: ContractVersion;
}

export interface Migration {
  readonly from: string;
  readonly to: string;
  readonly document: Data;
  /** If text was given: that text with only the changes made. */
  readonly text?: string;
  readonly changes: readonly Remark[];
  /** What only a person can settle, every remaining error included. */
  readonly manual: readonly Remark[];
}

function planFor(parsed: Parsed, to: ContractVersion, file?: string, folder?: MigrationFolder): Plan {
  const format = isPolicy(parsed.data) ? undefined : identifyParsed(parsed, "", { file }).format;
  if (format && format.name !== "skillpact") {
    refuse("NOT_A_CONTRACT", `this is ${format.label}; only contracts and policies have versions to migrate`, {
      file,
      hint: "`skill convert --to skillpact` makes a contract",
    });
  }
  if (parsed.syntax !== "json")
    refuse("CONTRACT_JSON", "a contract or a policy must be JSON, and this is YAML", { file });
  try {
    return format ? planContract(parsed.data as Data, to, folder) : planPolicy(parsed.data as Data, to);
  } catch (thrown) {
    throw thrown instanceof SkillError ? new SkillError(placed(thrown.findings, { ...parsed, file })) : thrown;
  }
}

/** A remaining error, as something for a person to do. */
export function asRemark({ level: _, ...finding }: Finding): Remark {
  return finding;
}

/** As `migrate`, for a caller that knows the document's file and folder. */
export function migrateIn(document: unknown, to: string = LATEST, file?: string, folder?: MigrationFolder): Migration {
  if (!isVersion(to))
    refuse("CONTRACT_VERSION_UNSUPPORTED", `there is no version ${quote(to)}; choose from ${VERSIONS.join(", ")}`);
  const parsed = parse(document, { file });
  const plan = planFor(parsed, to, file, folder);
  const data = applied(parsed.data as Data, plan.changes);

  const text =
    typeof document === "string"
      ? editText(
          document,
          plan.changes.map(({ edit }) => edit),
        )
      : undefined;
  const after = { ...(text === undefined || text === document ? parsed : parse(text)), file };
  const errors = plan.check(data).filter(({ level }) => level === "error");
  return compact({
    from: plan.from,
    to: plan.to,
    document: data,
    text,
    changes: placed(
      plan.changes.flatMap(({ remarks }) => remarks),
      { ...parsed, file },
    ).map(compact),
    manual: placed([...plan.manual, ...errors.map(asRemark)], after).map(compact),
  });
}

/**
 * Upgrades a skillpact contract or policy, given as data or as JSON text. It changes only what is safe to change, and
 * lists the rest. Throws a `SkillError` for an unknown version or a downgrade.
 */
export function migrate(document: unknown, { to }: MigrateOptions = {}): Migration {
  return migrateIn(document, to);
}
