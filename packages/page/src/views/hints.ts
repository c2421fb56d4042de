// Core's hints name the flags of `skill convert`. The page has a field for most of them.

const ANSWER = "“Your answer”";
const SET = /--set ([^\s=]+)=(\S+)/g;

/** In order. A flag that is left at the end is one that only the command has. */
const REWORDINGS: readonly (readonly [flag: RegExp, words: string])[] = [
  [/pass a flag(?= such as --permission )/g, `fill in ${ANSWER},`],
  [/with a flag(?= such as --permission )/g, `under ${ANSWER},`],
  [/add (?=--permission )/g, `fill in ${ANSWER} with `],
  [/(?<==none) (?=--permission )/g, ", "],
  [/--permission (\w+)=(\S*\w)/g, "`$2` for $1"],
  [/pass --set ([^\s=]+)=…/g, "fill in the field `$1`"],
  [/with --set ([^\s=]+)=…/g, "in the field `$1`"],
  [/pass (?=--set )/g, "type "],
  [SET, "`$2` in the field `$1`"],
  [/add --confirm/g, "tick “Confirm”"],
  [/--lossless/g, "“Lossless”"],
  [/with --from/g, "in the menu above the source"],
];

/** A hint in the words of the page. A whole command, between backticks, stays as it is. */
export function onThePage(hint: string): string {
  const reworded = (text: string) =>
    REWORDINGS.reduce((result, [flag, words]) => result.replace(flag, words), text).replace(
      /(?<=^| )--[a-z][a-z-]+/g,
      "the command's `$&`",
    );
  return hint
    .split(/(`[^`]+`)/)
    .map((part, index) => (index % 2 === 1 ? part : reworded(part)))
    .join("");
}

/** The paths of the values that a hint asks for. */
export const valuesAskedIn = (hint = ""): string[] => [...hint.matchAll(SET)].flatMap(([, path]) => path ?? []);
