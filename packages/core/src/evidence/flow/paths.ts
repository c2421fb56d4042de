// What the functions and methods of paths give.
import { HOLE } from "../script.js";
import { allIn, matchedBy, parentOf, renamed, startOf, trace } from "../traces.js";
import {
  isNone,
  joined,
  list,
  resolvedPath,
  type Text,
  text,
  textsOf,
  tracedOf,
  UNKNOWN,
  type Values,
  withoutEmpty,
} from "../values.js";

const MAX_PARENTS = 8;
const NAME: Values = [text(trace("name"))];
const OPEN: Values = [text(trace("open"))];

/** The positional arguments of a call, and its option that names a folder. */
type PathFunction = (given: readonly Values[], folder: Values) => Values;

function ofFirst([first = []]: readonly Values[], change: (path: string) => string): Values {
  return textsOf(withoutEmpty(first), tracedOf).map((path) => text(change(path)));
}

function temporary(folder: Values): Values {
  return folder.every(isNone) ? [text(trace("temp"))] : joined([folder, [text(trace("temp"))]], "/");
}

/** What each kind of function gives back. */
export const PATH_FUNCTIONS = {
  path: (given) => (given.length > 0 ? resolvedPath(given.map(withoutEmpty), true) : [text(".", true)]),
  resolvedPath: (given) => resolvedPath(given.map(withoutEmpty)),
  joinedPath: (given) => joined(given.map(withoutEmpty), "/"),
  work: () => [text(trace("work"), true)],
  home: () => [text(trace("home"), true)],
  open: () => OPEN,
  name: () => NAME,
  temp: (_, folder) => temporary(folder),
  tempWithPrefix: (given) =>
    ofFirst(given, (start) => (startOf(start).origin === "temp" ? start : start + trace("temp"))),
  tempPair: (_, folder) => [list([OPEN, temporary(folder)])],
  parent: (given) => ofFirst(given, parentOf),
  stemAndExtension: (given) => [list([ofFirst(given, renamed), NAME])],
  namesIn: () => [list([NAME, NAME])],
  matches: (given) => [list([ofFirst(given, matchedBy), ofFirst(given, matchedBy)])],
  entriesIn: (given) => ofFirst(given, allIn),
  walk: (given) => [list([[list([ofFirst(given, allIn), NAME, NAME])]])],
} satisfies Record<string, PathFunction>;

export type PathResult = keyof typeof PATH_FUNCTIONS;

/** Undefined for a method that is no path's. */
export function ofPathMethod({ traced }: Text, method: string, given: () => Values[]): Values | undefined {
  if (method === "resolve") return [text(traced, true)];
  if (method === "open") return OPEN;
  if (method === "joinpath") return resolvedPath([[text(traced)], ...given()], true);
  if (/^with_(suffix|name|stem)$/.test(method)) return [text(renamed(traced), true)];
  if (/^(r?glob|iterdir)$/.test(method)) return [text(allIn(traced), true)];
  return method === "relative_to" ? [text(HOLE, true)] : undefined;
}

/** `path.parent`, `url.href` and their like. */
export function partOfText(owner: Text, name: string, isComputed: boolean): Values {
  const { traced, isPath } = owner;
  // A temporary file tells its whole path as its name.
  if (/^(href|origin|value|pathname)$/.test(name) || (name === "name" && !isPath && traced.endsWith(trace("temp"))))
    return [owner];
  if (name === "parent" && (isPath || traced !== HOLE)) return [text(parentOf(traced), true)];
  const isTraced = isPath || (owner.text.includes(HOLE) && traced !== HOLE);
  if (/^(stem|suffix)$/.test(name) || (name === "name" && isTraced)) return NAME;
  // A list of paths is taken for any one of them, and so is an entry of a folder.
  if (name !== "parents")
    return isTraced && (name === "path" || (isComputed && /^[-\d\0]+$/.test(name))) ? [owner] : UNKNOWN;
  if (!isPath) return UNKNOWN;
  const parents = [parentOf(traced)];
  while (parents.length < MAX_PARENTS) parents.push(parentOf(parents.at(-1) ?? traced));
  return [list(parents.map((parent) => [text(parent, true)]))];
}
