// Calls that are not written as such: `run.call(null, a)`, and `urls.map(fetch)`.
import { argumentsOf, type Call, calleeOf, isMember, nameOf } from "./tree.js";

const TAKES_CALLBACK = /^(map|flatMap|forEach|then|setTimeout|setInterval|setImmediate|nextTick)$/;

/** The call that this one leads to. Arguments that cannot be told are left out, and so count as unknown. */
export function deferredBy(call: Call): Call | undefined {
  if (call.type !== "CallExpression") return undefined;
  const callee = calleeOf(call);
  const name = nameOf(callee) ?? "";
  if (isMember(callee) && (name === "call" || name === "apply"))
    return { ...call, callee: callee.object, arguments: name === "call" ? call.arguments.slice(1) : [] };
  const [handed] = argumentsOf(call);
  const isNamed = handed?.type === "Identifier" || handed?.type === "MemberExpression";
  return isNamed && TAKES_CALLBACK.test(name) ? { ...call, callee: handed, arguments: [] } : undefined;
}
