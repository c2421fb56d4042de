// The variables that a class of pydantic-settings reads: one for each field.
import { lineageOf } from "../../flow/changes.js";
import { declaredIn } from "../../flow/members.js";
import { argumentOf, evaluate, evaluateAny, type Reading } from "../../flow/reading.js";
import { type Call, callAmong, callsNamed, lastName, type Namespace, sourceOf } from "../../flow/tree.js";
import { HOLE } from "../../script.js";
import { constantOf, textsIfAny, textsOf, tracedOf, type Values, withoutNone } from "../../values.js";
import { annotatedIn } from "./arguments.js";

type Field = Namespace["fields"][number];

const BASE = /^pydantic(_settings|\.v1)?\.BaseSettings$/;
const NAMES_FILE = ["env_file", "secrets_dir", "json_file", "toml_file", "yaml_file"];
/** With these, the names of the fields no longer tell all that is read. */
const CHANGES_NAMES = ["alias_generator", "env_nested_delimiter", "env_prefix_target", "fields"];

function isSettings(lineage: readonly Namespace[], reading: Reading): boolean {
  const bases = lineage.flatMap((space) => evaluateAny(space.bases, reading));
  return bases.some((base) => base.kind === "external" && BASE.test(base.name));
}

/** An option as one class sets it: among its bases, in `model_config`, or in its `class Config`. */
function optionIn(space: Namespace, option: string, reading: Reading): Values {
  const holders = ["model_config", "Config"]
    .filter((name) => space.names.has(name))
    .flatMap((name) => declaredIn(space, name, reading));
  const inBody = holders.flatMap((holder) => {
    if (holder.kind === "record") return holder.get(option);
    if (holder.kind === "external") return holder.calls.flatMap((call) => argumentOf(call, reading, -1, option));
    if (holder.kind === "definition")
      return holder.space.names.has(option) ? declaredIn(holder.space, option, reading) : [];
    return [holder];
  });
  return [...evaluate(space.keywords?.get(option), reading), ...inBody];
}

/** What the nearest class sets, and what a call such as `Settings(_env_file=".env")` does. */
function optionOf(lineage: readonly Namespace[], option: string, reading: Reading): Values {
  const set = lineage.map((space) => optionIn(space, option, reading)).find(({ length }) => length > 0) ?? [];
  const calls = callsNamed(reading.module, lineage[0]?.name ?? "");
  return withoutNone([...set, ...calls.flatMap((call) => argumentOf(call, reading, -1, `_${option}`))]);
}

function aliasesIn(values: Values, reading: Reading): string[] {
  return values.flatMap((value) => {
    if (value.kind === "list") return textsOf(value.items.flat());
    const call = value.kind === "external" && /\.Alias(Choices|Path)$/.test(value.name) ? value.calls[0] : undefined;
    if (!call) return textsIfAny([value]);
    const names = lastName(call.callee) === "AliasPath" ? call.positional.slice(0, 1) : call.positional;
    return names.flatMap((name) => textsOf(evaluate(name, reading)));
  });
}

function hasDefault({ value }: Field, declaration: Call | undefined): boolean {
  const given =
    value !== declaration && value ? value : (declaration?.positional[0] ?? declaration?.keywords.get("default"));
  return given ? sourceOf(given) !== "..." : (declaration?.keywords.has("default_factory") ?? false);
}

function recordClass(lineage: readonly Namespace[], line: number, reading: Reading): void {
  const { record } = reading.script;
  const option = (name: string) => optionOf(lineage, name, reading);
  const isOn = (name: string) => constantOf(option(name)) === true;
  const prefixes = option("env_prefix").length > 0 ? textsOf(option("env_prefix")) : [""];
  const seen = new Set<string>();
  let isOpen =
    CHANGES_NAMES.some((name) => option(name).length > 0) ||
    lineage.some(({ names }) => names.has("settings_customise_sources"));
  for (const space of lineage) {
    for (const field of space.fields) {
      const { name, annotation } = field;
      if (seen.has(name) || /^(_|model_config$)/.test(name) || /\bClassVar\b/.test(sourceOf(annotation))) continue;
      seen.add(name);
      const declaration = callAmong([...annotatedIn(annotation), field.value], /^Field$/);
      const given = declaration ? argumentOf(declaration, reading, -1, "validation_alias", "env", "alias") : [];
      const aliases = aliasesIn(given, reading);
      const goesByName = aliases.length === 0 || isOn("populate_by_name") || isOn("validate_by_name");
      const variables = [...aliases, ...(goesByName ? prefixes.map((prefix) => prefix + name) : [])];
      const isRequired = variables.length === 1 && !hasDefault(field, declaration);
      isOpen ||= variables.some((variable) => variable.includes(HOLE));
      const at = space.module === reading.module ? annotation.line : line;
      for (const variable of variables)
        record.env(isOn("case_sensitive") ? variable : variable.toUpperCase(), at, isRequired);
    }
  }
  for (const file of NAMES_FILE.flatMap(option)) record.effect("read", line, tracedOf(file));
  if (isOpen) record.unread("its settings may read more variables than their fields show", line);
  record.followed("pydantic-settings");
}

/** Takes down the variables of each class of settings. One that only serves as a base counts within its heirs. */
export function recordSettings(reading: Reading): void {
  const { spaces, callsByName } = reading.module;
  const lineages = spaces
    .filter(({ kind }) => kind === "class")
    .map((space) => lineageOf(space, reading))
    .filter((lineage) => isSettings(lineage, reading));
  const bases = new Set(lineages.flatMap((lineage) => lineage.slice(1)));
  for (const lineage of lineages) {
    const [own] = lineage;
    if (own && (!bases.has(own) || callsByName.has(own.name))) recordClass(lineage, own.line, reading);
  }
}
