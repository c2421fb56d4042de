// Tells whether a handler takes the options, without running it.
const TEXT_OR_COMMENT = /(["'`])(\\.|(?!\1)[^\\])*\1|\/\*.*?\*\/|\/\/[^\n]*/gs;

/** `length` leaves out a parameter that has a default, so the source is searched for a comma between parameters. */
export function hasSecondParameter(handler: (...args: never[]) => unknown): boolean {
  if (handler.length >= 2) return true;
  let depth = 0;
  for (const character of String(handler).replace(TEXT_OR_COMMENT, "")) {
    if (character === "," && depth === 1) return true;
    if ("([{".includes(character)) depth++;
    if (")]}".includes(character) && --depth === 0) break;
  }
  return false;
}
