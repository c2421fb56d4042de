// skillpact's globs have no braces, but a host or a shell may read `{a,b}` as a choice.

const MAX_CHOICES = 256;
const INNERMOST = /\{(?=[^{},]*,)([^{}]*)\}/;

function withFirstChoiceMade(entry: string): string[] {
  const found = INNERMOST.exec(entry);
  if (!found) return [entry];
  const [before, after] = [entry.slice(0, found.index), entry.slice(found.index + found[0].length)];
  return (found[1] ?? "").split(",", MAX_CHOICES + 1).map((choice) => before + choice + after);
}

/** All that an entry may stand for: `a.{x,y}` is `a.x` or `a.y`. With too many choices, it is all below their folder. */
export function expandBraces(entry: string): string[] {
  let choices = [entry];
  while (choices.some((choice) => INNERMOST.test(choice))) {
    choices = choices.flatMap(withFirstChoiceMade);
    if (choices.length > MAX_CHOICES) return [`${entry.slice(0, entry.lastIndexOf("/", entry.indexOf("{")) + 1)}**`];
  }
  return choices;
}
