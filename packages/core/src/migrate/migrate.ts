import type { Remark } from "@skillshift/schemas";
import { asList, compact, type Data, own, spelled } from "../document/json.js";
import { parse } from "../document/parse.js";
import { valueAt } from "../document/pointer.js";
import { type Parsed, placed } from "../document/positions.js";
import { type Finding, refuse, SkillError } from "../finding.js";
import { skillpact } from "../formats/skillpact/index.js";
import {
  type ContractVersion,
  isAtLeast,
  isVersion,
  LATEST,
  schemaUrl,
  unsupportedVersion,
  VERSIONS,
} from "../formats/skillpact/versions.js";
import { identifyParsed, isPolicy } from "../identify.js";
import { checkPolicy } from "../policy/check.js";
import { quote } from "../wording.js";
import { editData } from "./edit.js";
import { editText } from "./edit-text.js";
import { type Change, change, type MigrationFolder } from "./step.js";
import { STEPS } from "./steps/index.js";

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

interface Plan {
  readonly from: string;
  readonly to: string;
  readonly changes: readonly Change[];
  readonly manual: readonly Remark[];
  readonly check: (data: Data) => readonly Finding[];
}

const applied = (data: Data, changes: readonly Change[]) =>
  changes.reduce((result, { edit }) => editData(result, edit), data);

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

function planContract(contract: Data, to: ContractVersion, folder?: MigrationFolder): Plan {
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
    changes.push(...(step.repairs?.(current, from !== to) ?? []));
    if (isAtLeast(from, step.to)) continue;
    changes.push(...(step.changes?.(current, folder) ?? []));
    manual.push(...(step.manual?.(current, folder) ?? []));
  }
  if (changes.length > 0) changes.push(...removeSignatures(contract));
  return { from, to, changes, manual, check: (data) => skillpact.check(data) };
}

/** "0.1" is the old name of the policy format "0.8". */
function planPolicy({ policy_version: from }: Data, wanted: ContractVersion): Plan {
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
    typeof document === "string" ? plan.changes.map(({ edit }) => edit).reduce(editText, document) : undefined;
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
