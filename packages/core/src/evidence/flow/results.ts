// What a call gives back, for the functions that addresses, paths and commands pass through.
import { resolvedUrls } from "../addresses.js";
import type { Result } from "../catalog/entries.js";
import { changed } from "../changed.js";
import { HOLE } from "../script.js";
import { renamed, startOf, trace } from "../traces.js";
import {
  across,
  argument,
  both,
  type External,
  eachOf,
  isList,
  isNone,
  isPath,
  itemsOf,
  joined,
  list,
  resolvedPath,
  spread,
  sum,
  type Text,
  text,
  textsOf,
  tracedOf,
  UNKNOWN,
  type Value,
  type Values,
} from "../values.js";
import { external, imported, memberOf, returnedBy, variableNamed } from "./members.js";
import { ofPathMethod, PATH_FUNCTIONS } from "./paths.js";
import { argumentOf, evaluate, evaluateAny, type Reading } from "./reading.js";
import {
  type Call,
  type Expr,
  homeOf,
  lastName,
  literalOf,
  type Namespace,
  ownerOf,
  receiverOf,
  sourceOf,
} from "./tree.js";

const MAX_FRAMES = 3;
const KEEPS_OWNER =
  /^([lr]?strip|trim\w*|lower|upper|toLowerCase|toString|encode|decode|remove(suffix|prefix)|absolute|expanduser|as_posix|copy|catch|bind)$/;

const wordsOf = (line: string) =>
  list((line.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => [text(word.replace(/^["']|["']$/g, ""))]));

/** A variable that has a default counts as that default: what a user sets it to is the user's own choice. */
function withDefault(given: Values, fallback: Values): Values {
  const hasText = fallback.some((value) => value.kind === "text" && value.text !== "");
  return both(
    given.filter((value) => !isNone(value) && !(hasText && value.kind === "variable")),
    fallback,
  );
}

function joinedUrls(bases: Values, references: Values): Values {
  return textsOf(bases).flatMap((base) =>
    textsOf(references).flatMap((path) => resolvedUrls(base, path).map((url) => text(url))),
  );
}

/** The hosts that are set on a URL after it is made. Its variable is not evaluated, as that would lead back to the URL. */
function redirectionsOf(call: Call, { budget }: Reading): Values {
  const { stores } = call.space.module;
  budget.steps -= stores.length >> 4;
  return stores.flatMap(({ owner, key, value }): Values => {
    const property = typeof key === "object" ? literalOf(key) : undefined;
    if (property !== "hostname" && property !== "host" && property !== "href") return [];
    const [binding, ...others] = homeOf(lastName(owner), owner.space)?.names.get(lastName(owner)) ?? [];
    const made = owner.kind === "name" && others.length === 0 ? binding?.value : undefined;
    if (made?.kind !== "record" && !(made?.kind === "call" && made.style === "new")) return UNKNOWN;
    const set = literalOf(value);
    return made !== call ? [] : typeof set !== "string" ? UNKNOWN : [text(property === "href" ? set : `//${set}/`)];
  });
}

function entriesOf(owner: Value, part: "keys" | "values" | "items"): Values {
  if (owner.kind !== "record") return owner.kind === "list" && part === "values" ? [owner] : UNKNOWN;
  const itemFor = (key: string): Values =>
    part === "keys" ? [text(key)] : part === "values" ? owner.get(key) : [list([[text(key)], owner.get(key)])];
  return [list(owner.keys().map(itemFor))];
}

function ofText(owner: Text, method: string, call: Call, reading: Reading): Values {
  const given = (position: number, ...names: string[]) => argumentOf(call, reading, position, ...names);
  if (/^(slice|substring)$/.test(method) && owner.traced === trace("name")) return [owner];
  const asPath = ofPathMethod(owner, method, () => call.positional.map((expr) => evaluate(expr, reading)));
  if (asPath) return asPath;
  if (method === "join") return owner.text === HOLE ? UNKNOWN : joined(spread(given(0)), owner.text);
  if (method === "split" && call.positional.length === 0) return [wordsOf(owner.text)];
  if (method === "format") {
    let next = 0;
    const parts = owner.traced.split(/\{(\w*)[^{}]*\}/);
    return joined(
      parts.map((part, index) => (index % 2 === 0 ? [text(part)] : given(part === "" ? next++ : Number(part), part))),
    );
  }
  if (!/^replace(All)?$/.test(method)) return UNKNOWN;
  // Replacing a pattern mostly trims a slash, while a replaced word may be part of the host.
  const [word = HOLE] = textsOf(given(0));
  if (owner.text === HOLE && owner.traced !== HOLE) return [text(renamed(owner.traced))];
  return word === HOLE ? [owner] : textsOf(given(1)).map((by) => text(owner.traced.replaceAll(word, () => by)));
}

/** What a method of a text, a list, a record or the command line gives. Undefined for one that the skill or a library defines. */
function ofMethod(owner: Value, method: string, call: Call, reading: Reading): Values | undefined {
  const given = (position: number) => argumentOf(call, reading, position);
  const first = literalOf(call.positional[0]);
  if (owner.kind === "external" && owner.name === "environment" && /^(copy|toObject)$/.test(method)) return [owner];
  if (owner.kind === "external" || owner.kind === "definition")
    return /^(bind|catch)$/.test(method) ? [owner] : undefined;
  if (KEEPS_OWNER.test(method)) return [owner];
  switch (owner.kind) {
    case "text":
      return ofText(owner, method, call, reading);
    case "record":
      if (owner.keys().includes(method) && owner.get(method).some(({ kind }) => kind !== "text")) return undefined;
      if (method === "get")
        return both(
          across(textsOf(given(0)), (key) => memberOf([owner], key, reading)),
          given(1),
        );
      return method === "keys" || method === "values" || method === "items" ? entriesOf(owner, method) : UNKNOWN;
    case "list":
      if (method === "join") return joined(owner.items, String(first ?? ","));
      if (method === "concat") return [list([...owner.items, ...spread(given(0))])];
      if (/^(filter|sort|toSorted|reverse)$/.test(method)) return [owner];
      if (method === "map") {
        const mapped = across(given(0), (one) =>
          one.kind === "definition" ? returnedBy(one.space, reading) : UNKNOWN,
        );
        return [list([mapped, mapped])];
      }
      return /^(find|pop|shift)$/.test(method) ? eachOf([owner]) : UNKNOWN;
    case "arguments":
      if (/^s(p?)lice$/.test(method))
        return [{ kind: "arguments", from: owner.from + (typeof first === "number" ? first : Number.NaN) }];
      if (method === "at") return memberOf([owner], String(first), reading);
      return method === "filter" ? [owner] : /^(shift|find|pop)$/.test(method) ? [argument()] : UNKNOWN;
    case "argument":
      if (method === "split") return [argument(undefined, owner.isCut || first === "=", owner.names)];
      if (method === "replace" && !sourceOf(call.positional[0]).includes("-")) return [text(renamed(tracedOf(owner)))];
      return /^(slice|substring|substr|replace)$/.test(method) ? [argument(undefined, true)] : UNKNOWN;
    default:
      return isNone(owner) ? [] : owner.kind === "variable" && method.startsWith("replace") ? [owner] : UNKNOWN;
  }
}

function ofRuntime(result: Result, call: Call, reading: Reading): Values {
  const given = (position: number, ...names: string[]) => argumentOf(call, reading, position, ...names);
  const all = () => call.positional.map((expr) => evaluate(expr, reading));
  switch (result) {
    case "same":
      return call.positional.length > 0 || call.keywords.has("url") ? given(0, "url") : UNKNOWN;
    case "partial":
      return call.positional.length === 1 ? given(0) : UNKNOWN;
    case "json":
      // A replacer may print anything.
      return [text(HOLE, false, undefined, given(1).every(isNone) ? given(0) : UNKNOWN)];
    case "joinedUrl":
      return joinedUrls(given(0, "base"), given(1, "url"));
    case "url":
      if (textsOf(given(1), tracedOf).every((base) => startOf(base).origin === "skill"))
        return resolvedPath([PATH_FUNCTIONS.parent([given(1)]), given(0)]);
      return both(
        call.positional.length < 2 ? given(0) : joinedUrls(given(1), given(0)),
        redirectionsOf(call, reading),
      );
    case "words":
      return textsOf(given(0)).map(wordsOf);
    case "line":
      return joined(spread(given(0)), " ");
    case "default":
      return both(ofRuntime("option", call, reading), UNKNOWN);
    case "option":
      return sourceOf(call.positional[0]) === "..." ? [] : given(0, "default");
    case "bases":
      return evaluateAny(ownerOf(call.space).parent?.bases ?? [], reading);
    case "member":
      return both(
        across(textsOf(given(1)), (name) => memberOf(given(0), name, reading)),
        given(2),
      );
    case "module":
      return textsOf(given(0)).flatMap((specifier) => imported({ specifier, space: call.space }, reading));
    case "numbered":
      return given(0).map((value) => list(itemsOf(value).map((item) => [list([UNKNOWN, item])])));
    case "unknown":
      return UNKNOWN;
    case "keys":
    case "values":
    case "items":
      return given(0).flatMap((owner) => entriesOf(owner, result));
    default:
      return PATH_FUNCTIONS[result](all(), given(-1, "dir"));
  }
}

function ofLibrary(callee: External, call: Call, reading: Reading): Values {
  const { name, calls } = callee;
  if (name === "environment.get" || name === "environment.pop") {
    const keys = textsOf(argumentOf(call, reading, 0, "key"));
    const variables = across(keys, (key) => variableNamed(key, reading));
    return withDefault(variables, argumentOf(call, reading, 1, "default"));
  }
  const { results, globals } = reading.dialect;
  // `createRequire(…)` gives the function that loads modules.
  if (name === "module.createRequire") return external("require", reading);
  const result = results.get(name) ?? (globals !== "" && name.startsWith(globals) ? "unknown" : undefined);
  if (result) return ofRuntime(result, call, reading);
  return [{ kind: "external", name, calls: [...calls, call], package: callee.package, file: callee.file }];
}

function ofDefinition(space: Namespace, call: Call, reading: Reading): Values {
  if (space.kind === "class") return [{ kind: "definition", space }];
  if (space.kind === "module") {
    const main = memberOf([{ kind: "definition", space }], "default", reading);
    return main.flatMap((value) =>
      value.kind === "definition" && value.space.kind === "module" ? UNKNOWN : called(value, call, reading),
    );
  }
  const depth = (reading.frame?.depth ?? 0) + 1;
  let inner = reading;
  if (depth > MAX_FRAMES || call.positional.length + call.keywords.size === 0)
    while (inner.frame) inner = inner.frame.outer;
  else inner = changed(reading, { known: new Map(), frame: { callee: space, call, outer: reading, depth } });
  return returnedBy(space, inner);
}

function called(callee: Value, call: Call, reading: Reading): Values {
  if (callee.kind === "external") return ofLibrary(callee, call, reading);
  return callee.kind === "definition" ? ofDefinition(callee.space, call, reading) : UNKNOWN;
}

/** What a call may give back. */
export function resultOf(call: Call, reading: Reading): Values {
  const receiver = receiverOf(call);
  const method = lastName(call.callee);
  const callAll = (callees: Values) =>
    callees.length > 0 ? across(callees, (callee) => called(callee, call, reading)) : UNKNOWN;
  if (!receiver || method === "") return callAll(evaluate(call.callee, reading));
  return across(
    evaluate(receiver, reading),
    (owner) => ofMethod(owner, method, call, reading) ?? callAll(memberOf([owner], method, reading)),
  );
}

/** Sums, defaults, `left % right`, `left / right` on paths, and flags that are joined by `|`. */
export function ofOperator({ operator, left, right }: Extract<Expr, { kind: "operator" }>, reading: Reading): Values {
  if (operator === "and") return evaluate(right, reading);
  if (!/^([+%/|]|or)$/.test(operator)) return UNKNOWN;
  const first = evaluate(left, reading);
  const second = evaluate(right, reading);
  if (operator === "+") return sum(first, second);
  if (operator === "or") return withDefault(first, second);
  if (operator === "|") return both(first, second);
  if (operator === "/") {
    const isOfPaths = first.some(isPath) || second.some((value) => value.kind === "text" && value.text !== HOLE);
    return isOfPaths ? resolvedPath([first, second], true) : UNKNOWN;
  }
  const fillers = second.some(isList) ? spread(second) : [second];
  return textsOf(first, tracedOf).flatMap((template) => {
    const parts = template.split(/%(?:\(\w+\))?[\d.]*[sdrf]/);
    return joined(
      parts.flatMap((part, index) => (index > 0 ? [fillers[index - 1] ?? UNKNOWN, [text(part)]] : [[text(part)]])),
    );
  });
}
