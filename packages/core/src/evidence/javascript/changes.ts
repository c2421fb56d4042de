// What is put into a list or an object after it is made.
import { type Context, evaluate, once } from "./context.js";
import { moduleOf } from "./module.js";
import { argumentsOf, calleeOf, isMember, type Node, parentOf } from "./tree.js";
import type { Values } from "./values.js";

/** Whether an expression may be this list, object or class. */
export function mayBe(expression: Node | undefined, owner: Node, context: Context): boolean {
  return (
    --context.budget.steps > 0 &&
    evaluate(expression, context).some((value) => value.kind === "node" && value.node === owner)
  );
}

/** The items that are pushed, and the values that are stored under a computed key. */
export function addedTo(owner: Node, context: Context): Values {
  const { path, callsTo, stores } = moduleOf(owner);
  return once(`added ${path} ${owner.start}`, context, () => {
    const methods = owner.type === "ArrayExpression" ? ["push", "unshift"] : [];
    const pushes = methods
      .flatMap((method) => callsTo.get(method) ?? [])
      .filter((call) => {
        const callee = calleeOf(call);
        return isMember(callee) && mayBe(callee.object, owner, context);
      });
    const computed = (stores.get("") ?? []).filter((store) => isMember(store) && mayBe(store.object, owner, context));
    return [...pushes.flatMap(argumentsOf), ...computed.map(parentOf)].flatMap((node) => evaluate(node, context));
  });
}

/** The objects that `Object.assign` copies into this one. */
export function copiedInto(owner: Node, context: Context): Values {
  const calls = (moduleOf(owner).callsTo.get("assign") ?? []).map(argumentsOf);
  return calls.flatMap(([target, ...sources]) =>
    mayBe(target, owner, context) ? sources.flatMap((source) => evaluate(source, context)) : [],
  );
}
