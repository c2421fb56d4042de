// The variables that a schema reads when it is handed the whole environment: `z.object({ A }).parse(process.env)`.
import { evaluate, type Reading } from "../../flow/reading.js";
import { type Expr, lastName, literalOf } from "../../flow/tree.js";
import { isNamed, type Value, type Values } from "../../values.js";

const VALIDATORS = /^(zod|valibot|joi)$/;
/** The calls whose arguments are shapes, or other schemas. */
const BUILDS =
  /^(object|(strict|loose)Object|extend|safeExtend|keys|merge|and|or|intersection|union|discriminatedUnion|pipe|preprocess|partial)$/;
const CHECKS = /^(parse|safeParse|validate|attempt)(Async)?$/;

const isSchema = (value: Value) => value.kind === "external" && VALIDATORS.test(value.package ?? "");

/** `process.env`, or an object that it is spread into. */
function isWholeEnvironment(expr: Expr, reading: Reading): boolean {
  const values = evaluate(expr, reading);
  const entries = values.flatMap((value) =>
    value.kind === "record" && value.origin.kind === "record" ? value.origin.entries : [],
  );
  return isNamed(
    [...values, ...entries.flatMap(({ key, value }) => (key ? [] : evaluate(value, reading)))],
    "environment",
  );
}

/** The keys of all the shapes that a schema is made of. Undefined stands for those that cannot be told. */
function keysOf(values: Values, reading: Reading, seen = new Set<Expr>()): (Expr | undefined)[] {
  const inside = (expr: Expr) => (seen.has(expr) ? [] : keysOf(evaluate(expr, reading), reading, seen.add(expr)));
  return values.flatMap((value) => {
    if (value.kind === "external" && isSchema(value))
      return value.calls
        .filter(({ callee }) => BUILDS.test(lastName(callee)))
        .flatMap(({ positional }) => positional.flatMap(inside));
    const origin = "origin" in value ? value.origin : undefined;
    if (origin?.kind === "list") return origin.items.flatMap(inside);
    if (origin?.kind === "record") return origin.entries.flatMap(({ key, value }) => (key ? [key] : inside(value)));
    return origin || value.kind === "definition" || value.kind === "literal" ? [] : [undefined];
  });
}

/** Takes down each key of a schema that checks the environment. None counts as required, as a schema may fill it in. */
export function recordSettings(reading: Reading): void {
  const { module, script } = reading;
  for (const { callee, positional, line } of module.calls) {
    if (!CHECKS.test(lastName(callee)) || !positional.some((given) => isWholeEnvironment(given, reading))) continue;
    const keys = keysOf([callee, ...positional].flatMap((expr) => evaluate(expr, reading)).filter(isSchema), reading);
    if (keys.length === 0 || keys.some((key) => literalOf(key) === undefined))
      script.record.unread("it hands the environment to a schema whose keys cannot be told", line);
    for (const key of keys)
      if (key?.kind === "literal")
        script.record.env(String(key.literal), key.space.module === module ? key.line : line);
  }
}
