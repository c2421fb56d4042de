// Looking things up in the catalog. Each index is built when it is first needed.

import { own } from "../../syntax/json.js";
import { lazily } from "../../syntax/lazily.js";
import { keptByName } from "../kept.js";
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
  const expression = lazily(() => new RegExp(`^(?:${patterns.map(sourceOf).join("|")})$`));
  return (name) => patterns.length > 0 && expression().test(name);
}

const firstOf = (name: string) => (name.includes(".") ? name.slice(0, name.indexOf(".")) : name);

/** By the first part of the names that they are for. */
function indexOf(rules: readonly Rule[]) {
  const index = new Map<string, { rule: Rule; fits(name: string): boolean }[]>();
  for (const rule of rules) {
    const { of, calls } = rule;
    const patterns = of && calls ? of.flatMap((start) => calls.map((call) => `${start}.${call}`)) : (of ?? calls ?? []);
    const isExcepted = matcherFor(rule.except);
    for (const first of new Set(patterns.map(firstOf))) {
      const matches = lazily(() => matcherFor(patterns.filter((pattern) => firstOf(pattern) === first)));
      index.set(first, [...(index.get(first) ?? []), { rule, fits: (name) => matches()(name) && !isExcepted(name) }]);
    }
  }
  return index;
}

const RULES = { pypi: lazily(() => indexOf(PYPI)), npm: lazily(() => indexOf(NPM)) };

/** The rules that a call's own library has for it. */
function rulesFor(ecosystem: Ecosystem, name: string): Rule[] {
  return (RULES[ecosystem]().get(firstOf(name)) ?? []).filter(({ fits }) => fits(name)).map(({ rule }) => rule);
}

/** False for a rule that leaves open what the call itself does, such as one for a proxy among its arguments. */
const tellsAll = ({ kind }: Rule): boolean => kind !== "proxy" && kind !== "variable" && kind !== "computes";

const clientsIn = (ecosystem: Ecosystem) =>
  lazily(
    () =>
      new Map(SERVICES.flatMap((service) => (service[ecosystem] ?? []).map((client) => [client, service] as const))),
  );
const CLIENTS = { pypi: clientsIn("pypi"), npm: clientsIn("npm") };

/** The service of the longest start of that name that is a client. */
function serviceOf(ecosystem: Ecosystem, name: string): Service | undefined {
  const clients = CLIENTS[ecosystem]();
  for (let end = name.length; end > 0; end = name.lastIndexOf(".", end - 1)) {
    const service = clients.get(name.slice(0, end));
    if (service) return service;
  }
  return name.startsWith("@") ? clients.get(name.replace(/\/.*/s, "")) : undefined;
}

const librariesIn = (ecosystem: Ecosystem) => lazily(() => new Set([...CLIENTS[ecosystem]().keys()].map(firstOf)));
const WITH_CLIENTS = { pypi: librariesIn("pypi"), npm: librariesIn("npm") };

/** What the catalog has on the name of a call. */
export interface Listing {
  /** The rules of its own library, and whether one of them tells all that it does. */
  readonly own: readonly Rule[];
  readonly isListed: boolean;
  /** Where none does: the rules for a method of that name, whatever its object. */
  readonly general: readonly Rule[];
  /** The rules for the calls that may have made a method's object: those of `a` and `a.b`, for `a.b.c`. */
  readonly ofMakers: readonly Rule[];
  readonly service?: Service;
  /** Whether some call of its library has a rule, and whether some is a service's. */
  readonly libraryHasRules: boolean;
  readonly libraryHasClients: boolean;
}

function lookUp(ecosystem: Ecosystem, name: string): Listing {
  const own = rulesFor(ecosystem, name);
  const isListed = own.some(tellsAll);
  const dot = name.lastIndexOf(".");
  const maker = dot > 0 ? listingOf(ecosystem, name.slice(0, dot)) : undefined;
  return {
    own,
    isListed,
    general: isListed || dot < 0 ? [] : rulesFor(ecosystem, `*${name.slice(dot)}`),
    ofMakers: maker ? [...maker.own.filter(tellsAll), ...maker.ofMakers] : [],
    service: serviceOf(ecosystem, name),
    libraryHasRules: RULES[ecosystem]().has(firstOf(name)),
    libraryHasClients: WITH_CLIENTS[ecosystem]().has(firstOf(name)),
  };
}

const LISTINGS = { pypi: keptByName((name) => lookUp("pypi", name)), npm: keptByName((name) => lookUp("npm", name)) };

export const listingOf = (ecosystem: Ecosystem, name: string): Listing => LISTINGS[ecosystem](name);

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
