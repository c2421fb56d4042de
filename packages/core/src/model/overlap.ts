// Whether a scope may reach something that a ban names, though the ban does not cover all of it.
import { unique } from "../syntax/json.js";
import { askedSpellings, fullPath, programName, reachesLocal, spellings } from "./bans.js";
import { coversPath, hostsOverlap, pathsOverlap } from "./globs.js";
import type { Effect } from "./permissions.js";
import { connectorScope } from "./scope.js";

const HOMES = ["~", "/root", "/home/*", "/Users/*"];

/** The other names of a path's first segment. Apart from these, each variable counts as a place of its own. */
const ALSO_AT: Readonly<Record<string, readonly string[]>> = {
  "~": HOMES,
  $HOME: HOMES,
  $TMPDIR: ["/tmp"],
  $INPUT: ["$INPUT_DIR/$INPUT"],
};

/** Where a program that is started by its name alone usually lies. */
const PROGRAM_FOLDERS = ["/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/local/bin", "/opt/homebrew/bin"];

const isEverything = (entry: string) => entry === "*" || entry === "**";

/** True for a host or a pattern that may lead to this machine or its network. */
function mayBeLocal(host: string): boolean {
  if (host === "@local" || reachesLocal(host)) return true;
  // A pattern of digits stands for addresses. No other matches one, though `*.test` has a label for each octet.
  if (/^[\d*?.]+$/.test(host) && /\d/.test(host)) return hostsOverlap(host, "0.0.0.0");
  if (hostsOverlap(host, "**.localhost")) return true;
  return /^[\da-f:*?]+$/.test(host) && ["::1", "fe8*:*", "fc*:*", "fd*:*"].some((range) => hostsOverlap(host, range));
}

/** What follows the last wildcard. */
const fixedEnd = (host: string) => host.slice(Math.max(host.lastIndexOf("*"), host.lastIndexOf("?")) + 1);

function hostMeets(banned: string, entry: string): boolean {
  if (isEverything(banned) || isEverything(entry)) return true;
  if (banned === "@local") return mayBeLocal(entry);
  if (entry === "@local") return mayBeLocal(banned);
  // Most hosts of a long list already differ from a pattern in how they end.
  const [one, other] = [fixedEnd(banned), fixedEnd(entry)];
  return (one.endsWith(other) || other.endsWith(one)) && hostsOverlap(banned, entry);
}

/** A path, and the other ways to write the same place. */
function placesOf(path: string): string[] {
  const [first = ""] = path.split("/");
  const rest = path.slice(first.length);
  const roots = Object.entries(ALSO_AT).flatMap(([root, others]) => (coversPath(first, root) ? others : []));
  return unique([path, fullPath(path), ...roots.map((root) => root + rest)]);
}

function pathMeets(banned: string, entry: string): boolean {
  // Whatever a variable stands for, it lies below the root.
  const isOnDisk = !banned.startsWith("remote:") && !entry.startsWith("remote:");
  const rooted = (path: string) => (isOnDisk ? path.replace(/^\/(?=\*\*)/, "") : path);
  return placesOf(rooted(banned)).some((one) => placesOf(rooted(entry)).some((other) => pathsOverlap(one, other)));
}

function programMeets(banned: string, entry: string): boolean {
  if (isEverything(banned) || isEverything(entry)) return true;
  if (!banned.includes("/")) return pathsOverlap(programName(banned), programName(entry));
  if (entry.includes("/")) return pathMeets(banned, entry);
  // A ban on a whole folder names no program, so it counts only where programs are looked up.
  if (isEverything(programName(banned)))
    return PROGRAM_FOLDERS.some((folder) => pathsOverlap(banned, `${folder}/${entry}`));
  return pathsOverlap(programName(banned), programName(entry));
}

/** For services and recipients. A connector to a service reaches that service. */
function nameMeets(banned: string, entry: string): boolean {
  if (isEverything(banned) || isEverything(entry)) return true;
  const namesOf = (name: string) => [name, /[*?]/.test(name) ? `remote:${name}/**` : connectorScope(name)];
  return namesOf(banned).some((one) =>
    namesOf(entry).some((other) => pathsOverlap(one.toLowerCase(), other.toLowerCase())),
  );
}

const MEETS: Readonly<Record<Effect, (banned: string, entry: string) => boolean>> = {
  read: pathMeets,
  write: pathMeets,
  network: hostMeets,
  exec: programMeets,
  spend: nameMeets,
  send: nameMeets,
};

/** A function that gives the first entry of `banned` that has something in common with an entry of a scope. */
export function overlapFinder(effect: Effect, banned: readonly string[]): (entry: string) => string | undefined {
  const asWritten = new Map(banned.flatMap((ban) => spellings(effect, ban).map((plain) => [plain, ban] as const)));
  const all = [...asWritten.keys()];
  // A list of banned hosts may be long, and has few patterns.
  const isOneHost = (entry: string) => effect === "network" && !/[*?@]/.test(entry);
  const patterns = all.filter((ban) => !isOneHost(ban));
  return (entry) => {
    for (const plain of askedSpellings(effect, entry)) {
      const candidates = isOneHost(plain) ? patterns : all;
      const met = asWritten.has(plain) ? plain : candidates.find((ban) => MEETS[effect](ban, plain));
      if (met !== undefined) return asWritten.get(met);
    }
    return undefined;
  };
}
