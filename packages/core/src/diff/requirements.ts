import type { Requirements } from "../model/skill.js";
import { asText, compact, equal, own } from "../syntax/json.js";
import { notIn, type UnplacedChange } from "./change.js";

/** One thing that a skill needs. */
interface Need {
  readonly isRequired: boolean;
  readonly version?: string;
}

function needsIn(requirements: Requirements | undefined): Map<string, Need> {
  const {
    runtimes = [],
    programs = [],
    packages = [],
    variables = [],
    optional = [],
    versions = {},
  } = requirements ?? {};
  const need = (name: string) => ({ isRequired: !optional.includes(name), version: asText(own(versions, name)) });
  return new Map<string, Need>([
    ...[...runtimes, ...programs].map((name) => [`the program ${name}`, need(name)] as const),
    ...packages.map(({ name }) => [`the package ${name}`, need(name)] as const),
    ...variables.map(({ name, isRequired }) => [`the variable ${name}`, { isRequired }] as const),
  ]);
}

/** True when every version that met `before` meets `after`. Only plain minimums are compared. */
function isRelaxed(before: string | undefined, after: string | undefined): boolean {
  if (after === undefined || before === after) return true;
  const [was, now] = [before, after].map((range) => /^>=\s*([\d.]+)$/.exec(range ?? "")?.[1]);
  return was !== undefined && now !== undefined && now.localeCompare(was, "en", { numeric: true }) <= 0;
}

function changeOf(what: string, before: Need | undefined, after: Need): UnplacedChange | undefined {
  if (after.isRequired && !before?.isRequired) return { kind: "breaking", message: `needs ${what}` };
  if (!before) return { kind: "added", message: `can use ${what}` };
  if (!isRelaxed(before.version, after.version))
    return {
      kind: "breaking",
      message: `needs ${what} at ${after.version}, and took ${before.version ?? "any version"}`,
    };
  return equal(compact(before), compact(after)) ? undefined : { kind: "narrowed", message: `asks less of ${what}` };
}

/** The programs, packages and variables that are needed anew, or no longer. */
export function requirementChanges(
  before: Requirements | undefined,
  after: Requirements | undefined,
): UnplacedChange[] {
  const [old, next] = [needsIn(before), needsIn(after)];
  const changes: UnplacedChange[] = [
    ...[...next].flatMap(([what, need]) => changeOf(what, old.get(what), need) ?? []),
    ...notIn([...old.keys()], [...next.keys()]).map((what) => ({
      kind: "narrowed" as const,
      message: `no longer needs ${what}`,
    })),
  ];
  return changes.map((change) => ({ ...change, part: "/requirements" }));
}
