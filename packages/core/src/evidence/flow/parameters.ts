// Following a parameter to what the callers of its function hand it.
import { changed } from "../changed.js";
import { HOLE } from "../script.js";
import { allIn, trace } from "../traces.js";
import {
  across,
  both,
  isNone,
  isPath,
  list,
  text,
  textsIfAny,
  tracedOf,
  UNKNOWN,
  type Value,
  type Values,
} from "../values.js";
import { literal, make } from "./build.js";
import { memberOf, recordAt } from "./members.js";
import { instanceOf } from "./names.js";
import { evaluate, evaluateEach, MAX_SOURCES, type Reading } from "./reading.js";
import { type Call, type Expr, holds, lastName, type Namespace, textIn } from "./tree.js";

const LISTS_FOLDER = /iterdir|listdir|scandir|readdir|glob/i;

type Use = Extract<Expr, { kind: "parameter" }>;

/** The calls of a function, in its own file and in those of the script that is being read. `isOpen` where there may be others. */
function callersOf(callee: Namespace, reading: Reading): { calls: readonly Call[]; isOpen: boolean } {
  const target = callee.role === "constructor" ? (callee.parent ?? callee) : callee;
  const modules = [target.module].concat(reading.modules.filter((module) => module !== target.module));
  const named: Call[] = [];
  for (const { callsByName } of target.name === "" ? [] : modules) {
    const calls = callsByName.get(target.name);
    if (calls) named.push(...calls.slice(0, MAX_SOURCES + 1));
  }
  if (named.length > MAX_SOURCES) return { calls: named.slice(0, MAX_SOURCES), isOpen: true };
  reading.budget.steps -= named.length;
  // A method of an object that cannot be followed may be this one.
  const mayBeIt = (value: Value, { callee: called }: Call) =>
    value.kind === "definition" ? value.space === target : value.kind === "text" && called.kind === "member";
  const calls = [
    ...target.callers,
    ...named.filter(
      (call) => reading.live(call) && evaluate(call.callee, reading).some((value) => mayBeIt(value, call)),
    ),
  ];
  return { calls, isOpen: calls.length === 0 || modules.some(({ passed }) => passed.has(target.name)) };
}

/** What `**options` holds. It is only known in a function that does no more than store in it and hand it on. */
function otherKeywords(call: Call, { parameter, space }: Use, reading: Reading): Values {
  const others = [...call.keywords].filter(([key]) => !space.parameters.some(({ name }) => name === key));
  const entries = others.map(([key, value]) => ({ key: key === "**" ? undefined : literal(call, key), value }));
  for (const use of space.module.variables) {
    if (lastName(use) !== parameter.name || !holds(space, use)) continue;
    if (use.parent?.kind === "call" && use.parent.keywords.get("**") === use) continue;
    const { key, value } = space.module.stores.find(({ owner }) => owner === use) ?? {};
    if (typeof key !== "object" || !value) return UNKNOWN;
    // With a key that is no literal, it does not take the place of what the caller gave.
    entries.push({ key: make(use, { kind: "either", options: [key] }), value });
  }
  return [recordAt(make(call, { kind: "record", entries }), reading)];
}

/** What one call hands to a parameter. Empty if it hands nothing. */
function handedBy(call: Call, use: Use, reading: Reading): Values {
  const { positional, keywords } = call;
  const { parameter, space } = use;
  const index = space.parameters.indexOf(parameter);
  if (parameter.takesRest === "positional") return [list(evaluateEach(positional.slice(index), reading))];
  if (parameter.takesRest) return otherKeywords(call, use, reading);
  const named = keywords.get(parameter.name);
  if (named) return evaluate(named, reading);
  if (positional.slice(0, index + 1).some(({ kind }) => kind === "spread")) return UNKNOWN;
  if (positional[index]) return evaluate(positional[index], reading);
  return memberOf(evaluate(keywords.get("**"), reading), parameter.name, reading);
}

/** What callers that the script does not show may hand over. A function that is only offered gets what its user gives. */
function fromOutside(use: Use, hasCalls: boolean, reading: Reading): Values {
  const { parameter, space: callee } = use;
  const { name, parent, decorators, module, definition } = callee;
  const isOffered =
    !hasCalls && name !== "" && decorators.length === 0 && !module.passed.has(name) && !definition?.parent;
  const isPublic = parent?.kind === "module" || (parent?.kind === "class" && parent.bases.length === 0);
  const given = isOffered && isPublic ? [text(trace("given", [parameter.name]))] : UNKNOWN;
  return reading.dialect.parameterOf(parameter, callee, reading) ?? given;
}

/** A function that walks a folder hands itself what lies in that. Anything else that it hands itself is unknown. */
function fromItself(use: Use, first: Values, calls: readonly Call[], reading: Reading): Values {
  const { space } = use;
  const handedIn = (inner: Reading) => across(calls, (call) => handedBy(call, use, inner));
  // The reading below starts afresh, which is only worth it for a walk.
  if (!LISTS_FOLDER.test(textIn(space.module, space)) || reading.isInWalk) return handedIn(reading);
  const again = handedIn(changed(reading, { known: new Map([[use, first]]), isInWalk: true }));
  const folders = textsIfAny(first, tracedOf);
  const fresh = again.filter((value) => !first.includes(value));
  const liesWithin = (path: string) =>
    folders.some((folder) => folder !== HOLE && path.startsWith(`${folder}/`)) &&
    !path.includes("..") &&
    !path.includes("://");
  if (fresh.length === 0) return [];
  return fresh.map(tracedOf).every(liesWithin)
    ? folders.map((folder) => text(allIn(folder), first.some(isPath)))
    : [...fresh, ...UNKNOWN];
}

/** What a parameter may be: what each caller hands it, or its default. */
export function passedTo(use: Use, reading: Reading): Values {
  const { parameter, space: callee } = use;
  const { frame } = reading;
  const isInFrame = frame?.callee === callee;
  const { calls: all, isOpen } = isInFrame ? { calls: [frame.call], isOpen: false } : callersOf(callee, reading);
  const isOwn = (call: Call) =>
    !isInFrame && call.space.module === callee.module && holds(callee, call) && call.callee.kind !== "definition";
  const own = all.filter(isOwn);
  const calls = all.filter((call) => !isOwn(call));
  const hasOthers = isOpen || calls.length === 0;
  let mayBeLeftOut = hasOthers || own.length > 0;
  let values = across(calls, (call) => {
    const handed = handedBy(call, use, isInFrame ? frame.outer : reading);
    mayBeLeftOut ||= handed.length === 0 || call.keywords.has("**");
    return handed;
  });
  if (mayBeLeftOut) values = both(values, evaluate(parameter.default, reading));
  if (hasOthers) values = both(values, fromOutside(use, calls.length > 0, reading));
  else if (!isInFrame && callee.decorators.length > 0)
    values = both(values, reading.dialect.parameterOf(parameter, callee, reading) ?? []);
  if (own.length > 0) values = both(values, fromItself(use, values, own, reading));
  const isVague = values.every(
    (value) => isNone(value) || value.kind === "argument" || (value.kind === "text" && value.text === HOLE),
  );
  const typed = isVague ? instanceOf(parameter.type, reading) : [];
  if (!typed.some(isPath)) return both(values, typed);
  return values.map((value) => (isNone(value) ? value : text(tracedOf(value), true)));
}
