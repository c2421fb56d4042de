// The variables that a class of pydantic-settings reads: one for each field.
import { HOLE } from "../script.js";
import type { Reading } from "./evaluate.js";
import { type Call, callOf, type Scope } from "./module.js";
import { declaredIn } from "./names.js";
import { childOf, lastName, type Node } from "./syntax.js";
import { constantOf, isNone, textsOf, type Values } from "./values.js";

const BASE = /^pydantic(_settings|\.v1)?\.BaseSettings$/;
const NAMES_FILE = ["env_file", "secrets_dir", "json_file", "toml_file", "yaml_file"];
/** With these, the names of the fields no longer tell all that is read. */
const CHANGES_NAMES = ["alias_generator", "env_nested_delimiter", "env_prefix_target", "fields"];

/** The class and those that it inherits from, the nearest first. Empty unless one of them is `BaseSettings`. */
function lineageOf(start: Scope, reading: Reading): Scope[] {
  const classes = new Set([start]);
  let isSettings = false;
  for (const { node, parent = start } of classes) {
    for (const base of callOf(node, parent).positional.flatMap((name) => reading.evaluate(name, parent))) {
      if (base.kind === "definition") classes.add(base.scope);
      else if (base.kind === "external" && BASE.test(base.name)) isSettings = true;
    }
  }
  return isSettings ? [...classes] : [];
}

/** An option as one class sets it: among its bases, in `model_config`, or in its `class Config`. */
function optionIn(scope: Scope, option: string, reading: Reading): Values {
  const holders = ["model_config", "Config"]
    .filter((name) => scope.names.has(name))
    .flatMap((name) => declaredIn(scope, name, reading));
  const inBody = holders.flatMap((holder) => {
    if (holder.kind === "dict") return holder.entries.get(option) ?? [];
    if (holder.kind === "external") return holder.calls.flatMap((call) => reading.argument(call, -1, option));
    if (holder.kind === "definition")
      return holder.scope.names.has(option) ? declaredIn(holder.scope, option, reading) : [];
    return [holder];
  });
  return [...reading.argument(callOf(scope.node, scope.parent ?? scope), -1, option), ...inBody];
}

/** What the nearest class sets, and what a call such as `Settings(_env_file=".env")` does. */
function optionOf(lineage: readonly Scope[], option: string, reading: Reading): Values {
  const set = lineage.map((scope) => optionIn(scope, option, reading)).find(({ length }) => length > 0) ?? [];
  const calls = reading.module.callsByName.get(lineage[0]?.name ?? "") ?? [];
  return [...set, ...calls.flatMap((call) => reading.argument(call, -1, `_${option}`))].filter(
    (value) => !isNone(value),
  );
}

/** Each `name: type` in the body of a class. */
function fieldsOf({ node }: Scope): Node[] {
  return (childOf(node, "Body")?.children ?? []).filter((statement) => {
    const annotation = statement.type === "AssignStatement" ? childOf(statement, "TypeDef") : undefined;
    return annotation && !/\bClassVar\b/.test(annotation.text) && !/^(_|model_config\b)/.test(statement.text);
  });
}

/** The `Field(...)` that is a field's value, or stands in its `Annotated[...]`. */
function declarationOf(field: Node, scope: Scope): Call | undefined {
  const isWithin = ({ node }: Call) => node.from > field.from && node.from < field.from + field.text.length;
  return scope.calls.find((call) => lastName(call.callee) === "Field" && isWithin(call));
}

function aliasesIn(values: Values, reading: Reading): string[] {
  return values.flatMap((value) => {
    if (value.kind === "list") return textsOf(value.items.flat());
    const call = value.kind === "external" && /\.Alias(Choices|Path)$/.test(value.name) ? value.calls[0] : undefined;
    if (!call) return isNone(value) ? [] : textsOf([value]);
    const names = lastName(call.callee) === "AliasPath" ? call.positional.slice(0, 1) : call.positional;
    return names.flatMap((name) => textsOf(reading.evaluate(name, call.scope)));
  });
}

function hasDefault(field: Node, declaration: Call | undefined): boolean {
  const value = childOf(field, "AssignOp") && field.children.at(-1);
  if (value && value !== declaration?.node) return value.text !== "...";
  const given = declaration?.positional[0] ?? declaration?.keywords.get("default");
  return given ? given.text !== "..." : (declaration?.keywords.has("default_factory") ?? false);
}

function recordClass(lineage: readonly Scope[], line: number, reading: Reading): void {
  const { record } = reading.script;
  const option = (name: string) => optionOf(lineage, name, reading);
  const isOn = (name: string) => constantOf(option(name)) === true;
  const prefixes = option("env_prefix").length > 0 ? textsOf(option("env_prefix")) : [""];
  const seen = new Set<string>();
  let isOpen =
    CHANGES_NAMES.some((name) => option(name).length > 0) ||
    lineage.some(({ names }) => names.has("settings_customise_sources"));
  for (const scope of lineage) {
    for (const field of fieldsOf(scope)) {
      const name = lastName(field.children[0]);
      if (seen.has(name)) continue;
      seen.add(name);
      const declaration = declarationOf(field, scope);
      const given = declaration ? reading.argument(declaration, -1, "validation_alias", "env", "alias") : [];
      const aliases = aliasesIn(given, reading);
      const goesByName = aliases.length === 0 || isOn("populate_by_name") || isOn("validate_by_name");
      const variables = [...aliases, ...(goesByName ? prefixes.map((prefix) => prefix + name) : [])];
      const isRequired = variables.length === 1 && !hasDefault(field, declaration);
      isOpen ||= variables.some((variable) => variable.includes(HOLE));
      const at = scope.module === reading.module ? field.line : line;
      for (const variable of variables)
        record.env(isOn("case_sensitive") ? variable : variable.toUpperCase(), at, isRequired);
    }
  }
  if (NAMES_FILE.some((name) => option(name).length > 0)) record.effect("read", line);
  if (isOpen) record.unread("its settings may read more variables than their fields show", line);
  record.followed("pydantic-settings");
}

/** Takes down the variables of each class of settings. One that only serves as a base counts within its heirs. */
export function recordSettings(reading: Reading): void {
  const { scopes, callsByName } = reading.module;
  const lineages = scopes.filter(({ kind }) => kind === "class").map((scope) => lineageOf(scope, reading));
  const bases = new Set(lineages.flatMap((lineage) => lineage.slice(1)));
  for (const lineage of lineages) {
    const [own] = lineage;
    if (own && (!bases.has(own) || callsByName.has(own.name))) recordClass(lineage, own.node.line, reading);
  }
}
