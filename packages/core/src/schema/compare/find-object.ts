import { groupBy } from "../../syntax/json.js";
import type { Formula } from "./formula.js";
import { type Claim, claimsOf, firstFound, type Search, type SearchResult, sizeRange } from "./search.js";

type Entry = [name: string, value: unknown];
/** A kind of property: what holds of its name, and of its value. */
type Kind = { key: Formula; value: Formula };

/** A property of the wanted kind and of no banned kind: for each ban, either its name or its value differs. */
function findEntry(wanted: Kind, bans: readonly Kind[], search: Search): SearchResult<Entry> {
  const { all, not } = search.logic;
  const key = search.find(wanted.key);
  if (key === "none") return key;
  const value = search.find(wanted.value);
  if (value === "none") return value;
  const [ban, ...rest] = bans;
  if (!ban) return key === "unknown" || value === "unknown" ? "unknown" : { value: [String(key.value), value.value] };
  const ways = [
    { key: all(wanted.key, not(ban.key)), value: wanted.value },
    { key: all(wanted.key, ban.key), value: all(wanted.value, not(ban.value)) },
  ];
  return firstFound(ways, (way) => findEntry(way, rest, search));
}

/** An object that agrees with the claims, with as few properties as it can have. */
export function findObject(claims: readonly Claim[], search: Search): SearchResult {
  const { all, among, is, not, yes } = search.logic;
  const { min, max } = sizeRange(claims);
  const byName = groupBy(claimsOf(claims, "property"), ({ name }) => name);
  const required = new Set(claimsOf(claims, "property", true).map(({ name }) => name));
  const bans = claimsOf(claims, "someProperty", false);
  if (Math.max(min, required.size) > max) return "none";

  function findNamed(name: string, { key, value }: Kind): SearchResult<Entry> {
    const rules = (byName.get(name) ?? []).map((claim) => (claim.holds ? claim.value : not(claim.value)));
    return findEntry({ key: all(among([name]), key), value: all(value, ...rules) }, bans, search);
  }
  function findAny(kind: Kind, taken: readonly string[]): SearchResult<Entry> {
    const names = [...byName.keys()].filter((name) => !taken.includes(name));
    const otherName = all(is("string"), kind.key, not(among([...names, ...taken])));
    return firstFound([...names, undefined], (name) =>
      name === undefined ? findEntry({ ...kind, key: otherName }, bans, search) : findNamed(name, kind),
    );
  }

  const anyKind = { key: yes, value: yes };
  const wanted = claimsOf(claims, "someProperty", true);
  const isFull = required.size === max;
  const findWanted = (kind: Kind) =>
    isFull ? firstFound(required, (name) => findNamed(name, kind)) : findAny(kind, []);
  const found = [...[...required].map((name) => findNamed(name, anyKind)), ...wanted.map(findWanted)];
  if (found.includes("none")) return "none";
  if (found.includes("unknown")) return "unknown";
  const entries = new Map(found.flatMap((entry) => (typeof entry === "object" ? [entry.value] : [])));

  // Two wanted kinds may have chosen the same name: its value must then suit both, or one takes another name.
  const chosen = new Map<string, Formula>();
  for (const kind of wanted) {
    const shared = firstFound(chosen, ([name, value]) => findNamed(name, { ...kind, value: all(value, kind.value) }));
    const entry = typeof shared === "object" ? shared : findAny(kind, [...chosen.keys()]);
    if (typeof entry === "string") return "unknown";
    const [name, value] = entry.value;
    chosen.set(name, all(chosen.get(name) ?? yes, kind.value));
    entries.set(name, value);
  }
  for (const name of entries.keys()) if (!required.has(name) && !chosen.has(name)) entries.delete(name);

  while (entries.size < min) {
    search.spend(entries.size);
    const entry = findAny(anyKind, [...entries.keys()]);
    if (typeof entry === "string") return entry;
    entries.set(...entry.value);
  }
  return entries.size > max ? "unknown" : { value: Object.fromEntries(entries) };
}
