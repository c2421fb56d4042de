// Looking things up in the catalog. Each index is built when it is first needed.

import { own } from "../../syntax/json.js";
import { keptByName, lazily } from "../../syntax/kept.js";
import type { Ecosystem, Program, Rule, Service, Wrapper } from "./entries.js";
import { NPM } from "./npm.js";
import { COVERED, ON_PYPI, ONLY_MENTIONING, STANDARD } from "./packages.js";
import { BUILT_INTO_SHELLS, INTERPRETERS, PROGRAMS, WRAPPERS } from "./programs.js";
import { PYPI } from "./pypi.js";
import { SERVICES } from "./services.js";

/** As a regular expression: `*.` at the start is any object, `.*` any depth, and another `*` any letters. */
function sourceOf(pattern: string): string {
  const escaped = pattern.replace(/[.$()]/g, "\\$&");
  return escaped.replace(/^\*\\\.|\\\.\*(?=\\\.|$)|\*+/g, (stars) =>
    stars.startsWith("\\") ? "(?:\\..+)?" : stars.endsWith(".") ? ".+\\." : "[^.]*",
  );
}

/** Tells whether a name fits one of these patterns. */
export function matcherFor(patterns: readonly string[] = []): (name: string) => boolean {
  // Most are plain names, and a regular expression takes long to compile.
  const open = patterns.filter((pattern) => pattern.includes("*"));
  const expression = open.length > 0 ? new RegExp(`^(?:${open.map(sourceOf).join("|")})$`) : undefined;
  return (name) => patterns.includes(name) || expression?.test(name) === true;
}

const firstOf = (name: string) => (name.includes(".") ? name.slice(0, name.indexOf(".")) : name);

/** False for a rule that leaves open what the call itself does, such as one for a proxy among its arguments. */
const tellsAll = ({ kind }: Rule): boolean => kind !== "proxy" && kind !== "variable" && kind !== "computes";

/** Tells whether a rule is for a name that starts with this library's. */
function matcherOf({ of, calls, except }: Rule, library: string): (name: string) => boolean {
  const starts = (of ?? calls ?? []).filter((start) => firstOf(start) === library);
  const matches = matcherFor(of && calls ? starts.flatMap((start) => calls.map((call) => `${start}.${call}`)) : starts);
  const isExcepted = matcherFor(except);
  return (name) => matches(name) && !isExcepted(name);
}

/** What the catalog has on the name of a call. */
export interface Listing {
  /** The rules of its own library, and whether one of them tells all that it does. */
  readonly own: readonly Rule[];
  readonly isListed: boolean;
  /** Where none does: the rules for a method of that name, whatever its object. */
  readonly general: readonly Rule[];
  /** The rules for the calls that may have made a method's object: those of `a` and `a.b`, for `a.b.c`. */
  readonly ofMakers: readonly Rule[];
  /** That of the longest start of the name that is a client. */
  readonly service?: Service;
  /** Whether some call of its library has a rule, and whether some is a service's. */
  readonly libraryHasRules: boolean;
  readonly libraryHasClients: boolean;
}

function indexOf(ecosystem: Ecosystem, rules: readonly Rule[]): (name: string) => Listing {
  const byLibrary = new Map<string, Set<Rule>>();
  for (const rule of rules)
    for (const library of (rule.of ?? rule.calls ?? []).map(firstOf))
      byLibrary.set(library, (byLibrary.get(library) ?? new Set()).add(rule));
  const matchersIn = keptByName((library) =>
    [...(byLibrary.get(library) ?? [])].map((rule) => ({ rule, fits: matcherOf(rule, library) })),
  );
  const rulesFor = (name: string) => matchersIn(firstOf(name)).flatMap(({ rule, fits }) => (fits(name) ? rule : []));
  const clients = new Map(SERVICES.flatMap((service) => (service[ecosystem] ?? []).map((name) => [name, service])));
  const withClients = new Set([...clients.keys()].map(firstOf));
  return keptByName((name) => {
    const own = rulesFor(name);
    const isListed = own.some(tellsAll);
    const dot = name.lastIndexOf(".");
    const maker = dot > 0 ? listingOf(ecosystem, name.slice(0, dot)) : undefined;
    const ofScope = name.startsWith("@") ? clients.get(name.replace(/\/.*/s, "")) : undefined;
    return {
      own,
      isListed,
      general: isListed || dot < 0 ? [] : rulesFor(`*${name.slice(dot)}`),
      ofMakers: maker ? maker.own.filter(tellsAll).concat(maker.ofMakers) : [],
      service: clients.get(name) ?? maker?.service ?? ofScope,
      libraryHasRules: byLibrary.has(firstOf(name)),
      libraryHasClients: withClients.has(firstOf(name)),
    };
  });
}

const INDEXES = { pypi: lazily(() => indexOf("pypi", PYPI)), npm: lazily(() => indexOf("npm", NPM)) };

export const listingOf = (ecosystem: Ecosystem, name: string): Listing => INDEXES[ecosystem]()(name);

// Of several services at one host, the first counts.
const hosts = lazily(
  () =>
    new Map(
      SERVICES.toReversed().flatMap((service) => [service.host ?? []].flat().map((host) => [host, service] as const)),
    ),
);

export const serviceAt = (host = ""): Service | undefined => hosts().get(host);

const byName = <Entry extends Wrapper>(entries: readonly Entry[]) =>
  lazily(() => new Map(entries.flatMap((entry) => entry.names.map((name) => [name, entry] as const))));
const [programs, wrappers] = [byName(PROGRAMS), byName(WRAPPERS)];

export const programNamed = (name: string): Program | undefined => programs().get(name);
export const wrapperNamed = (name: string): Wrapper | undefined => wrappers().get(name);
export const interpreterNamed = keptByName((name) => INTERPRETERS.find((entry) => entry.name.test(name)));
export const isBuiltIntoShells = (name: string): boolean => BUILT_INTO_SHELLS.includes(name);

/** Whether the catalog knows what a program does, or the code that it runs is followed. */
export function isKnownProgram(name: string): boolean {
  return isBuiltIntoShells(name) || (programNamed(name) ?? wrapperNamed(name) ?? interpreterNamed(name)) !== undefined;
}

/** The name on PyPI of what Python imports. Undefined for the standard library. */
export const packageOnPypi = keptByName((module) => {
  const [first = "", second] = module.split(".");
  if (STANDARD.pypi.includes(first)) return undefined;
  const inNamespace = /^(google\.cloud|azure\.(ai|storage|mgmt|keyvault|search|monitor))\.\w+|^azure\.\w+/.exec(
    module,
  )?.[0];
  const name = own(ON_PYPI, `${first}.${second}`) ?? own(ON_PYPI, first) ?? inNamespace?.replaceAll(".", "-") ?? first;
  return String(name).toLowerCase().replaceAll("_", "-");
});

/** Whether a package has no effect but through the calls in the catalog. */
export function isCovered(ecosystem: string, name: string): boolean {
  return (
    (ecosystem === "pypi" || ecosystem === "npm") &&
    [COVERED, ONLY_MENTIONING].some((names) => names[ecosystem].includes(name))
  );
}
