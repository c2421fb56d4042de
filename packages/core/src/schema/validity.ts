import { isJsonSchema } from "@skillshift/schemas/validators";
import { error, type Finding, type FindingCode } from "../messages/finding.js";
import { quote } from "../messages/wording.js";
import { asData, compact, type Data, isData } from "../syntax/json.js";
import { below, parentOf, valueAt, withValue } from "../syntax/pointer.js";
import { schemaFindings } from "../syntax/schema-errors.js";
import type { OnRewrite } from "./inline.js";
import { rewriteSchema, visitSchema } from "./walk.js";

/** Compiles a pattern and never runs it. Python's spelling of named groups and flags is common, and passes. */
function isPattern(pattern: string): boolean {
  const common = pattern.replace(/^\(\?[aimsux]+\)/, "").replaceAll("(?P<", "(?<");
  return ["u", ""].some((flags) => {
    try {
      return Boolean(new RegExp(common, flags));
    } catch {
      return false;
    }
  });
}

/** What keeps a schema from being JSON Schema 2020-12. `at` is where it lies in its document. */
export function checkJsonSchema(schema: Data, code: FindingCode, at = ""): Finding[] {
  const findings = schemaFindings(isJsonSchema, schema, code, at);
  const checkPattern = (pattern: unknown, pointer: () => string) => {
    if (typeof pattern !== "string" || isPattern(pattern)) return;
    findings.push(error(code, `${quote(pattern)} is not a regular expression`, pointer()));
  };
  visitSchema(
    schema,
    ({ pattern, patternProperties }, pointer) => {
      checkPattern(pattern, () => below(pointer, "pattern"));
      for (const key of Object.keys(asData(patternProperties) ?? {})) {
        checkPattern(key, () => below(pointer, "patternProperties", key));
      }
    },
    at,
  );
  return findings;
}

/** Tuples as draft-07 wrote them, and exclusive bounds as draft-04 did. */
function modernized(schema: Data, at: string, onRewrite: OnRewrite): Data {
  const result: Record<string, unknown> = { ...schema };
  const move = (from: string, to: string) => {
    [result[to], result[from]] = [result[from], undefined];
    onRewrite(below(at, from), `written as \`${to}\`, as JSON Schema 2020-12 spells it`);
  };
  if (Array.isArray(schema.items)) {
    move("items", "prefixItems");
    move("additionalItems", "items");
  }
  if (schema.exclusiveMinimum === true) move("minimum", "exclusiveMinimum");
  if (schema.exclusiveMaximum === true) move("maximum", "exclusiveMaximum");
  return compact(result);
}

/** The schema as a validator can take it. With `$async`, any data would look valid. */
export function forValidator(schema: Data): Data {
  return rewriteSchema(
    asJsonSchema(schema, () => {}),
    (part) => compact({ ...part, $async: undefined, $schema: undefined, id: undefined, nullable: undefined }),
  );
}

/** The schema as valid JSON Schema 2020-12: older spellings are updated, and keywords that mean nothing are left out. */
export function asJsonSchema(schema: Data, onRewrite: OnRewrite): Data {
  if (checkJsonSchema(schema, "SCHEMA").length === 0) return schema;
  const modern = rewriteSchema(schema, (subschema, at) => modernized(subschema, at, onRewrite));
  const subschemas = new Set<string>();
  visitSchema(modern, (_, at) => subschemas.add(at));

  const broken = new Map<string, string[]>();
  for (const { pointer = "" } of checkJsonSchema(modern, "SCHEMA")) {
    let place = pointer;
    while (!subschemas.has(parentOf(place))) place = parentOf(place);
    // One bad property need not cost its neighbours.
    const isOneProperty = place.endsWith("/properties") && pointer !== place && isData(valueAt(modern, place));
    const owner = parentOf(place);
    broken
      .set(owner, broken.get(owner) ?? [])
      .get(owner)
      ?.push((isOneProperty ? pointer : place).slice(owner.length));
  }
  return rewriteSchema(modern, (subschema, at) =>
    (broken.get(at) ?? []).reduce(
      (result, place) => withValue(result, place, place.startsWith("/properties/") ? {} : undefined),
      subschema,
    ),
  );
}
