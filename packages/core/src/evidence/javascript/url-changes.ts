// Hosts that are set on a URL after it is made, as in `url.hostname = name`.
import { HOLE } from "../script.js";
import type { Context } from "./context.js";
import { moduleOf } from "./module.js";
import { bindingOf, type Call, isMember, literalOf, type Node, parentOf } from "./tree.js";
import { UNKNOWN, type Values } from "./values.js";

/** The `new` or the object that a variable always holds. It is not evaluated, as that would lead back to the URL. */
function makerOf(node: Node): Node | undefined {
  if (node.type === "ThisExpression") return node;
  const [target, ...others] = (node.type === "Identifier" && bindingOf(node.name, node)) || [];
  const parent = parentOf(target);
  const made = parent?.type === "VariableDeclarator" && others.length === 0 ? parent.init : undefined;
  return made?.type === "NewExpression" || made?.type === "ObjectExpression" ? made : undefined;
}

function addressSetBy(store: Node, property: string): string {
  const assignment = parentOf(store);
  const isPlain = assignment?.type === "AssignmentExpression" && assignment.operator === "=";
  const value = isPlain ? literalOf(assignment.right) : undefined;
  if (typeof value !== "string") return HOLE;
  return property === "href" ? value : `//${value}/`;
}

/** The other addresses that the URL of this call may be given. A store whose object is in doubt makes it unknown. */
export function redirectionsOf(call: Call, { budget }: Context): Values {
  return ["hostname", "host", "href"].flatMap((property) => {
    const stores = moduleOf(call).stores.get(property) ?? [];
    budget.steps -= stores.length;
    if (budget.steps < 0) return UNKNOWN;
    return stores.filter(isMember).flatMap((store): Values => {
      const maker = makerOf(store.object);
      if (!maker) return UNKNOWN;
      return maker === call ? [{ kind: "text", text: addressSetBy(store, property) }] : [];
    });
  });
}
