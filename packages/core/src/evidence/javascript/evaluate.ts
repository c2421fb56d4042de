// Following an expression to its values.

import { HOLE, type Script } from "../script.js";
import { type Context, evaluate, once, textsOf } from "./context.js";
import { elementsOf, importOf, memberOf } from "./members.js";
import type { Module } from "./module.js";
import { resultOf } from "./results.js";
import { around, bindingOf, isCall, isFunction, type Node, nameOf } from "./tree.js";
import { api, isEnvironment, joined, UNKNOWN, type Values } from "./values.js";
import { assignedTo } from "./variables.js";

/** For reading one file. Once `budget.steps` is below 0, some values were not followed. */
export function contextFor(module: Module, script: Script): Context {
  return { script, module, follow, known: new Map(), budget: { steps: 100_000 + module.text.length, depth: 0 } };
}

function follow(node: Node | null | undefined, context: Context): Values {
  if (!node) return [];
  if (node.type === "StringLiteral" || node.type === "NumericLiteral")
    return [{ kind: "text", text: String(node.value), origin: node }];
  if (node.type !== "Identifier") return once(node, context, () => compute(node, context));
  const targets = bindingOf(node.name, node);
  if (!targets) return node.name === "undefined" ? [] : api(node.name);
  let home = context;
  while (home.frame && !isWithin(targets[0], home.frame.callee)) home = home.frame.outer;
  return once(targets, home, () => targets.flatMap((target) => assignedTo(target, home)));
}

function isWithin(inner: Node | undefined, outer: Node): boolean {
  return inner !== undefined && around(inner, (node) => node === outer) !== undefined;
}

function compute(node: Node, context: Context): Values {
  const of = (inner: Node | null | undefined) => evaluate(inner, context);
  if (isCall(node)) return resultOf(node, context);
  if (isFunction(node)) return [{ kind: "node", node }];
  switch (node.type) {
    case "ObjectExpression":
    case "ArrayExpression":
    case "ClassExpression":
    case "ClassDeclaration":
      return [{ kind: "node", node }];
    case "BooleanLiteral":
      return [{ kind: "text", text: String(node.value), origin: node }];
    case "NullLiteral":
      return [];
    case "TemplateLiteral":
      return joined(
        node.quasis.flatMap(({ value }, index): Values[] => {
          const text: Values = [{ kind: "text", text: value.cooked ?? value.raw }];
          return index < node.expressions.length ? [text, of(node.expressions[index])] : [text];
        }),
      );
    case "BinaryExpression":
      return node.operator === "+" ? joined([of(node.left), of(node.right)]) : UNKNOWN;
    case "LogicalExpression": {
      if (node.operator === "&&") return of(node.right);
      const fallback = of(node.right);
      const hasDefault = fallback.some((value) => value.kind === "text" && value.text !== "");
      return [...of(node.left).filter((value) => !(hasDefault && isEnvironment(value))), ...fallback];
    }
    case "ConditionalExpression":
      return [...of(node.consequent), ...of(node.alternate)];
    case "AwaitExpression":
      return of(node.argument);
    case "AssignmentExpression":
      return of(node.right);
    case "SequenceExpression":
      return of(node.expressions.at(-1));
    case "TSAsExpression":
    case "TSNonNullExpression":
    case "TSSatisfiesExpression":
    case "TSTypeAssertion":
      return of(node.expression);
    case "TSExternalModuleReference":
      return importOf(node.expression.value, node, context);
    case "SpreadElement":
      return elementsOf(of(node.argument), context);
    case "MetaProperty":
      return api("import", ".meta");
    case "ThisExpression":
    case "Super": {
      const owner = around(node, (outer) => /^Class(Declaration|Expression)$|^ObjectMethod$/.test(outer.type));
      return owner?.type === "ObjectMethod" ? of(around(owner, () => true)) : owner ? of(owner) : UNKNOWN;
    }
    case "MemberExpression":
    case "OptionalMemberExpression": {
      const [owners, name] = [of(node.object), nameOf(node)];
      if (name !== undefined) return memberOf(owners, name, context);
      const keys = owners.some(({ kind }) => kind === "api") ? textsOf(node.property, context) : [HOLE];
      const libraries = owners.filter(({ kind }) => kind === "api");
      if (libraries.length === owners.length) return keys.flatMap((key) => memberOf(libraries, key, context));
      return keys.flatMap((key) => (key.includes(HOLE) ? elementsOf(owners, context) : memberOf(owners, key, context)));
    }
    default:
      return UNKNOWN;
  }
}
