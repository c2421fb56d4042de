// Where a variable or a parameter gets its values.
import type * as t from "@babel/types";
import { type Context, evaluate } from "./context.js";
import { elementsOf, importOf, memberOf } from "./members.js";
import { moduleOf } from "./module.js";
import {
  argumentsOf,
  around,
  bindingOf,
  calleeOf,
  isCall,
  isFunction,
  isMember,
  type Node,
  nameOf,
  parentOf,
} from "./tree.js";
import { isEnvironment, joined, UNKNOWN, type Values } from "./values.js";

function functionName(callee: t.Function): string | undefined {
  if ("kind" in callee && callee.kind === "constructor")
    return nameOf((parentOf(parentOf(callee)) as t.ClassDeclaration).id);
  const parent = parentOf(callee);
  if (parent?.type === "VariableDeclarator") return nameOf(parent.id);
  if (parent?.type === "AssignmentExpression") return nameOf(parent.left);
  return nameOf("id" in callee ? callee.id : callee) ?? nameOf(parent);
}

function passedTo(callee: t.Function, parameter: Node, context: Context): Values {
  const index = (callee.params as Node[]).indexOf(parameter);
  const { frame } = context;
  if (frame?.callee === callee) return evaluate(argumentsOf(frame.call)[index], frame.outer);
  const parent = parentOf(callee);
  if (isCall(parent)) {
    const method = calleeOf(parent);
    if (method === callee) return evaluate(argumentsOf(parent)[index], context);
    if (!isMember(method) || index > 0) return UNKNOWN;
    const owner = evaluate(method.object, context);
    if (nameOf(method) === "then") return owner;
    return /^(map|flatMap|forEach|filter|find|findIndex|some|every)$/.test(nameOf(method) ?? "")
      ? elementsOf(owner, context)
      : UNKNOWN;
  }
  const name = functionName(callee);
  const modules = new Set([moduleOf(callee), context.module]);
  const named = name === undefined ? [] : [...modules].flatMap(({ callsTo }) => callsTo.get(name) ?? []);
  context.budget.steps -= named.length;
  const calls = named.filter((call) => {
    const called = calleeOf(call);
    if (call.type === "NewExpression") return true;
    const isOwn = called.type === "Identifier" && moduleOf(call) === moduleOf(callee);
    if (isOwn) return bindingOf(called.name, called) === bindingOf(called.name, parent ?? callee);
    return evaluate(called, context).some((value) =>
      value.kind === "node" ? value.node === callee : value.kind !== "api",
    );
  });
  const given = calls.flatMap((call) => evaluate(argumentsOf(call)[index], context));
  return calls.length === 0 || moduleOf(callee).passed.has(name) ? [...given, ...UNKNOWN] : given;
}

/** The values that reach a name or a pattern at the place where it is declared or assigned. */
export function assignedTo(target: Node, context: Context): Values {
  const parent = parentOf(target);
  if (isFunction(parent))
    return "id" in parent && parent.id === target ? evaluate(parent, context) : passedTo(parent, target, context);
  switch (parent?.type) {
    case "VariableDeclarator": {
      const loop = parentOf(parentOf(parent));
      if (parent.init || !loop || !("left" in loop)) return evaluate(parent.init, context);
      return loop.type === "ForOfStatement" ? elementsOf(evaluate(loop.right, context), context) : UNKNOWN;
    }
    case "AssignmentExpression": {
      const values = evaluate(parent.right, context);
      if (parent.operator !== "+=") return values;
      const first = target.type === "Identifier" ? bindingOf(target.name, target)?.[0] : undefined;
      return joined([first && first !== target ? assignedTo(first, context) : UNKNOWN, values]);
    }
    case "AssignmentPattern":
      return [
        ...assignedTo(parent, context).filter((value) => !isEnvironment(value)),
        ...evaluate(parent.right, context),
      ];
    case "ObjectProperty": {
      const name = nameOf(parent);
      return name === undefined ? UNKNOWN : memberOf(assignedTo(parentOf(parent) as Node, context), name, context);
    }
    case "ArrayPattern":
      return memberOf(assignedTo(parent, context), String((parent.elements as Node[]).indexOf(target)), context);
    case "RestElement": {
      const pattern = parentOf(parent) as Node;
      if (isFunction(pattern)) return UNKNOWN;
      const skipped = pattern.type === "ArrayPattern" ? pattern.elements.length - 1 : 0;
      return assignedTo(pattern, context).flatMap(
        (value): Values =>
          value.kind === "words" ? [{ kind: "words", from: value.from + skipped }] : skipped ? UNKNOWN : [value],
      );
    }
    case "TSParameterProperty":
      return assignedTo(parent, context);
    case "ClassDeclaration":
      return evaluate(parent, context);
    case "TSImportEqualsDeclaration":
      return evaluate(parent.moduleReference, context);
    case "ImportSpecifier":
    case "ImportDefaultSpecifier":
    case "ImportNamespaceSpecifier": {
      const { source } = around(target, ({ type }) => type === "ImportDeclaration") as t.ImportDeclaration;
      const whole = importOf(source.value, target, context);
      if (parent.type === "ImportNamespaceSpecifier") return whole;
      return memberOf(whole, (parent.type === "ImportSpecifier" && nameOf(parent.imported)) || "default", context);
    }
    default:
      return UNKNOWN;
  }
}
