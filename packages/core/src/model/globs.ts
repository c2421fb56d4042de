// skillpact's own globs (specification §6.1), which are not the shell's. Nothing here backtracks exponentially.

// A pair past this many steps counts as no match, which every caller takes as the stricter answer.
const MAX_STEPS = 1_000_000;

/** Matches items against a pattern in which `isRun` elements stand for any number of items. */
function matchSequence(
  pattern: readonly string[],
  items: readonly string[],
  isRun: (element: string) => boolean,
  fits: (element: string, item: string) => boolean,
): boolean {
  let [p, i, runAt, runEnd] = [0, 0, -1, 0];
  while (i < items.length) {
    const element = pattern[p];
    if (element !== undefined && isRun(element)) [runAt, runEnd] = [p++, i];
    else if (element !== undefined && fits(element, items[i] ?? "")) [p, i] = [p + 1, i + 1];
    else if (runAt < 0) return false;
    else [p, i] = [runAt + 1, ++runEnd];
  }
  return pattern.slice(p).every(isRun);
}

/** One path segment or DNS label. A wildcard in `inner` is met only by an equal or wider one. */
function coversSegment(outer: string, inner: string): boolean {
  if (outer === inner) return true;
  if (inner === "**") return false;
  const fits = (element: string, item: string) => element === item || (element === "?" && item !== "*");
  return matchSequence([...outer], [...inner], (element) => element === "*", fits);
}

function coversSegments(outer: readonly string[], inner: readonly string[]): boolean {
  return matchSequence(outer, inner, (segment) => segment === "**", coversSegment);
}

/** True when the path or name pattern `outer` matches everything that `inner` does. */
export function coversPath(outer: string, inner: string): boolean {
  return outer.length * inner.length <= MAX_STEPS && coversSegments(outer.split("/"), inner.split("/"));
}

/** A leading `*.` is one label and then any number; a leading `**.` is any number. */
function labelsOf(host: string): string[] {
  const [first = "", ...rest] = host.toLowerCase().replace(/\.$/, "").split(".");
  const inner = rest.map((label) => (label === "**" ? "*" : label));
  return first === "*" ? ["**", "*", ...inner] : [first, ...inner];
}

/** True when the host pattern `outer` matches everything that `inner` does. */
export function coversHost(outer: string, inner: string): boolean {
  if (outer === "*" || (outer === "**" && inner === "*")) return true;
  // Only before a dot does `**` cross labels.
  const pattern = outer === "**" ? ["*"] : labelsOf(outer);
  return outer.length * inner.length <= MAX_STEPS && coversSegments(pattern, labelsOf(inner));
}

/** True when some list of items matches both patterns, in which `isRun` elements stand for any number of items. */
function sequencesOverlap(
  first: readonly string[],
  second: readonly string[],
  isRun: (element: string) => boolean,
  fit: (one: string, other: string) => boolean,
): boolean {
  // The positions in `second` that can be reached together with the current one in `first`.
  let reached = new Set([0]);
  for (const one of first) {
    const next = new Set<number>();
    // A set's loop also visits what is added on the way.
    for (const at of reached) {
      const other = second[at];
      if (isRun(one) || (other !== undefined && isRun(other))) {
        // A run ends here, or takes the element that it faces.
        next.add(at);
        if (other !== undefined) reached.add(at + 1);
      } else if (other !== undefined && fit(one, other)) next.add(at + 1);
    }
    reached = next;
  }
  const end = second.findLastIndex((element) => !isRun(element)) + 1;
  return [...reached].some((at) => at >= end);
}

function segmentsOverlap(first: string, second: string): boolean {
  const fit = (one: string, other: string) => one === other || one === "?" || other === "?";
  return sequencesOverlap([...first], [...second], (element) => element === "*", fit);
}

/** A pair that is too long to compare counts as overlapping, which is the stricter answer. */
function patternsOverlap(first: string, second: string, split: (pattern: string) => string[]): boolean {
  if (first.length * second.length > MAX_STEPS) return true;
  return sequencesOverlap(split(first), split(second), (segment) => segment === "**", segmentsOverlap);
}

/** True when some path or name matches both patterns. */
export function pathsOverlap(first: string, second: string): boolean {
  return patternsOverlap(first, second, (pattern) => pattern.split("/"));
}

/** True when some host matches both patterns. */
export function hostsOverlap(first: string, second: string): boolean {
  return patternsOverlap(first, second, labelsOf);
}
