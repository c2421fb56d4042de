// The variables that a file reads or sets other than by a call, and those that it cannot do without.
import { BASES, recordAddress, recordProxies } from "../actions/requests.js";
import { recordExports, recordExportsIn } from "../actions/variables.js";
import { listingOf } from "../catalog/index.js";
import { isNamed, isNone, textOf, textsIfAny, textsOf, UNKNOWN } from "../values.js";
import { evaluate, type Reading } from "./reading.js";
import { type Expr, lastName, literalOf, type Module, textIn } from "./tree.js";

const FAILS = /\b(throw|raise)\b|\b(exit|die|fail|fatal|usage|(a?p|parser)\.error)\((?!0)|\breturn [1-9]/;

function lackedIn(test: Expr): Expr[] {
  if (test.kind !== "operator") return [];
  const { operator, left, right } = test;
  if (operator === "or") return [...lackedIn(left), ...lackedIn(right)];
  return operator === "not" || (operator === "==" && right.kind === "literal" && right.literal === null) ? [left] : [];
}

/** Each `x` of an `if (!x)` that ends the script, and does not first look for another way. */
export function demandedIn(module: Module): Expr[] {
  return module.branches.flatMap(({ test, body }) => {
    const lacked = lackedIn(test);
    const code = lacked.length > 0 ? textIn(module, body) : "";
    return FAILS.test(code) && !/^\s*(if|try)\b/m.test(code.slice(1)) ? lacked : [];
  });
}

/** Takes down `environ["A"]`, `env.A` and `"A" in environ`, and which variables are required. */
export function recordEnvironment(reading: Reading): void {
  const { module, script, dialect } = reading;
  if (!/env/i.test(module.text)) return;
  const of = (expr: Expr) => evaluate(expr, reading);
  const tests = module.comparisons.filter(
    ({ operator, right }) => operator.endsWith("in") && isNamed(of(right), "environment"),
  );
  const tested = new Set(tests.flatMap(({ left }) => textsOf(of(left))));
  for (const { left, line } of tests) for (const name of textsOf(of(left))) script.record.env(name, line);
  for (const read of module.members) {
    const { owner, isComputed, line } = read;
    if (owner.kind === "member" && !/env/i.test(lastName(owner))) continue;
    // A record that the environment is spread into has its variables under their own names.
    const isCopy = of(owner).some(({ kind }) => kind === "record");
    if (!isCopy && !isNamed(of(owner), "environment")) continue;
    const isRequired = dialect.throwsIfMissing && isComputed && !isCopy;
    for (const value of of(read))
      if (value.kind === "variable" && (!isCopy || value.name === lastName(read)))
        script.record.env(value.name, line, isRequired && !tested.has(value.name));
  }
  for (const lacked of demandedIn(module)) {
    const [only, ...others] = of(lacked).filter((value) => !isNone(value) && textOf(value) !== "");
    if (only?.kind === "variable" && others.length === 0) script.record.required(only.name);
  }
}

/** Takes down the variables that other files read by a name that the script hands them, or from the environment that it hands them. */
export function recordEnvironmentElsewhere(reading: Reading): void {
  const { module, modules, script } = reading;
  if (modules.length === 1) return;
  const isEnvironment = (expr: Expr) => /env/i.test(lastName(expr)) && isNamed(evaluate(expr, reading), "environment");
  const handsAll = module.calls.some(({ positional, keywords }) =>
    [...positional, ...keywords.values()].some(isEnvironment),
  );
  for (const { path, members } of modules.slice(1))
    for (const read of members) {
      const line = handsAll || (read.isComputed && isEnvironment(read.owner)) ? reading.live(read) : undefined;
      if (line === undefined) continue;
      for (const value of evaluate(read, reading))
        if (value.kind === "variable") script.record.through(path, line).env(value.name, read.line);
    }
}

/** Takes down `session.proxies = …`, what is stored in that, `client.base_url = …` and `environ["API"] = …`. */
export function recordStoredAddresses(reading: Reading): void {
  const { module, script, dialect } = reading;
  const hasProxy = /prox(y|ies)/i.test(module.text);
  for (const { owner, key, value } of module.stores) {
    const isBase = typeof key === "object" && BASES.includes(String(literalOf(key)));
    if (!hasProxy && !isBase && !/env/i.test(lastName(owner))) continue;
    const owners = evaluate(owner, reading);
    const given = () => (value ? evaluate(value, reading) : UNKNOWN);
    const name = typeof key === "object" ? String(literalOf(key) ?? textsOf(evaluate(key, reading))[0]) : "";
    const isClient = () =>
      owners.some(
        (one) =>
          one.kind === "external" && listingOf(dialect.ecosystem, one.name).own.some(({ kind }) => kind === "proxy"),
      );
    if ((name === "proxies" || lastName(owner) === "proxies") && isClient())
      recordProxies(given(), owner.line, script.record);
    else if (isNamed(owners, "environment")) {
      if (key) recordExports(name, given(), owner.line, script.record);
      else recordExportsIn(given(), owner.line, script.record);
    } else if (isBase && owners.some((one) => one.kind === "external" && one.package !== undefined))
      for (const address of textsIfAny(given())) recordAddress(address, false, owner.line, script.record);
  }
}
