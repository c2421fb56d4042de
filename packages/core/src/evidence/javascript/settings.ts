// The variables that a schema reads when it is handed the whole environment: `z.object({ A }).parse(process.env)`.
import { type Context, evaluate } from "./context.js";
import { moduleOf } from "./module.js";
import { argumentsOf, type Call, calleeOf, lineOf, type Node, nameOf } from "./tree.js";
import type { Api, Values } from "./values.js";

const VALIDATORS = /^(zod|valibot|joi)$/;
/** The calls whose arguments are shapes, or other schemas. */
const BUILDS =
  /^(object|(strict|loose)Object|extend|safeExtend|keys|merge|and|or|intersection|union|discriminatedUnion|pipe|preprocess|partial)$/;
const CHECKS = /^(parse|safeParse|validate|attempt)(Async)?$/;

const isSchema = ({ library }: Api) => VALIDATORS.test(library);
const schemasIn = (values: Values) => values.filter((value) => value.kind === "api").filter(isSchema);

/** `process.env`, or an object that it is spread into. */
function isWholeEnvironment(node: Node, context: Context): boolean {
  const isItself = (inner: Node) =>
    evaluate(inner, context).some((value) => value.kind === "api" && value.library + value.path === "process.env");
  const spreadsIt = (inner: Node) =>
    inner.type === "ObjectExpression" &&
    inner.properties.some((property) => property.type === "SpreadElement" && isItself(property.argument));
  return isItself(node) || evaluate(node, context).some((value) => value.kind === "node" && spreadsIt(value.node));
}

/** The properties of all the shapes that a schema is made of. Undefined stands for those that cannot be told. */
function propertiesOf(values: Values, context: Context, seen = new Set<Node>()): (Node | undefined)[] {
  const inside = (node: Node | null) => {
    if (!node || seen.has(node)) return [];
    seen.add(node);
    return propertiesOf(evaluate(node, context), context, seen);
  };
  const isBuilder = (call: Call) => BUILDS.test(nameOf(calleeOf(call)) ?? "");
  return values.flatMap((value) => {
    if (value.kind === "api" && isSchema(value))
      return value.calls.filter(isBuilder).flatMap(argumentsOf).flatMap(inside);
    if (value.kind !== "node") return value.kind === "text" && value.origin ? [] : [undefined];
    if (value.node.type === "ArrayExpression") return value.node.elements.flatMap(inside);
    if (value.node.type !== "ObjectExpression") return [];
    return value.node.properties.flatMap((part) => (part.type === "SpreadElement" ? inside(part.argument) : [part]));
  });
}

/** Takes down each key of a schema that checks the environment. None counts as required, as a schema may fill it in. */
export function recordSettings(context: Context): void {
  const { module, script } = context;
  for (const call of module.calls) {
    if (!CHECKS.test(nameOf(calleeOf(call)) ?? "")) continue;
    const given = argumentsOf(call);
    if (!given.some((node) => isWholeEnvironment(node, context))) continue;
    const schemas = schemasIn([calleeOf(call), ...given].flatMap((node) => evaluate(node, context)));
    const properties = propertiesOf(schemas, context);
    if (properties.length === 0 || properties.some((property) => nameOf(property) === undefined))
      script.record.unread("it hands the environment to a schema whose keys cannot be told", lineOf(call));
    for (const property of properties) {
      const name = nameOf(property);
      if (!property || name === undefined) continue;
      script.record.env(name, lineOf(moduleOf(property) === module ? property : call));
    }
  }
}
