// Functions that are handed over to be called later: `pool.submit(get, url)`, `urls.map(get)`, `get.call(null, url)`.
import { type Call, type CallParts, type Expr, lastName, receiverOf, sourceOf } from "./tree.js";

/** By the name that takes the function: its position. Its arguments follow it. */
const POSITIONS = new Map([
  ...["submit", "to_thread", "run_sync", "run_in_threadpool", "register", "nextTick"].map((name) => [name, 0] as const),
  ["run_in_executor", 1],
]);
const OVER_ITEMS = /^(map|flatMap|forEach|filter|find|findIndex|some|every|imap|imap_unordered|map_async)$/;

/** As in `get.call(null, url)` and `mail.send.call(mail, text)`. */
function mayBeThis(first: Expr | undefined, method: Expr | undefined): boolean {
  const written = sourceOf(first);
  return (
    /^(null|this|globalThis|undefined)$/.test(written) ||
    (method?.kind === "member" && sourceOf(method.owner) === written)
  );
}

/** The call that this one leads to, if it hands a function over. */
export function deferredBy(call: Call): CallParts | undefined {
  const { positional, keywords, from, to, line, space } = call;
  const first = positional[0];
  const rest = positional.slice(1);
  const name = lastName(call.callee);
  const receiver = receiverOf(call);
  const within = (kind: "each" | "spread", of: Expr): Expr => ({ from, to, line, space, kind, of });
  const anyMore = () => within("spread", { from, to, line, space, kind: "either", options: [] });
  function calling(callee: Expr | undefined, given: readonly Expr[], named = keywords): CallParts | undefined {
    const mayBeFunction = callee?.kind === "definition" || lastName(callee) !== "";
    return callee && mayBeFunction ? { callee, positional: given, keywords: named } : undefined;
  }

  const position = POSITIONS.get(name);
  if (position !== undefined) return calling(positional[position], positional.slice(position + 1));
  if (OVER_ITEMS.test(name)) {
    const lists = rest.length > 0 || !receiver ? rest : [receiver];
    return calling(
      first,
      lists.map((list) => within("each", list)),
    );
  }
  switch (name) {
    case "partial":
    case "setTimeout":
    case "setInterval":
    case "setImmediate":
      return calling(first, name === "partial" ? [...rest, anyMore()] : rest.slice(1));
    case "then":
      return receiver && calling(first, [receiver]);
    case "Thread":
    case "Process": {
      const [args, kwargs] = [keywords.get("args"), keywords.get("kwargs")];
      const given = args?.kind === "list" ? args.items : args ? [within("spread", args)] : [];
      return calling(keywords.get("target"), given, new Map(kwargs ? [["**", kwargs]] : []));
    }
    case "call":
    case "apply":
      // Python has functions of these names, such as subprocess.call. JavaScript's take `this` first.
      if (!mayBeThis(first, receiver)) return undefined;
      return calling(receiver, name === "call" ? rest : rest.map((list) => within("spread", list)));
    default:
      return undefined;
  }
}
