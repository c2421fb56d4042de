// The variables that a file reads from its environment.
import { HOLE } from "../script.js";
import { type Context, evaluate, textsOf } from "./context.js";
import { type Module, nodesOf, sourceOf } from "./module.js";
import { argumentsOf, calleeOf, fallbackOf, isMember, lineOf, type Node, nameOf, parentOf } from "./tree.js";
import type { Values } from "./values.js";
import { assignedTo } from "./variables.js";

const isApi = (values: Values, name: string) =>
  values.some((value) => value.kind === "api" && value.library + value.path === name);

function lackedIn(test: Node): Node[] {
  if (test.type === "LogicalExpression" && test.operator === "||")
    return [...lackedIn(test.left), ...lackedIn(test.right)];
  if (test.type === "UnaryExpression" && test.operator === "!") return [test.argument];
  return test.type === "BinaryExpression" && /^===? *(undefined|null)$/.test(test.operator + sourceOf(test.right))
    ? [test.left]
    : [];
}

/** Each `x` of an `if (!x)` that ends the script. */
export function demandedIn(module: Module): Node[] {
  return nodesOf(module, "IfStatement").flatMap(({ test, consequent }) => {
    const lacked = lackedIn(test);
    return lacked.length > 0 && /\bthrow\b|\b(exit|die|fail|fatal|usage)\((?!0)/.test(sourceOf(consequent))
      ? lacked
      : [];
  });
}

/** A variable is required where the script ends without it. */
export function recordEnvironment(context: Context): void {
  const { module, script } = context;
  if (!/env/i.test(module.text)) return;
  const reads: [name: string, place: Node][] = [];
  for (const node of nodesOf(module, "MemberExpression", "OptionalMemberExpression")) {
    const parent = parentOf(node);
    const isWritten =
      parent?.type === "AssignmentExpression"
        ? parent.left === node && parent.operator === "="
        : parent?.type === "UnaryExpression" && parent.operator === "delete";
    const mayBeRead = !isWritten && (!isMember(node.object) || /env/i.test(nameOf(node.object) ?? ""));
    if (!mayBeRead || !isApi(evaluate(node.object, context), "process.env")) continue;
    for (const name of node.computed ? textsOf(node.property, context) : [nameOf(node) ?? HOLE])
      reads.push([name, node]);
  }
  for (const pattern of nodesOf(module, "ObjectPattern")) {
    if (!isApi(assignedTo(pattern, context), "process.env")) continue;
    for (const property of pattern.properties) reads.push([nameOf(property) ?? HOLE, property]);
  }
  for (const call of module.callsTo.get("get") ?? []) {
    if (!isApi(evaluate(calleeOf(call), context), "Deno.env.get")) continue;
    for (const name of textsOf(argumentsOf(call)[0], context)) reads.push([name, call]);
  }
  if (reads.length === 0) return;
  const required = new Set(
    demandedIn(module).flatMap((node) => {
      const values = evaluate(node, context).filter((value) => value.kind !== "text" || value.text !== "");
      return values.every(({ kind }) => kind === "api")
        ? values.map((value) => value.kind === "api" && value.path)
        : [];
    }),
  );
  for (const [name, place] of reads) {
    const hasOther = parentOf(place)?.type === "LogicalExpression" && !/^(""|'')$/.test(sourceOf(fallbackOf(place)));
    if (/^\w+$/.test(name) && name !== "hasOwnProperty")
      script.record.env(name, lineOf(place), required.has(`.env.${name}`) && !hasOther);
  }
}
