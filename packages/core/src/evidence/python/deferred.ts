// Functions that are handed over to be called later, as in `pool.submit(requests.get, url)`.
import type { Call } from "./module.js";
import { joined, lastName, type Node, split } from "./syntax.js";

/** By the name that takes the function: its position. Its arguments follow it. */
const POSITIONS: ReadonlyMap<string, number> = new Map([
  ["submit", 0],
  ["to_thread", 0],
  ["run_sync", 0],
  ["run_in_threadpool", 0],
  ["partial", 0],
  ["register", 0],
  ["run_in_executor", 1],
]);
const MAPS = /^(map|imap|imap_unordered|map_async)$/;

/** `Thread(target=f, args=(a, b), kwargs=c)` is `f(a, b, **c)`. */
function threadCall(call: Call, callee: Node): Call {
  const [args, kwargs] = [call.keywords.get("args"), call.keywords.get("kwargs")];
  const keywords = new Map(kwargs ? [["**", kwargs]] : []);
  if (!args) return { ...call, callee, keywords, positional: [] };
  const items = split(args.children);
  const isWrittenOut = /^(Tuple|Array)Expression$/.test(args.type) && items.every(({ length }) => length === 1);
  return { ...call, callee, keywords, positional: isWrittenOut ? items.flat() : [joined("Spread", [args])] };
}

/** The call that this one leads to, if it hands a function over. */
export function deferredBy(call: Call): Call | undefined {
  const { positional, keywords } = call;
  const name = lastName(call.callee);
  const target = /^(Thread|Process)$/.test(name) ? keywords.get("target") : undefined;
  if (target) return threadCall(call, target);
  const position = MAPS.test(name) ? 0 : POSITIONS.get(name);
  const callee = position === undefined ? undefined : positional[position];
  if (position === undefined || !callee || !lastName(callee)) return undefined;
  const rest = positional.slice(position + 1);
  return { ...call, callee, positional: MAPS.test(name) ? rest.map((list) => joined("Each", [list])) : rest };
}
