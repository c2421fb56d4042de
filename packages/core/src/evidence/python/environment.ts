// Variables that are read other than by a call, and those that a script cannot do without.
import type { Reading } from "./evaluate.js";
import { callOf, type Place, type Scope } from "./module.js";
import { READS_ENV } from "./results.js";
import { childOf, type Node } from "./syntax.js";
import { textsOf } from "./values.js";

/** Whether the expression may be a library's name that fits the pattern. */
export function isNamed(node: Node | undefined, scope: Scope, pattern: RegExp, reading: Reading): boolean {
  return !!node && reading.evaluate(node, scope).some((value) => value.kind === "external" && pattern.test(value.name));
}

const ENVIRON = /^os\.environb?(\.copy)?$/;

/** The lookups that give an expression its value, directly or through a variable. */
function lookedUp(node: Node, scope: Scope, reading: Reading): string[] {
  const sources = (scope.names.get(node.text) ?? scope.module.scopes[0]?.names.get(node.text))?.filter(
    (binding) => binding.kind === "value",
  );
  const source = sources?.length === 1 ? sources[0] : undefined;
  const place = source && "node" in source ? source : { node, scope };
  if (place.node.type !== "CallExpression") return [];
  const call = callOf(place.node, place.scope);
  return isNamed(call.callee, call.scope, READS_ENV, reading) ? textsOf(reading.argument(call, 0)) : [];
}

/** `if not key: sys.exit(1)`. */
function demandedBy({ node, scope }: Place, reading: Reading): string[] {
  const [, test, body] = node.children;
  const isMissing = test && /^not [\w.]+(\(.*\))?$|is None$/.test(test.text);
  const subject = isMissing ? test.children[test.type === "UnaryExpression" ? 1 : 0] : undefined;
  const fails = /^(raise\b|(sys\.)?exit\(|parser\.error\(|return [1-9])/.test(body?.children.at(-1)?.text ?? "");
  return subject && fails ? lookedUp(subject, scope, reading) : [];
}

/** Takes down `os.environ["A"]` and `"A" in os.environ`, and which variables are required. */
export function recordEnvironment(reading: Reading): void {
  const { module, script } = reading;
  if (!/environ|getenv/.test(script.text)) return;
  const tested = new Set<string>();
  for (const { node, scope } of module.comparisons) {
    const [key] = node.children;
    if (!key || !childOf(node, "in") || !isNamed(node.children.at(-1), scope, ENVIRON, reading)) continue;
    for (const name of textsOf(reading.evaluate(key, scope))) {
      tested.add(name);
      script.record.env(name, node.line);
    }
  }
  for (const { node, scope } of module.subscripts) {
    const key = node.children[1]?.children[1];
    if (!key || !isNamed(node.children[0], scope, ENVIRON, reading)) continue;
    for (const name of textsOf(reading.evaluate(key, scope))) script.record.env(name, node.line, !tested.has(name));
  }
  for (const condition of module.conditions)
    for (const name of demandedBy(condition, reading)) script.record.env(name, condition.node.line, true);
}
