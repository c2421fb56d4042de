// Sorting the words of a command into options and operands.

export interface Arguments {
  readonly words: readonly string[];
  readonly options: ReadonlyMap<string, string | undefined>;
  /** Each option that has a value, as often as it is given. */
  readonly values: readonly (readonly [flag: string, value: string])[];
  readonly operands: readonly string[];
}

/** False for a standard stream, which is no file of the user's. */
export const isFile = (word: string) => !/^(-|\/dev\/(null|std\w+|tty|fd\/\d+|u?random|zero))$/.test(word);

/** Options with their values, and operands. `-sSo out` counts as `-s`, `-S` and `-o out`, unless the program `hasLongOptions`. */
export function split(words: readonly string[], valued: readonly string[], hasLongOptions = false): Arguments {
  const options = new Map<string, string | undefined>();
  const values: [string, string][] = [];
  const operands: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? "";
    if (!/^-./s.test(word)) {
      if (word !== "") operands.push(word);
      continue;
    }
    const [, name = word, attached] = /^(--[^=]+)=(.*)$/s.exec(word) ?? [];
    const letters = hasLongOptions || name.startsWith("--") ? [] : [...(/^-([a-zA-Z#\d]*)/.exec(name)?.[1] ?? "")];
    const flags = letters.length > 0 ? letters.map((letter) => `-${letter}`) : [name];
    options.set(name, undefined);
    for (const [position, flag] of flags.entries()) {
      const takesValue = valued.includes(flag);
      const rest = letters.length > 0 ? word.slice(position + 2) || undefined : attached;
      const value = takesValue ? (rest ?? words[++index]) : attached;
      options.set(flag, value);
      if (value !== undefined) values.push([flag, value]);
      if (takesValue) break;
    }
  }
  return { words, options, values, operands };
}

/** Whether one of these options is given. */
export const hasAny = ({ options }: Arguments, flags: readonly string[] = []) =>
  flags.some((flag) => options.has(flag));

/** All the values that these options are given. */
export function valuesOf({ values }: Arguments, flags: readonly string[] = []): string[] {
  return values.filter(([flag]) => flags.includes(flag)).map(([, value]) => value);
}

/** tar's first word is options even without a dash, and their values follow it: `tfv a` is `-t -f a -v`. */
export function withDashes(words: readonly string[], valued: readonly string[]): readonly string[] {
  const [first = "", ...rest] = words;
  if (!/^[a-zA-Z]{1,20}$/.test(first)) return words;
  const flags = [...first].map((letter) => `-${letter}`);
  const options = flags.flatMap((flag) => (valued.includes(flag) ? [flag, ...rest.splice(0, 1)] : [flag]));
  return [...options, ...rest];
}
