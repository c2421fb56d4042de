// Taking in what a plug-in adds, and telling its faults from ours.
import { FORMATS } from "../formats/index.js";
import type { Format } from "../formats/kit/format.js";
import { MAY_BE_SILENT, RESULT_SHAPES } from "../formats/kit/result-shapes.js";
import type { MigrationStep } from "../formats/skillpact/migrate/step.js";
import { isVersion } from "../formats/skillpact/versions.js";
import { hostNamed } from "../hosts/table.js";
import { refuse, SkillError } from "../messages/finding.js";
import { listed, quote } from "../messages/wording.js";
import { isSlug } from "../model/identity.js";
import { own } from "../syntax/json.js";

/** What a plug-in adds to ours. */
export interface Plugin<Added extends Format = Format> {
  readonly formats?: readonly Added[];
  readonly migrations?: readonly MigrationStep[];
}

/** The formats and the migration steps in use. */
export type Parts = Required<Plugin>;

const REQUIRED: Readonly<Record<string, readonly string[]>> = {
  name: ["string"],
  label: ["string"],
  fileName: ["string"],
  syntax: ["string", "object"],
  deniesByDefault: ["boolean"],
  carry: ["object"],
  permissionAt: ["function"],
  check: ["function"],
  read: ["function"],
  write: ["function"],
};

function problemWith(format: Format, known: readonly Format[]): string | undefined {
  const lacking = Object.entries(REQUIRED).filter(([key, types]) => !types.includes(typeof own(format, key)));
  if (lacking.length > 0) return `lacks ${listed(lacking.map(([key]) => `\`${key}\``))}`;
  if (!isSlug(format.name)) return "needs a name of lowercase letters and digits, joined by hyphens";
  if (known.some(({ name }) => name === format.name)) return "has the name of another format";
  if (hostNamed(format.name)) return "has the name of a host";
  if (!/^(?!\.\.?$)[^/\\]+$/.test(format.fileName)) return "needs a `fileName` with no folder in it";
  if (typeof format.syntax === "string" && !["json", "yaml", "markdown"].includes(format.syntax))
    return 'needs a `syntax` of "json", "yaml" or "markdown", or one with `parse` and `print`';
  return format.carry?.at?.startsWith("/") ? undefined : "needs a JSON Pointer as `carry.at`";
}

/** A function's result, if it has the shape that we rely on. */
function checked(key: string, given: unknown, owner: string): unknown {
  const result = given === undefined && MAY_BE_SILENT.includes(key) ? [] : given;
  const fault = result instanceof Promise ? "must return its result, not a promise" : RESULT_SHAPES[key]?.(result, "");
  return fault ? refuse("PLUGIN", `\`${key}\` of ${owner} ${fault}`) : result;
}

/** A copy whose functions name the plug-in when they fail. */
function guarded<T extends object>(part: T, owner: string): T {
  const entries = Object.entries(part).map(([key, value]) => {
    if (typeof value !== "function") return [key, value];
    const call = (...args: unknown[]) => {
      try {
        const result = checked(key, value.apply(part, args), owner);
        // A reading has a function of its own.
        return key === "read" ? guarded(result as object, owner) : result;
      } catch (thrown) {
        if (thrown instanceof SkillError) throw thrown;
        return refuse(key === "parse" ? "SYNTAX" : "PLUGIN", `\`${key}\` of ${owner} failed: ${thrown}`);
      }
    };
    return [key, call];
  });
  return Object.fromEntries(entries);
}

/** Our formats, then the plug-in's. One that includes another's file goes before it, and so is the folder's source. */
export function partsWith(plugin: Plugin): Parts {
  if (typeof plugin === "function") refuse("PLUGIN", "this plug-in is a function: pass what it returns for the kit");
  const { formats: added = [], migrations = [] } = plugin;
  if (!Array.isArray(added) || !Array.isArray(migrations)) refuse("PLUGIN", "`formats` and `migrations` must be lists");
  const formats = [...FORMATS];
  for (const given of added as readonly Format[]) {
    const owner = `the format ${quote(given?.name)}`;
    const problem = problemWith(given, formats);
    if (problem) refuse("PLUGIN", `${owner} ${problem}`);
    const syntax = typeof given.syntax === "object" ? guarded(given.syntax, owner) : given.syntax;
    const carry = guarded(given.carry, owner);
    const includedAt = formats.findIndex(({ name }) => given.includes?.some(({ format }) => format.name === name));
    formats.splice(includedAt < 0 ? formats.length : includedAt, 0, { ...guarded(given, owner), syntax, carry });
  }
  const steps = migrations.map((step: MigrationStep, i) => {
    const owner = `migration step ${i + 1}`;
    if (!step?.changes && !step?.manual) refuse("PLUGIN", `${owner} has neither \`changes\` nor \`manual\``);
    if (step.to !== undefined && !isVersion(step.to)) refuse("PLUGIN", `${owner} names no known version as \`to\``);
    return guarded(step, owner);
  });
  return { formats, migrations: steps };
}
