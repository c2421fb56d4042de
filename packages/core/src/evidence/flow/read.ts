// Reading a file of any language that has a dialect: its imports, its call sites and its variables.
import { interpret } from "../actions/index.js";
import { READ_ON_IMPORT } from "../catalog/packages.js";
import { HOLE, type Reader } from "../script.js";
import { textsOf } from "../values.js";
import { recordHandedOver } from "./elsewhere.js";
import { recordEnvironment, recordStoredProxies } from "./environment.js";
import { readingOf } from "./evaluate.js";
import { argumentOf, type Dialect, evaluate, filesImported, moduleAt, type Reading } from "./reading.js";
import { sitesOf } from "./sites.js";
import type { Import } from "./tree.js";

function recordImport(from: Pick<Import, "specifier" | "member" | "space" | "line">, reading: Reading): void {
  const { dialect, script } = reading;
  const { record } = script;
  const { specifier, line } = from;
  const { whole, inner, innerName } = filesImported(from, reading);
  const files = [whole, inner].filter((file) => file !== undefined);
  for (const file of files) record.uses(file);
  if (files.length > 0 || /^\.+$|\.(css|svg|png)$/.test(specifier)) return;
  const library = dialect.libraryOf(innerName ?? specifier);
  const name = library && dialect.packageOf(innerName ?? specifier);
  if (name) record.package(dialect.ecosystem, name, line);
  if (READ_ON_IMPORT.includes(specifier) || (library === undefined && /\/.*\.json$/.test(specifier)))
    record.effect("read", line);
  else if (library === undefined) {
    const isUnknown = specifier.includes(HOLE) || /^\w+:/.test(specifier);
    record.unread(
      `it imports ${isUnknown ? "code that is only known at run time" : "a file that is not in the skill"}`,
      line,
    );
  }
}

/** The reader for a language. */
export function readerFor(dialect: Dialect): Reader {
  return (script) => {
    const module = moduleAt(script.path, script, dialect);
    if (!module) throw new RangeError("it is nested too deep");
    if (module.errorLine) script.record.unread("it has a syntax error", module.errorLine);
    const reading = readingOf(module, script, dialect);
    for (const from of module.imports) recordImport(from, reading);
    for (const call of module.calls) {
      for (const site of dialect.readsOwnFile?.(call, script) ? [] : sitesOf(call, reading)) interpret(site, script);
      const loads = evaluate(call.callee, reading).some(
        (value) => value.kind === "external" && dialect.results.get(value.name) === "module",
      );
      for (const specifier of loads ? textsOf(argumentOf(call, reading, 0, "name")) : [])
        recordImport({ specifier, space: call.space, line: call.line }, reading);
    }
    recordEnvironment(reading);
    recordStoredProxies(reading);
    recordHandedOver(reading);
    const usage = dialect.finish(reading);
    if (reading.budget.steps < 0) script.record.unread("its values are too tangled to follow", 1);
    return usage;
  };
}
