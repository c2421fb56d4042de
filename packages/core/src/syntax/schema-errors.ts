import type { SchemaError, Validator } from "@skillshift/schemas/validators";
import { error, type Finding, type FindingCode } from "../messages/finding.js";
import { counted, didYouMean, listed, quote } from "../messages/wording.js";
import { asData, asList, asText, type Data, own, spelled } from "./json.js";
import { below, keysOf } from "./pointer.js";

const TYPE_NAMES: Data = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

const BOUNDS: Data = { ">=": "at least", ">": "above", "<=": "at most", "<": "below" };

/** What the value must be or do, to follow its name in a sentence. */
function demand({ keyword, params, data, parentSchema }: SchemaError): string {
  const [limit, instead] = [Number(params.limit), `, not ${quote(data, 40)}`];
  const bound = keyword.startsWith("min") ? "at least" : "at most";
  switch (keyword) {
    case "type": {
      const names = [params.type].flat().map((type) => String(own(TYPE_NAMES, String(type)) ?? type));
      return `must be ${listed(names, "or")}${instead}`;
    }
    case "enum":
      return `must be ${listed(
        asList(params.allowedValues).map((value) => quote(value)),
        "or",
      )}${instead}`;
    case "const":
      return `must be ${quote(params.allowedValue)}${instead}`;
    case "pattern":
      return `must be ${asText(parentSchema?.description) ?? `text that matches ${quote(params.pattern)}`}${instead}`;
    case "minLength":
    case "maxLength":
      return `must have ${bound} ${counted(limit, "character")}, and has ${[...String(data)].length}`;
    case "minItems":
    case "maxItems":
      return `must have ${bound} ${counted(limit, "entry", "entries")}, and has ${asList(data).length}`;
    case "minimum":
    case "maximum":
    case "exclusiveMinimum":
    case "exclusiveMaximum":
      return `must be ${own(BOUNDS, String(params.comparison))} ${limit}${instead}`;
    case "uniqueItems":
      return `holds ${quote(asList(data)[Number(params.i)])} twice`;
    case "anyOf":
    case "oneOf":
      return `must fit ${keyword === "oneOf" ? "exactly " : ""}one of the forms that its schema allows`;
    default:
      return `breaks the \`${keyword}\` rule of its schema`;
  }
}

function fixFor({ keyword, params, data }: SchemaError): string | undefined {
  if (keyword === "enum" && typeof data === "string") return didYouMean(data, asList(params.allowedValues).map(String));
  const wantsText = params.type === "string" || asList(params.allowedValues).includes(spelled(data));
  if (wantsText && typeof data === "number") return "put it in quotes";
  return params.type === "array" && typeof data === "string" ? `write [${quote(data)}]` : undefined;
}

function nameOf(pointer: string): string {
  const keys = keysOf(pointer);
  const last = keys.at(-1);
  if (last === undefined) return "the top level";
  return /^\d+$/.test(last) && keys.length > 1 ? `\`${keys.at(-2)}[${last}]\`` : `\`${last}\``;
}

function explain(problem: SchemaError, code: FindingCode): Finding {
  const { keyword, instancePath: pointer, params, parentSchema, propertyName, data } = problem;
  if (keyword === "required") {
    const message = `\`${params.missingProperty}\` is missing${pointer && ` from ${nameOf(pointer)}`}`;
    return error(code, message, pointer);
  }
  if (keyword === "additionalProperties") {
    const key = String(params.additionalProperty);
    const unused = Object.keys(asData(parentSchema?.properties) ?? {}).filter((name) => own(data, name) === undefined);
    return error(code, `unknown key ${quote(key)}`, below(pointer, key), didYouMean(key, unused));
  }
  if (propertyName !== undefined) return error(code, `this key ${demand(problem)}`, below(pointer, propertyName));
  return error(code, `${nameOf(pointer)} ${demand(problem)}`, pointer, fixFor(problem));
}

/** Runs a validator and puts what it found in plain words. `at` is where the data lies in its document. */
export function schemaFindings(
  validate: Validator<unknown>,
  data: unknown,
  code: FindingCode = "SCHEMA",
  at = "",
): Finding[] {
  if (validate(data)) return [];
  // `if` and `propertyNames` only repeat the error inside them, and one wrong value needs one message.
  const problems = (validate.errors ?? []).filter(({ keyword }) => keyword !== "if" && keyword !== "propertyNames");
  const findings = new Map<string, Finding>();
  for (const problem of problems) {
    const finding = explain({ ...problem, instancePath: at + problem.instancePath }, code);
    const key = problem.keyword === "required" ? finding.pointer + finding.message : (finding.pointer ?? "");
    if (!findings.has(key)) findings.set(key, finding);
  }
  return [...findings.values()];
}
