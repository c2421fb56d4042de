import { isJsonSchema } from "@skillshift/schemas/validators";
import { error, type Finding, type FindingCode } from "../messages/finding.js";
import { quote } from "../messages/wording.js";
import { asData, compact, type Data, isData } from "../syntax/json.js";
import { below, parentOf, valueAt, withValue } from "../syntax/pointer.js";
import { schemaFindings } from "../syntax/schema-errors.js";
import { asStandalone, type OnRewrite } from "./dialects.js";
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

/** The schema as a validator can take it. With `$async`, any data would look valid. */
export function forValidator(schema: Data): Data {
  return rewriteSchema(
    asJsonSchema(schema, () => {}),
    (part) => compact({ ...part, $async: undefined, $schema: undefined, id: undefined, nullable: undefined }),
  );
}

/** The schema as valid JSON Schema 2020-12: older spellings are updated, and keywords that mean nothing are left out. */
export function asJsonSchema(schema: Data, onRewrite: OnRewrite): Data {
  const modern = asStandalone(schema, onRewrite);
  if (checkJsonSchema(modern, "SCHEMA").length === 0) return modern;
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
