// The statements and calls that put something into a dict, a list or an object after it is made.
import { HOLE } from "../script.js";
import type { Call, Scope } from "./module.js";
import { lastName, type Node, split } from "./syntax.js";

export interface Store {
  readonly owner: Node;
  /** A name, or the expression that gives it. `HOLE` stands for any. */
  readonly key: string | Node;
  /** Undefined where no one expression gives it. For any key, it may be the dict that is copied in. */
  readonly value?: Node;
  readonly scope: Scope;
}

/** The key of what is added at the end of a list. */
export const END = "\0end";

/** `a.__dict__` and `vars(a)` stand for `a`. */
function objectOf(node: Node): Node {
  if (lastName(node) === "__dict__") return node.children[0] ?? node;
  const isVars = node.type === "CallExpression" && node.children[0]?.text === "vars";
  return (isVars && node.children[1]?.children[1]) || node;
}

/** What an assignment to `target` stores. `self.a` is left out, since it is a name of its class. */
export function storesAt(target: Node, value: Node | undefined, scope: Scope): Store[] {
  if (/^(Tuple|Array)Expression$/.test(target.type))
    return target.children.flatMap((item) => storesAt(item, undefined, scope));
  const [owner, subscript] = target.children;
  if (target.type !== "MemberExpression" || !owner || /^(self|cls)\.\w+$/.test(target.text)) return [];
  return [{ owner: objectOf(owner), key: lastName(target) || (subscript?.children[1] ?? HOLE), value, scope }];
}

/** What `owner.update(other)` and `owner |= other` store. */
export function storesFrom(other: Node, owner: Node, scope: Scope): Store[] {
  if (other.type !== "DictionaryExpression") return [{ owner, key: HOLE, value: other, scope }];
  return split(other.children).map(([key = HOLE, , value]) => ({ owner, key, value, scope }));
}

/** One store for each keyword of a call. */
export function storesByKeyword({ keywords, scope }: Call, owner: Node): Store[] {
  return [...keywords].map(([key, value]) =>
    key === "**" ? { owner, key: HOLE, scope } : { owner, key, value, scope },
  );
}

/** What a list gains is followed in order where it is a variable of the same function, or a name of the class. */
function isFollowedInOrder({ text }: Node, { names }: Scope): boolean {
  return /^(self|cls)\.\w+$/.test(text) || names.get(text)?.[0]?.kind === "value";
}

/** What a call stores. */
export function storesBy(call: Call): Store[] {
  const { callee, positional, scope } = call;
  const [first, second, third] = positional;
  if (callee.text === "setattr" && first && second) return [{ owner: first, key: second, value: third, scope }];
  const [receiver] = callee.children;
  if (callee.type !== "MemberExpression" || !receiver) return [];
  const owner = objectOf(receiver);
  switch (lastName(callee)) {
    case "update":
      return [...(first ? storesFrom(first, owner, scope) : []), ...storesByKeyword(call, owner)];
    case "setdefault":
    case "insert":
      return first ? [{ owner, key: first, value: second, scope }] : [];
    case "append":
    case "extend":
      return isFollowedInOrder(owner, scope) ? [] : [{ owner, key: END, scope }];
    case "add":
      return [{ owner, key: END, scope }];
    default:
      return [];
  }
}
