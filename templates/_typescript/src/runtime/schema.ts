// Holds a value to a JSON Schema.
import { Ajv2020 } from "ajv/dist/2020.js";
import { formats } from "./formats.js";

/** Unicode mode refuses escapes, such as `\-`, that the patterns of other languages use freely. */
function toRegExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

/** What is wrong with an input or an output. An input gets its defaults, in place. */
export function problems(value: unknown, schema: Record<string, unknown>, name: "input" | "output"): string[] {
  const ajv = new Ajv2020({
    strict: false,
    logger: false,
    validateSchema: false,
    allErrors: true,
    ownProperties: true,
    useDefaults: name === "input",
    multipleOfPrecision: 8,
    formats,
    code: { regExp: Object.assign(toRegExp, { code: "toRegExp" }) },
  });
  ajv.validate({ ...schema, $async: false }, value);
  return (ajv.errors ?? []).map(({ keyword, instancePath, message, params }) => {
    const at = name + instancePath;
    if (keyword === "additionalProperties") return `${at}/${params.additionalProperty} is not allowed`;
    if (keyword === "unevaluatedProperties") return `${at}/${params.unevaluatedProperty} is not allowed`;
    if (keyword === "enum") return `${at} must be one of ${JSON.stringify(params.allowedValues)}`;
    if (keyword === "const") return `${at} must be ${JSON.stringify(params.allowedValue)}`;
    return `${at} ${message}`;
  });
}
