// Working out what an expression may be worth, on demand and once.
import { HOLE, type Script } from "../script.js";
import { type Changes, changesIn, type FileChanges } from "./changes.js";
import { dictAt, entryOf, listAt } from "./containers.js";
import { type Call, callOf, type Module, type Origin, type Scope } from "./module.js";
import { lookUp, memberOf } from "./names.js";
import { optionValue, resultOf } from "./results.js";
import { lastName, type Node, partsOfString } from "./syntax.js";
import {
  capped,
  concatenated,
  isPath,
  itemsOf,
  joinedBy,
  list,
  spread,
  sum,
  text,
  textsOf,
  UNKNOWN,
  type Values,
} from "./values.js";

const MAX_DEPTH = 150;

/** The reading of one file. */
export interface Reading {
  readonly script: Script;
  readonly module: Module;
  evaluate(node: Node, scope: Scope): Values;
  /** An argument by its position or one of its keywords. Empty if it is not given. */
  argument(call: Call, position: number, ...keywords: string[]): Values;
  /** What is stored in an object by its own file, and by the one that is being read. */
  changesTo(origin: Origin): Changes[];
  /** Whether the file that is being read changes an object of another. */
  changesOtherFiles(): boolean;
  /** Unknown where `work` leads back to the same key, or too deep. */
  guarded(key: object, work: () => Values): Values;
  /** The same, and remembered. */
  once(key: object, work: () => Values): Values;
}

function binary(operator: string, left: Values, right: Values): Values {
  if (operator === "+") return sum(left, right);
  if (operator === "or" || operator === "and") return [...left, ...right];
  if (operator === "/" && (left.some(isPath) || right.some((value) => value.kind === "text" && value.text !== HOLE)))
    return joinedBy("/", [left, right], true);
  if (operator !== "%") return UNKNOWN;
  const fillers = right.some(({ kind }) => kind === "list") ? spread(right) : [right];
  return textsOf(left).flatMap((template) =>
    concatenated(
      template
        .split(/%(?:\(\w+\))?[\d.]*[sdrf]/)
        .flatMap((part, index) => [index ? (fillers[index - 1] ?? UNKNOWN) : [text("")], [text(part)]]),
    ),
  );
}

function compute(node: Node, scope: Scope, reading: Reading): Values {
  const { children } = node;
  const of = (child: Node | undefined) => (child ? reading.evaluate(child, scope) : UNKNOWN);
  switch (node.type) {
    case "VariableName":
      return lookUp(node, scope, reading);
    case "String":
      return [text(partsOfString(node).join(""))];
    case "FormatString":
      return concatenated(partsOfString(node).map((part) => (typeof part === "string" ? [text(part)] : of(part))));
    case "ContinuedString":
      return concatenated(children.map(of));
    case "Number":
    case "UnaryExpression": {
      const literal = Number(node.text.replaceAll("_", ""));
      return Number.isFinite(literal) ? [{ kind: "literal", literal }] : UNKNOWN;
    }
    case "Boolean":
    case "None":
      return [{ kind: "literal", literal: node.type === "None" ? null : node.text === "True" }];
    case "ParenthesizedExpression":
    case "AwaitExpression":
      return of(children[1]);
    case "NamedExpression":
      return of(children[2]);
    case "ConditionalExpression":
      return [...of(children[0]), ...of(children[4])];
    case "BinaryExpression":
      return binary(children[1]?.text ?? "", of(children[0]), of(children[2]));
    case "ArrayComprehensionExpression":
    case "ComprehensionExpression":
      return [list([of(children[1]), UNKNOWN])];
    case "ArrayExpression":
    case "TupleExpression":
    case "SetExpression":
      return listAt(node, scope, reading);
    case "DictionaryExpression":
      return dictAt(node, scope, reading);
    case "MemberExpression": {
      const name = lastName(node);
      if (name)
        return of(children[0]).flatMap((owner) => optionValue(owner, name, reading) ?? memberOf(owner, name, reading));
      const key = children[1]?.children[1];
      return key?.type === "Slice" ? UNKNOWN : of(children[0]).flatMap((owner) => entryOf(owner, of(key), reading));
    }
    case "Each":
      return of(children[0]).flatMap((value) => itemsOf(value).flat());
    case "CallExpression":
      return resultOf(callOf(node, scope), reading);
    default:
      return UNKNOWN;
  }
}

function readingWith(changesBy: (file: Module) => FileChanges, module: Module, script: Script): Reading {
  const known = new Map<object, Values>();
  const open = new Set<object>();
  const reading: Reading = {
    script,
    module,
    evaluate: (node, scope) => reading.once(node, () => compute(node, scope, reading)),
    argument({ positional, keywords, scope }, position, ...names) {
      const node = names.map((name) => keywords.get(name)).find(Boolean) ?? positional[position];
      return node ? reading.evaluate(node, scope) : [];
    },
    changesTo: (origin) =>
      [...new Set([origin.module, module])].flatMap((file) => changesBy(file).byNode.get(origin.node) ?? []),
    changesOtherFiles: () => changesBy(module).reachesOut,
    guarded(key, work) {
      if (open.has(key) || open.size > MAX_DEPTH) return UNKNOWN;
      open.add(key);
      const values = capped(work());
      open.delete(key);
      return values.length > 0 ? values : UNKNOWN;
    },
    once(key, work) {
      const values = known.get(key) ?? reading.guarded(key, work);
      known.set(key, values);
      return values;
    },
  };
  return reading;
}

/** Starts the reading of a file. */
export function readingOf(module: Module, script: Script): Reading {
  const nothing: FileChanges = { byNode: new Map(), reachesOut: false };
  const unchanged = readingWith(() => nothing, module, script);
  const known = new Map<Module, FileChanges>();
  function changesBy(file: Module): FileChanges {
    const changes = known.get(file) ?? changesIn(file, unchanged);
    known.set(file, changes);
    return changes;
  }
  return readingWith(changesBy, module, script);
}
