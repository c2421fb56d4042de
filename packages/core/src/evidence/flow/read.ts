// Reading a file of any language that has a dialect: its imports, its call sites and its variables.
import { READ_ON_IMPORT } from "../catalog/packages.js";
import { changed } from "../changed.js";
import { HOLE, type Reader } from "../script.js";
import type { Usage } from "../usage/usage.js";
import { textsOf, type Value } from "../values.js";
import { actingIn, recordCall, recordElsewhere } from "./elsewhere.js";
import { recordEnvironment, recordEnvironmentElsewhere, recordStoredAddresses } from "./environment.js";
import { readingOf } from "./evaluate.js";
import { readingWithout, wholeReadingOf } from "./live.js";
import { argumentOf, type Dialect, evaluate, filesImported, moduleAt, type Reading } from "./reading.js";
import { skippedBy } from "./subcommands.js";
import { type Call, type Import, lastName, sourceOf } from "./tree.js";

/** Each is read by itself. Past this many, each gets the deeds of all. */
const MAX_SUBCOMMANDS = 100;
const MAY_START = /subprocess|child_process|exec|spawn|system|popen|Command|\$`|\b(sh|plumbum|shelljs|Deno)\b/i;
const KNOWN_USE_OF_OUTPUT = /^\w+\.stdout\.(write|flush|isatty|isTTY|reconfigure|on)$|^(json\.dump|print)\(/;

function recordImport(from: Pick<Import, "specifier" | "member" | "space" | "line">, reading: Reading): void {
  const { dialect, script } = reading;
  const { record } = script;
  const { specifier, line } = from;
  const { files, fullName } = filesImported(from, reading);
  for (const file of files) record.imports(file);
  if (files.length > 0 || /^\.+$|\.(css|svg|png)$/.test(specifier)) return;
  const library = dialect.libraryOf(fullName);
  const name = library && dialect.packageOf(fullName);
  if (name) record.package(dialect.ecosystem, name, line);
  if (READ_ON_IMPORT.includes(specifier) || (library === undefined && /\/.*\.json$/.test(specifier)))
    record.effect("read", line, library === undefined ? undefined : ".env");
  else if (library === undefined) {
    const isUnknown = specifier.includes(HOLE) || /^\w+:/.test(specifier);
    const what = isUnknown ? "code that is only known at run time" : "a file that is not in the skill";
    record.unread(`it imports ${what}`, line);
  }
}

/** The files and packages that it loads by a call. */
function recordLoads(reading: Reading): void {
  const { module, dialect } = reading;
  const isLoader = (value: Value) => value.kind === "external" && dialect.results.get(value.name) === "module";
  for (const call of module.calls) {
    const loads = evaluate(call.callee, reading).some(isLoader);
    for (const specifier of loads ? textsOf(argumentOf(call, reading, 0, "name")) : [])
      recordImport({ specifier, space: call.space, line: call.line }, reading);
  }
}

/** What a file does other than by a call that the catalog knows. */
function recordOwn(reading: Reading): void {
  const { module, dialect, script } = reading;
  for (const from of module.imports) recordImport(from, reading);
  recordStoredAddresses(reading);
  for (const stream of module.members.filter((read) => lastName(read) === "stdout"))
    if (/^(sys|process|Bun)\./.test(sourceOf(stream)) && !KNOWN_USE_OF_OUTPUT.test(sourceOf(stream.parent)))
      script.record.prints(undefined, stream.line);
  dialect.recordOwn(reading);
}

/** Takes down those of these calls that may run, and what they lead to in other files. */
function recordCalls(calls: readonly Call[], reading: Reading): void {
  const { record } = reading.script;
  for (const call of calls) if (reading.live(call)) recordCall(call, reading);
  recordElsewhere(reading);
  if (reading.budget.steps < 0) record.unread("its values are too tangled to follow", 1);
}

/** Only the calls that may start a program are followed, as most of a reading's time goes to the others. */
function recordFilesUsed(reading: Reading): Usage {
  const { module } = reading;
  for (const from of module.imports) recordImport(from, reading);
  if (/require|import_module|import\(|__import__/.test(module.text)) recordLoads(reading);
  for (const call of MAY_START.test(module.text) ? module.calls : []) recordCall(call, reading);
  return { kind: "statements", arguments: [] };
}

/** The reader for a language. */
export function readerFor(dialect: Dialect): Reader {
  return (script) => {
    const { record } = script;
    const module = moduleAt(script.path, script, dialect);
    if (!module) throw new RangeError("it is nested too deep");
    if (module.errorLine) record.unread("it has a syntax error", module.errorLine);
    if (script.wanted === "files") return recordFilesUsed(readingOf(module, script, dialect));
    const reading = changed(wholeReadingOf(module, { script, dialect }), { script });
    const usage = dialect.usageOf(reading);
    recordOwn(reading);
    recordLoads(reading);
    recordEnvironment(reading);
    recordEnvironmentElsewhere(reading);
    for (const other of script.wanted === "commands" ? reading.modules.slice(1) : [])
      recordOwn(changed(reading, { module: other, script: changed(script, { record: record.through(other.path) }) }));

    const subcommands = (usage.subcommands ?? []).map(({ words }) => words);
    if (script.wanted !== "commands" || subcommands.length < 2 || subcommands.length > MAX_SUBCOMMANDS) {
      recordCalls(module.calls, reading);
      return usage;
    }
    record.during([], () => recordCalls(module.calls, reading));
    const skipped = skippedBy(subcommands, reading);
    const acting = actingIn(module, reading).map(({ call }) => call);
    for (const words of subcommands)
      record.during(words, () => recordCalls(acting, readingWithout(skipped(words), reading)));
    return usage;
  };
}
