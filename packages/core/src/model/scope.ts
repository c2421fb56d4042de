import ipaddr from "ipaddr.js";
import { type Finding, warn } from "../messages/finding.js";
import { quote } from "../messages/wording.js";
import { below } from "../syntax/pointer.js";
import { coversHost, coversPath } from "./globs.js";
import type { Effect } from "./permissions.js";

/** What an effect may reach. Undefined for no limit. */
export type Scope = readonly string[] | undefined;

const LOCAL_V4 = ["127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16"];
const LOCAL_V6 = ["::1/128", "fe80::/10", "fc00::/7"];

/** False for most names of hosts. ipaddr.js tells those from addresses by throwing, which is slow. */
export const mayBeAddress = (host: string): boolean => /^\d|:/.test(host);

/** True for the hosts that the scope `@local` stands for (skillpact, appendix C). No DNS name is one but localhost. */
export function isLocalHost(host: string): boolean {
  const bare = host.toLowerCase().replace(/^\[(.*)\]$|\.$/, "$1");
  if (bare === "localhost") return true;
  if (!mayBeAddress(bare)) return false;
  const isV4 = ipaddr.IPv4.isValidFourPartDecimal(bare);
  if (!isV4 && (/[%.]/.test(bare) || !ipaddr.IPv6.isValid(bare))) return false;
  return (isV4 ? LOCAL_V4 : LOCAL_V6).some((range) => ipaddr.parse(bare).match(ipaddr.parseCIDR(range)));
}

/** True for the effects whose scopes are paths. */
export function takesPaths(effect: Effect): boolean {
  return effect === "read" || effect === "write";
}

/** True for a path with a backslash, or a `.`, `..` or empty segment. A leading slash is fine. */
export function hasTraversal(path: string): boolean {
  return /\\|(^|\/)\.{0,2}(\/|$)/.test(path.replace(/^\//, ""));
}

/** False for a URL, or for several hosts in one entry. */
export function isHostPattern(entry: string): boolean {
  return !/[/,\s]/.test(entry);
}

/** True for a name, a pattern of names, an IPv6 address or `@local`. Anything more, such as a port, misleads a glob. */
export function isPlainHost(entry: string): boolean {
  return /^([\w*?.-]+|\[?[\da-f]*:[\da-f]*:[\da-f:.]*\]?|@local)$/i.test(entry) || /^[\p{L}\p{N}*?._-]+$/u.test(entry);
}

/** Warns of network entries that are no host: in a rule or in a contract, one would slip past a `deny` unnoticed. */
export function checkNetworkScope(effect: unknown, scope: readonly string[] = [], at: string): Finding[] {
  const hint = "write each host by itself and without a port, such as api.example.com";
  // An unknown token and the marker of a draft have findings of their own.
  const isFine = (entry: string) => isPlainHost(entry) || /^(@\w+$|TODO\()/.test(entry);
  return (effect === "network" ? scope : []).flatMap((entry, i) =>
    isFine(entry) ? [] : warn("SCOPE_NOT_HOST", `${quote(entry)} is no host`, below(at, i), hint),
  );
}

function coversEntry(effect: Effect, outer: string, inner: string): boolean {
  if (effect !== "network") return coversPath(outer, inner);
  return outer === "@local" ? isLocalHost(inner) : coversHost(outer, inner);
}

/** The entries of `inner` that no entry of `outer` covers. Nothing covers a path with traversal. */
export function uncovered(effect: Effect, outer: readonly string[], inner: readonly string[]): string[] {
  const plain = (entry: string) => (effect === "network" ? entry.toLowerCase().replace(/\.$/, "") : entry);
  const same = new Set(outer.map(plain));
  const patterns = outer.filter((entry) => /[*?]/.test(entry) || entry === "@local");
  return inner.filter((entry) => {
    if (takesPaths(effect) && hasTraversal(entry)) return true;
    return !same.has(plain(entry)) && !patterns.some((pattern) => coversEntry(effect, pattern, entry));
  });
}

/** True when `outer` allows all that `inner` does. An undefined scope has no limit. */
export function covers(effect: Effect, outer?: readonly string[], inner?: readonly string[]): boolean {
  if (outer === undefined) return true;
  if (inner === undefined) return outer.includes("**") || (!takesPaths(effect) && outer.includes("*"));
  // A connector to a service reaches that service's recipients, and no others.
  const named = effect === "send" ? [...outer, ...outer.map(connectorScope)] : outer;
  return uncovered(effect, named, inner).length === 0;
}

/** The scope that stands for everything behind a named connector. */
export function connectorScope(connector: string): string {
  const escaped = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return `remote:${connector.replace(/[%*?/\\$]|^\.(?=\.?$)/g, escaped)}/**`;
}

/** The connector that a `remote:` scope goes through. */
export function connectorOf(scope: string): string | undefined {
  const [, host] = /^remote:([^/*?]*)(?:\/|$)/.exec(scope) ?? [];
  return host?.replace(/%([2-5][0-9A-F])/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}
