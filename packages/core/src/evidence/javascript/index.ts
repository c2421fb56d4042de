// The reader of JavaScript and TypeScript.
import { type Evidence, recorderFor } from "../recorder.js";
import { HOLE, type Script, type Usage } from "../script.js";
import { type Context, evaluate, textsOf } from "./context.js";
import { deferredBy } from "./deferred.js";
import { recordCall } from "./effects.js";
import { recordEnvironment } from "./environment.js";
import { contextFor } from "./evaluate.js";
import { isLocal, packageOf, resolveFile } from "./imports.js";
import { loadModule, type Module, moduleOf, nodesOf } from "./module.js";
import { isRequire } from "./results.js";
import { recordSettings } from "./settings.js";
import { argumentsOf, type Call, calleeOf, lineOf, type Node } from "./tree.js";
import { usageOf } from "./usage.js";

function recordImport(text: string, line: number, { path, files, record }: Script): void {
  // In `${__dirname}/lib.js` the hole is taken for the script's folder.
  const specifier = text.replace(/^.*node_modules\//s, "").replace(/^\0\//, "./");
  if (specifier.includes(HOLE) || /^(https?|data|file):/.test(specifier)) {
    if (specifier.endsWith(".json")) record.effect("read", line);
    else record.unread("it imports code that is only known at run time", line);
  } else if (isLocal(specifier)) {
    const file = resolveFile(specifier, path, files);
    if (file !== undefined) record.uses(file);
    else if (specifier.endsWith(".json")) record.effect("read", line);
    else if (!/\.(css|svg|png)$/.test(specifier)) record.unread("it imports a file that is not in the skill", line);
  } else {
    const name = packageOf(specifier);
    if (name !== undefined) record.package("npm", name, line);
    if (specifier === "dotenv/config") record.effect("read", line);
  }
}

function recordImports(context: Context): void {
  const { module, script } = context;
  for (const node of nodesOf(module, "ImportDeclaration", "ExportNamedDeclaration", "ExportAllDeclaration")) {
    const kind = "importKind" in node ? node.importKind : "exportKind" in node && node.exportKind;
    if (node.source && kind !== "type") recordImport(node.source.value, lineOf(node), script);
  }
  for (const node of nodesOf(module, "TSExternalModuleReference"))
    recordImport(node.expression.value, lineOf(node), script);
  const loads = (callee: Node) =>
    callee.type === "Import" ||
    evaluate(callee, context).some(
      (value) => value.kind === "api" && isRequire(value) && (value.library === "require" || value.calls.length > 0),
    );
  for (const call of module.calls.filter((call) => loads(calleeOf(call)))) {
    for (const text of textsOf(argumentsOf(call)[0], context)) recordImport(text, lineOf(call), script);
  }
}

/** Those of the calls that do something, and the hosts and programs that they show. Nothing is recorded. */
function tryCalls(calls: readonly Call[], context: Context): { active: Call[]; targets: Evidence[] } {
  const { notes, record } = recorderFor(context.script.path);
  const active = calls.filter((call) => recordCall(call, context, { ...context.script, record }));
  return { active, targets: notes.evidence.filter(({ kind }) => kind === "host" || kind === "program") };
}

/** A host or a program that this file hands to a function of another stands in this file. */
function recordHandedOver(other: Module, line: number, context: Context): void {
  const { script } = context;
  const key = `javascript targets ${other.path}`;
  if (!script.cache.has(key)) script.cache.set(key, tryCalls(other.calls, contextFor(other, script)));
  const alone = script.cache.get(key) as ReturnType<typeof tryCalls>;
  for (const { kind, value } of tryCalls(alone.active, context).targets) {
    if (alone.targets.some((own) => own.value === value)) continue;
    script.record[kind === "host" ? "network" : "program"](value, line);
  }
}

/** Records what the file's code does, and tells how it is called. */
export function readJavaScript(script: Script): Usage {
  const module = loadModule(script.path, script);
  if (module instanceof SyntaxError) {
    script.record.unread("it has a syntax error", (module as { loc?: { line: number } }).loc?.line ?? 1);
    return { kind: "statements", arguments: [] };
  }
  const context = contextFor(module, script);
  const entered = new Set([module]);
  recordImports(context);
  for (const call of module.calls) {
    recordCall(call, context, script);
    const deferred = deferredBy(call);
    if (deferred) recordCall(deferred, context, script);
    for (const callee of argumentsOf(call).length > 0 ? evaluate(calleeOf(call), context) : []) {
      const other = callee.kind === "node" ? moduleOf(callee.node) : module;
      if (!entered.has(other)) recordHandedOver(other, lineOf(call), context);
      entered.add(other);
    }
  }
  recordEnvironment(context);
  recordSettings(context);
  const usage = usageOf(context);
  if (context.budget.steps < 0) script.record.unread("its values are too tangled to follow", 1);
  return usage;
}
