// From the calls of a file to its call sites.
import type { CallSite } from "../call-site.js";
import { OF_A_CLIENT, OF_A_PATH, OF_AN_UNKNOWN, type Where } from "../catalog/entries.js";
import { HOLE } from "../script.js";
import { across, both, type External, isNone, isPath, UNKNOWN, type Value, type Values } from "../values.js";
import { evaluate, evaluateEach, type Reading } from "./reading.js";
import { type Call, type Expr, keywordOf, lastName, receiverOf, sourceOf, textIn } from "./tree.js";

/** The names that an HTTP client goes by, where it cannot be followed to its library. */
const CLIENT = /(session|client|http|api|axios)$/i;

/** Python's keywords and JavaScript's objects of options are one thing here. */
function argumentAt(call: Call, { position, names = [], optionsFrom = 0 }: Where, reading: Reading): Values {
  const { positional, keywords } = call;
  function optionsOf(value: Value): Values {
    if (value.kind !== "record" || names.length === 0) return [];
    const keys = value.keys();
    return across(names, (name) => (keys.includes(name) ? value.get(name) : []));
  }
  const keyword = keywordOf(call, names);
  if (keyword) return evaluate(keyword, reading);
  if (position !== undefined && positional[position]) {
    const values = evaluate(positional[position], reading);
    const direct = values.filter(({ kind }) => kind !== "record" || names.length === 0);
    return values.length === 0 ? UNKNOWN : both(direct, across(values, optionsOf));
  }
  const holders = names.length > 0 ? [...positional.slice(optionsFrom), keywords.get("**")] : [];
  return across(
    across(holders, (holder) => evaluate(holder, reading)),
    optionsOf,
  );
}

/** Tells an object of options from a key, where neither can be followed. */
const OF_OPTIONS = /(config|cfg|options|opts|settings)(\(\))?$|^JSON\.parse/i;

function hasUnknownOptions({ positional, keywords }: Call, reading: Reading): boolean {
  const isOpen = (holder: Expr | undefined, holdsOptions: boolean) =>
    evaluate(holder, reading).some((value) =>
      value.kind === "record" ? value.keys().includes(HOLE) : holdsOptions && !isNone(value),
    );
  return isOpen(keywords.get("**"), true) || positional.some((one) => isOpen(one, OF_OPTIONS.test(sourceOf(one))));
}

function siteOf(call: Call, name: string, reading: Reading, callee?: External): CallSite {
  return {
    ecosystem: reading.dialect.ecosystem,
    name,
    package: callee?.package,
    line: call.line,
    style: call.style,
    makers: callee?.calls.map((maker) => siteOf(maker, lastName(maker.callee), reading)) ?? [],
    argument: (where) => (where.isOwner ? evaluate(receiverOf(call), reading) : argumentAt(call, where, reading)),
    hasUnknownOptions: () => hasUnknownOptions(call, reading),
    isInLoop: call.isInLoop,
    textAfter: () => textIn(call.space.module, { from: call.to, to: call.to + 600 }),
    all: () => evaluateEach(call.positional, reading),
    written: (position) => sourceOf(call.positional[position]),
  };
}

/** What a method's object is, as far as the catalog can use that, where it is no library's. */
function standInFor(call: Call, reading: Reading): string {
  const receiver = receiverOf(call);
  const method = lastName(call.callee);
  const holdsPath = (expr: Expr | undefined) => evaluate(expr, reading).some(isPath);
  const mayBeMoved = (method === "rename" || method === "replace") && call.positional.length === 1;
  if (mayBeMoved ? holdsPath(receiver) || holdsPath(call.positional[0]) : method !== "replace" && holdsPath(receiver))
    return OF_A_PATH;
  return CLIENT.test(lastName(receiver)) ? OF_A_CLIENT : OF_AN_UNKNOWN;
}

/** One site for each thing outside the skill that a call may be calling. */
export function sitesOf(call: Call, reading: Reading): CallSite[] {
  const callees = evaluate(call.callee, reading);
  const sites: CallSite[] = [];
  for (const callee of callees) if (callee.kind === "external") sites.push(siteOf(call, callee.name, reading, callee));
  const isOnUnknown =
    call.callee.kind === "member" && (callees.length === 0 || callees.some(({ kind }) => kind === "text"));
  if (isOnUnknown) sites.push(siteOf(call, `${standInFor(call, reading)}.${lastName(call.callee)}`, reading));
  return sites;
}
