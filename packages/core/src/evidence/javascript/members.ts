// The parts of objects, lists, classes and modules.

import { addedTo, copiedInto, mayBe } from "./changes.js";
import { type Context, evaluate, once } from "./context.js";
import { isLocal, libraryOf, resolveFile } from "./imports.js";
import { loadModule, type Module, moduleOf, nodesOf, sourceOf } from "./module.js";
import { isFunction, isMember, type Node, nameOf, parentOf } from "./tree.js";
import { api, UNKNOWN, type Value, type Values } from "./values.js";

/** What an import at `place` gives. */
export function importOf(specifier: string, place: Node, { script }: Context): Values {
  if (!isLocal(specifier)) return api(libraryOf(specifier));
  const path = resolveFile(specifier, moduleOf(place).path, script.files);
  const module = path !== undefined && /\.[cm]?[jt]sx?$/.test(path) ? loadModule(path, script) : undefined;
  return !module || module instanceof SyntaxError ? UNKNOWN : [{ kind: "module", module }];
}

/** What `module.exports` is set to. */
export function wholeExportOf(module: Module, context: Context): Values {
  return (module.stores.get("exports") ?? []).flatMap((store) => evaluate(parentOf(store), context));
}

function exportOf(module: Module, name: string, context: Context): Values {
  for (const { source, specifiers } of nodesOf(module, "ExportNamedDeclaration")) {
    const found = specifiers.find(({ exported }) => nameOf(exported) === name);
    if (!found) continue;
    if (!source) return "local" in found ? evaluate(found.local, context) : UNKNOWN;
    const whole = importOf(source.value, source, context);
    return "local" in found ? memberOf(whole, found.local.name, context) : whole;
  }
  if (name === "default") {
    const [found] = nodesOf(module, "ExportDefaultDeclaration");
    return found ? evaluate(found.declaration, context) : [{ kind: "module", module }];
  }
  const stored = (module.stores.get(name) ?? []).filter((store) => /^(module\.)?exports\b/.test(sourceOf(store)));
  if (stored.length > 0) return stored.flatMap((store) => evaluate(parentOf(store), context));
  if (module.stores.has("exports")) return memberOf(wholeExportOf(module, context), name, context);
  const declared = (module.file.program as { names?: Map<string, Node[]> }).names?.get(name);
  if (declared) return evaluate(declared[0], context);
  return nodesOf(module, "ExportAllDeclaration").flatMap(({ source }) =>
    memberOf(importOf(source.value, source, context), name, context),
  );
}

/** What is assigned to a property after its object is made, and the fields and methods of a class. */
function storedIn(owner: Node, name: string, context: Context): Values {
  const stores = moduleOf(owner).stores.get(name) ?? [];
  context.budget.steps -= stores.length >> 3;
  if (context.budget.steps < 0) return UNKNOWN;
  return stores.flatMap((store) => {
    if (isMember(store)) {
      return mayBe(store.object, owner, context) ? evaluate(parentOf(store), context) : [];
    }
    if (
      !owner.type.startsWith("Class") ||
      (store.start ?? 0) < (owner.start ?? 0) ||
      (store.end ?? 0) > (owner.end ?? 0)
    )
      return [];
    return evaluate(
      store.type === "ClassProperty" || store.type === "ClassPrivateProperty" ? store.value : store,
      context,
    );
  });
}

function itemOf(list: Extract<Node, { type: "ArrayExpression" }>, index: number, context: Context): Values {
  if (list.elements.slice(0, index).some((item) => item?.type === "SpreadElement"))
    return elementsOf([{ kind: "node", node: list }], context);
  if (list.elements[index] && !moduleOf(list).callsTo.has("unshift")) return evaluate(list.elements[index], context);
  // The arguments that a script collects in a list are its positional ones.
  const added = addedTo(list, context).map((value) => (value.kind === "word" ? { ...value, at: index } : value));
  const all = [...evaluate(list.elements[index], context), ...added];
  return all.length > 0 ? all : UNKNOWN;
}

function propertyOf(owner: Node, name: string, context: Context): Values {
  if (owner.type === "ArrayExpression") return /^\d+$/.test(name) ? itemOf(owner, Number(name), context) : UNKNOWN;
  const stored = storedIn(owner, name, context);
  if ("superClass" in owner && owner.superClass && stored.length === 0)
    return memberOf(evaluate(owner.superClass, context), name, context);
  if (owner.type !== "ObjectExpression") return stored.length > 0 ? stored : UNKNOWN;
  const written = owner.properties.flatMap((property) => {
    if (property.type === "SpreadElement") return memberOf(evaluate(property.argument, context), name, context);
    return nameOf(property) === name ? evaluate(isFunction(property) ? property : property.value, context) : [];
  });
  const mayBeOverwritten = addedTo(owner, context).length > 0;
  return [
    ...written,
    ...stored,
    ...memberOf(copiedInto(owner, context), name, context),
    ...(mayBeOverwritten ? UNKNOWN : []),
  ];
}

/** `owner.name`, for each owner. None where an object plainly lacks it. */
export function memberOf(owners: Values, name: string, context: Context): Values {
  return owners.flatMap((owner): Values => {
    switch (owner.kind) {
      case "api":
        return name === "default" || name === "promises"
          ? [owner]
          : api(owner.library, `${owner.path}.${name}`, owner.calls);
      case "words":
        return /^\d+$/.test(name) ? [{ kind: "word", at: owner.from + Number(name) }] : UNKNOWN;
      case "word":
        return name === "0" ? [{ ...owner, at: undefined }] : UNKNOWN;
      case "node":
        return once(`${moduleOf(owner.node).path} ${owner.node.start} ${name}`, context, () =>
          propertyOf(owner.node, name, context),
        );
      case "module":
        return once(`${owner.module.path} ${name}`, context, () => exportOf(owner.module, name, context));
      default:
        return name === "href" || name === "origin" ? [owner] : UNKNOWN;
    }
  });
}

/** Any item of these lists, or any property of these objects. */
export function elementsOf(owners: Values, context: Context): Values {
  return owners.flatMap((owner: Value): Values => {
    if (owner.kind === "words") return [{ kind: "word" }];
    const node = owner.kind === "node" ? owner.node : undefined;
    const items =
      node?.type === "ArrayExpression" ? node.elements : node?.type === "ObjectExpression" ? node.properties : [];
    const added = node ? addedTo(node, context) : [];
    if (items.length === 0) return added.length > 0 ? added : UNKNOWN;
    return added.concat(
      once(items, context, () =>
        items.flatMap((item) => evaluate(item?.type === "ObjectProperty" ? item.value : item, context)),
      ),
    );
  });
}
