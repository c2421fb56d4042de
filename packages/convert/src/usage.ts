import { didYouMean } from "@skillshift/core/kit";

/** Thrown for arguments that cannot work together, whatever the files hold. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** The value as one of the choices. Any other is a usage error, with a suggestion. */
export function chosen<T extends string>(what: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice !== undefined) return choice;
  const suggestion = didYouMean(value, choices);
  throw new UsageError(
    `unknown ${what} "${value}"; ${suggestion ? `${suggestion} The choices are` : "choose from"} ${choices.join(", ")}`,
  );
}

/** As `chosen`, for values that may be repeated or joined by commas. */
export function allChosen<T extends string>(what: string, values: readonly string[], choices: readonly T[]): T[] {
  return values.flatMap((value) => value.split(",")).map((value) => chosen(what, value.trim(), choices));
}
