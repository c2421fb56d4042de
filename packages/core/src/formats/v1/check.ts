import { isV1Manifest } from "@skillshift/schemas/validators";
import { error, type Finding, warn } from "../../messages/finding.js";
import { didYouMean, listed, quote } from "../../messages/wording.js";
import { isSpdx, semverOf, slugOf, spdxOf } from "../../model/identity.js";
import { lengthOf, trimmed } from "../../model/text.js";
import { splitOutputs } from "../../schema/joined-outputs.js";
import { misspeltKeywords } from "../../schema/typos.js";
import { mapSubschemas } from "../../schema/walk.js";
import { asData, asList, asNumber, asText, type Data, isData, own } from "../../syntax/json.js";
import { below } from "../../syntax/pointer.js";
import { schemaFindings } from "../../syntax/schema-errors.js";
import type { Samples } from "../kit/format.js";
import { effectOf, NAME_OF } from "./permission-names.js";
import { MAX_DESCRIPTION } from "./write.js";

const KEYS = "name version description author license tags inputs outputs permissions runtime examples".split(" ");
const RUNTIME_KEYS = ["engine", "timeout_ms", "memory_mb"];
const MARKETPLACE_CAPS = { timeout_ms: 300_000, memory_mb: 2048 };
const MIN_DESCRIPTION = 20;

function* checkKeys(data: Data, known: readonly string[], at: string): Generator<Finding> {
  for (const key of Object.keys(data)) {
    if (known.includes(key) || key.startsWith("x-") || key === "$schema") continue;
    yield warn("UNKNOWN_KEY", `unknown key ${quote(key)}`, below(at, key), didYouMean(key, known));
  }
}

/** Keywords whose schemas describe the same value as the schema that holds them. */
const BRANCHES = ["allOf", "anyOf", "oneOf", "then", "else", "dependentSchemas"];
/** Keywords whose schemas test a value, and declare nothing. */
const CONDITIONS = ["if", "not"];

interface Place {
  readonly at: string;
  /** The properties that the schemas around a branch declare for it. */
  readonly outer?: Data;
  /** Below a keyword that v1 only passes through, a broken rule is a warning. */
  readonly isPassedThrough?: boolean;
}

/** v1 has no list of types, so a value that may be null names its types in branches, or lists its values. */
function namesType(schema: unknown): boolean {
  if (!isData(schema)) return false;
  const isTold = (branch: unknown) => namesType(branch) || valuesOf(branch).length > 0;
  const allName = (branches: unknown) => asList(branches).length > 0 && asList(branches).every(isTold);
  if (schema.type !== undefined || allName(schema.anyOf) || allName(schema.oneOf)) return true;
  return valuesOf(schema).includes(null) || asList(schema.allOf).some(namesType);
}

function valuesOf(schema: unknown): readonly unknown[] {
  const only = own(schema, "const");
  return only === undefined ? asList(own(schema, "enum")) : [only];
}

/** Joined outputs list a property that a capability's own schema declares, and is checked there. */
function isLeftToBranches(name: string, schema: Data): boolean {
  return [...(splitOutputs(schema)?.values() ?? [])].some((branch) => own(branch.schema.properties, name));
}

function* checkSchema(schema: unknown, { at, outer, isPassedThrough }: Place): Generator<Finding> {
  if (!isData(schema)) return;
  const properties = { ...outer, ...asData(schema.properties) };
  for (const [i, name] of asList(schema.required).entries()) {
    if (typeof name !== "string" || Object.hasOwn(properties, name)) continue;
    const message = `${quote(name)} is required, but is not among the properties`;
    const hint = didYouMean(name, Object.keys(properties));
    yield (isPassedThrough ? warn : error)("REQUIRED_UNDECLARED", message, below(at, "required", i), hint);
  }
  if (schema.type === "array" && schema.items === undefined)
    yield warn("ITEMS_MISSING", "this array has no `items`", at);
  for (const [name, property] of Object.entries(asData(schema.properties) ?? {})) {
    const place = below(at, "properties", name);
    if (isData(property) && !namesType(property) && !own(outer, name) && !isLeftToBranches(name, schema))
      yield warn("TYPE_MISSING", `${quote(name)} has no \`type\``, place);
    yield* checkSchema(property, { at: place, isPassedThrough });
  }
  const { properties: _, items, ...others } = schema;
  yield* checkSchema(items, { at: `${at}/items`, isPassedThrough });
  const parts: [Data, Place][] = [];
  mapSubschemas(others, at, (part, pointer, keyword) => {
    const isBranch = BRANCHES.includes(keyword) && !splitOutputs(schema);
    const place = { at: pointer, outer: isBranch ? properties : undefined, isPassedThrough: true };
    if (!CONDITIONS.includes(keyword)) parts.push([part, place]);
  });
  for (const [part, place] of parts) yield* checkSchema(part, place);
}

function* checkListing({ version, description, license, tags }: Data): Generator<Finding> {
  if (/^0\.(0\.|1\.0-)/.test(asText(version) ?? "")) {
    yield warn("VERSION_DRAFT", "marketplaces hide versions below 0.1.0", "/version");
  }
  const length = lengthOf(trimmed(description) ?? "");
  if (length > 0 && (length < MIN_DESCRIPTION || length > MAX_DESCRIPTION)) {
    const message = `the description has ${length} characters; listings want ${MIN_DESCRIPTION} to ${MAX_DESCRIPTION}`;
    yield warn("DESCRIPTION_LENGTH", message, "/description");
  }
  if (typeof license === "string" && license !== "UNLICENSED" && !isSpdx(license)) {
    const hint = spdxOf(license) === license ? undefined : `write ${quote(spdxOf(license))}`;
    yield warn("LICENSE_NOT_SPDX", `${quote(license)} is no SPDX identifier`, "/license", hint);
  }
  for (const [i, tag] of asList(tags).entries()) {
    if (typeof tag !== "string" || tag === tag.toLowerCase()) continue;
    yield warn("TAG_CASE", "tags are lowercase", below("/tags", i), `write ${quote(tag.toLowerCase())}`);
  }
}

function* checkExecution({ permissions, runtime, examples }: Data): Generator<Finding> {
  const names = Object.values(NAME_OF);
  for (const [i, name] of asList(permissions).entries()) {
    if (typeof name !== "string" || effectOf(name)) continue;
    const hint = didYouMean(name, names) ?? `the known ones are ${listed(names)}`;
    yield warn("UNKNOWN_PERMISSION", `unknown permission ${quote(name)}`, below("/permissions", i), hint);
  }
  yield* checkKeys(asData(runtime) ?? {}, RUNTIME_KEYS, "/runtime");
  for (const [key, cap] of Object.entries(MARKETPLACE_CAPS)) {
    if ((asNumber(own(runtime, key)) ?? 0) > cap)
      yield warn("RUNTIME_CAP", `marketplaces cap ${key} at ${cap}`, `/runtime/${key}`);
  }
  for (const [i, example] of asList(examples).entries()) {
    if (isData(example) && !trimmed(example.name))
      yield warn("EXAMPLE_UNNAMED", "this example has no name", below("/examples", i));
  }
}

function withFix(finding: Finding, { name, version }: Data): Finding {
  const fixed = { "/name": slugOf(asText(name)), "/version": semverOf(version) }[finding.pointer ?? ""];
  return fixed ? { ...finding, hint: `write ${quote(fixed)}` } : finding;
}

/** The inputs and the outputs of the examples, each with the schema that they are meant to fit. */
export function samples(manifest: Data): Samples[] {
  return ["input", "output"].flatMap((side) => {
    const schema = manifest[`${side}s`];
    const values = asList(manifest.examples)
      .map((example, i) => [below("/examples", i, side), own(example, side)] as const)
      .filter(([, value]) => isData(value));
    return isData(schema) && values.length > 0 ? { schema, values, fillsDefaults: side === "input" } : [];
  });
}

/** Every rule of the format but one: holding examples to their schemas runs the user's patterns, so it needs a clock. */
export function check(manifest: Data): Finding[] {
  return [
    ...schemaFindings(isV1Manifest, manifest).map((finding) => withFix(finding, manifest)),
    ...checkKeys(manifest, KEYS, ""),
    ...checkListing(manifest),
    ...checkSchema(manifest.inputs, { at: "/inputs" }),
    ...checkSchema(manifest.outputs, { at: "/outputs" }),
    ...misspeltKeywords(manifest.inputs, "/inputs"),
    ...misspeltKeywords(manifest.outputs, "/outputs"),
    ...checkExecution(manifest),
  ];
}
