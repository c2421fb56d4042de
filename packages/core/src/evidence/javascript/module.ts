// One file, parsed once and indexed in one walk.
import type { ParserPlugin } from "@babel/parser";
import type * as t from "@babel/types";
import { javaScriptParser } from "../../../parsers.cjs";
import type { Script } from "../script.js";
import {
  argumentsOf,
  around,
  bindingOf,
  type Call,
  calleeOf,
  isCall,
  isFunction,
  isMember,
  type Linked,
  type Node,
  nameOf,
  parentOf,
} from "./tree.js";

export interface Module {
  readonly path: string;
  readonly text: string;
  readonly file: t.File;
  readonly calls: Call[];
  /** By the last name of what is called. */
  readonly callsTo: Map<string, Call[]>;
  /** What is assigned to a property or a class field, by its name. */
  readonly stores: Map<string, Node[]>;
  /** What each function returns. */
  readonly returns: Map<Node, Node[]>;
  /** The names that are handed to a call, which may call them with anything. */
  readonly passed: Set<string | undefined>;
  readonly byType: Map<string, Node[]>;
}

const SCOPES = new Set([
  "Program",
  "BlockStatement",
  "ForStatement",
  "ForOfStatement",
  "ForInStatement",
  "SwitchStatement",
  "CatchClause",
]);

/** Adds to the list that a map holds for a key. */
export function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const list = map.get(key);
  if (list) list.push(value);
  else map.set(key, [value]);
}

/** In the order of the file. */
export function nodesOf<T extends Node["type"]>(module: Module, ...types: T[]): Extract<Node, { type: T }>[] {
  return types.flatMap((type) => module.byType.get(type) ?? []) as Extract<Node, { type: T }>[];
}

function variablesIn(pattern: Node | null | undefined): t.Identifier[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern];
    case "ObjectPattern":
      return pattern.properties.flatMap(variablesIn);
    case "ArrayPattern":
      return pattern.elements.flatMap(variablesIn);
    case "ObjectProperty":
      return variablesIn(pattern.value);
    case "AssignmentPattern":
      return variablesIn(pattern.left);
    case "RestElement":
      return variablesIn(pattern.argument);
    case "TSParameterProperty":
      return variablesIn(pattern.parameter);
    default:
      return [];
  }
}

function declare(pattern: Node | null | undefined, scope: Linked | undefined): void {
  if (!scope) return;
  scope.names ??= new Map();
  for (const variable of variablesIn(pattern)) append(scope.names, variable.name, variable);
}

function note(node: Node, module: Module): void {
  append(module.byType, node.type, node);
  if (isCall(node)) {
    module.calls.push(node);
    for (const given of argumentsOf(node)) if (given.type === "Identifier") module.passed.add(given.name);
    append(module.callsTo, nameOf(calleeOf(node)) ?? "", node);
  } else if (isFunction(node)) {
    for (const parameter of node.params) declare(parameter, node);
    if (node.body.type !== "BlockStatement") append(module.returns, node, node.body);
  }
  switch (node.type) {
    case "VariableDeclarator": {
      const isHoisted = (parentOf(node) as t.VariableDeclaration).kind === "var";
      declare(
        node.id,
        around(node, (outer) => (isHoisted ? isFunction(outer) || outer.type === "Program" : SCOPES.has(outer.type))),
      );
      break;
    }
    case "FunctionDeclaration":
    case "ClassDeclaration":
    case "TSImportEqualsDeclaration":
      declare(
        node.id,
        around(node, (outer) => SCOPES.has(outer.type)),
      );
      break;
    case "ImportSpecifier":
    case "ImportDefaultSpecifier":
    case "ImportNamespaceSpecifier":
      declare(node.local, module.file.program);
      break;
    case "ReturnStatement":
      if (node.argument) append(module.returns, around(node, isFunction) ?? node, node.argument);
      break;
    case "ClassProperty":
    case "ClassPrivateProperty":
    case "ClassMethod":
    case "ClassPrivateMethod":
      append(module.stores, nameOf(node) ?? "", node);
      break;
    case "TSParameterProperty":
      for (const variable of variablesIn(node)) append(module.stores, variable.name, variable);
  }
}

function link(value: unknown, parent: Node, module: Module): void {
  const node = value as Linked | null;
  if (typeof node?.type !== "string") return;
  if (node.type !== "Identifier") {
    const keys = Object.keys(node);
    node.parent = parent;
    note(node, module);
    for (const key of keys) {
      const child = node[key as keyof Node] as unknown;
      if (typeof child !== "object" || key === "loc" || key === "parent") continue;
      if (Array.isArray(child)) for (const item of child) link(item, node, module);
      else link(child, node, module);
    }
  }
  node.parent = parent;
}

function parseModule(path: string, text: string): Module | SyntaxError {
  const plugins: ParserPlugin[] = ["decorators-legacy", "deprecatedImportAssert"];
  if (!/\.([cm]?js|jsx)$/.test(path)) plugins.push("typescript");
  if (!/\.[cm]?ts$/.test(path)) plugins.push("jsx");
  try {
    // What the parser recovers from, such as a `return` outside a function, leaves the tree whole.
    const file = javaScriptParser().parse(text, {
      sourceType: "unambiguous",
      errorRecovery: true,
      allowAwaitOutsideFunction: true,
      attachComment: false,
      plugins,
    }) as t.File;
    const module: Module = {
      path,
      text,
      file,
      calls: [],
      callsTo: new Map(),
      stores: new Map(),
      returns: new Map(),
      passed: new Set(),
      byType: new Map(),
    };
    link(file.program, file, module);
    for (const { left } of nodesOf(module, "AssignmentExpression")) {
      if (isMember(left)) append(module.stores, nameOf(left) ?? "", left);
      for (const variable of variablesIn(left)) {
        if (!bindingOf(variable.name, left)?.push(variable)) declare(variable, file.program);
      }
    }
    return Object.assign(file, { module }).module;
  } catch (thrown) {
    if (thrown instanceof SyntaxError) return thrown;
    throw thrown;
  }
}

/** The file in which a node stands. */
export function moduleOf(node: Node): Module {
  return (around(node, (outer) => outer.type === "File") as t.File & { module: Module }).module;
}

/** A file of the skill, parsed when it is first asked for. */
export function loadModule(path: string, script: Script): Module | SyntaxError {
  const key = `javascript ${path}`;
  const text = path === script.path ? script.text : script.textOf(path);
  if (text === undefined) return new SyntaxError("it cannot be read");
  if (!script.cache.has(key)) script.cache.set(key, parseModule(path, text));
  return script.cache.get(key) as Module | SyntaxError;
}

/** The text of a node, cut short so that looking through it stays cheap. */
export function sourceOf(node: Node | null | undefined): string {
  return node
    ? moduleOf(node)
        .text.slice(node.start ?? 0, node.end ?? 0)
        .slice(0, 2000)
    : "";
}
