// What a ban holds for. It reaches further than a grant of the same words, as no spelling may get around it.
import ipaddr from "ipaddr.js";
import { unique } from "../syntax/json.js";
import { expandBraces } from "./braces.js";
import { coversPath } from "./globs.js";
import type { Effect } from "./permissions.js";
import { connectorOf, isLocalHost, mayBeAddress, takesPaths, uncovered } from "./scope.js";

// Core has the types of neither Node nor the DOM, and both have this class.
declare const URL: new (address: string) => { readonly hostname: string };

/** The octets that the local IPv4 ranges start with. */
const LOCAL_STARTS = [
  ["127"],
  ["10"],
  ["192", "168"],
  ["169", "254"],
  ...Array.from({ length: 16 }, (_, i) => ["172", String(16 + i)]),
];

/** `bücher` is `xn--bcher-kva`, and `%61` is `a`. A label with a wildcard has no such form. */
export function asciiLabel(label: string): string {
  if (/^[^%\P{ASCII}]*$|[*?/\\#@:]/u.test(label)) return label;
  try {
    // Without a last label, digits would be read as a whole address.
    return new URL(`http://${label}.x`).hostname.slice(0, -".x".length);
  } catch {
    return label;
  }
}

/** A host without its port, as it is written and in ASCII: `API.test.:8443` is `api.test`, and `[0::1]:80` is `::1`. */
function hostSpellings(host: string): string[] {
  const portless = host.toLowerCase().replace(/^(\[.*\]|[^:]+):[\d*?]*$/, "$1");
  const ascii = portless.split(".").map(asciiLabel).join(".");
  return [...new Set([portless, ascii])]
    .map((name) => name.replace(/^\[(.*)\]$|\.$/, "$1"))
    .map((bare) => (mayBeAddress(bare) && ipaddr.isValid(bare) ? ipaddr.process(bare).toString() : bare));
}

const withBareVariables = (entry: string) => entry.replace(/\$\{(\w+)\}/g, "$$$1");

/** A path from its variable on: `${WORKDIR}/.env` and `.env` are both `$WORKDIR/.env`. */
export function fullPath(path: string): string {
  const bare = withBareVariables(path);
  const isRelative = !/^([/$~]|remote:|\*\*(\/|$))/.test(bare);
  return isRelative ? `$WORKDIR/${bare}` : bare;
}

/** Only a network entry and a `remote:` one have a host. */
function spellingsOfOne(effect: Effect, entry: string): string[] {
  if (effect === "network") return hostSpellings(entry);
  const [start, host] = /^remote:([^/]+)/.exec(entry) ?? [];
  if (start && host) return hostSpellings(host).map((spelling) => `remote:${spelling}${entry.slice(start.length)}`);
  return takesPaths(effect) ? unique([entry, fullPath(entry)]) : [entry];
}

/** The plain spellings of an entry, and of each choice that it offers in braces. */
export function spellings(effect: Effect, entry: string): string[] {
  return expandBraces(withBareVariables(entry)).flatMap((choice) => spellingsOfOne(effect, choice));
}

/** The same for an entry that a skill asks for. `curl -s` asks for `curl`, while a ban on `git push` is none on `git`. */
export function askedSpellings(effect: Effect, entry: string): string[] {
  const [firstWord = entry] = entry.trim().split(/\s/, 1);
  const entries = effect === "exec" ? unique([entry, firstWord]) : [entry];
  return entries.flatMap((each) => spellings(effect, each));
}

/** True for a pattern of IPv4 addresses that has local ones among them, such as `192.168.*.*`. */
function isLocalPattern(host: string): boolean {
  const octets = host.split(".");
  if (octets.length < 2 || !/[*?]/.test(host) || /[^\d*?.]/.test(host)) return false;
  return LOCAL_STARTS.some((start) => start.every((octet, i) => coversPath(octets[i] ?? "", octet)));
}

/** `@local` as it is specified, and what else leads there: the unspecified address, and `*.localhost` (RFC 6761). */
export function reachesLocal(host: string): boolean {
  return isLocalHost(host) || ["0.0.0.0", "::"].includes(host) || host.endsWith(".localhost") || isLocalPattern(host);
}

/** `/usr/bin/curl` and `CURL.exe` are both `curl`. */
export function programName(program: string): string {
  const name = program.toLowerCase().replace(/^.*[\\/]/s, "");
  return name.replace(/\.exe$/, "");
}

/** The names that a ban may know an entry by: a program's without its folder, and a service's without its connector. */
function bareNames(effect: Effect, entry: string): string[] {
  if (effect === "exec") return [programName(entry)];
  return effect === "send" || effect === "spend" ? [connectorOf(entry) ?? entry.toLowerCase()] : [];
}

/** A test for whether `banned` covers an entry, once ports, folders of programs and spelling are set aside. */
export function banTest(effect: Effect, banned: readonly string[]): (entry: string) => boolean {
  const outer = banned.flatMap((entry) => spellings(effect, entry));
  // A list of banned hosts may be long, and has few patterns.
  const same = new Set(outer);
  const patterns = effect === "network" ? outer.filter((host) => /[*?@]/.test(host)) : outer;
  const bansLocal = effect === "network" && same.has("@local");
  const isBanned = (entry: string) =>
    same.has(entry) || uncovered(effect, patterns, [entry]).length === 0 || (bansLocal && reachesLocal(entry));
  return (entry) => askedSpellings(effect, entry).some((plain) => [plain, ...bareNames(effect, plain)].some(isBanned));
}
