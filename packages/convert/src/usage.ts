import { didYouMean, listed } from "@skillshift/core/kit";

/** Thrown for arguments that cannot work together, whatever the files hold. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** A name that is cut short suggests all that it starts: `claude` is as likely `claude-code` as `claude-ai`. */
function suggestionFor(value: string, choices: readonly string[]): string | undefined {
  const started = choices.filter((choice) => choice.startsWith(value.toLowerCase())).map((choice) => `\`${choice}\``);
  if (value.length < 3 || started.length === 0) return didYouMean(value, choices);
  return `did you mean ${listed(started, "or")}?`;
}

/** The value as one of the choices. Any other is a usage error, with a suggestion. */
export function chosen<T extends string>(what: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice !== undefined) return choice;
  const suggestion = suggestionFor(value, choices);
  throw new UsageError(
    `unknown ${what} "${value}"; ${suggestion ? `${suggestion} The choices are` : "choose from"} ${choices.join(", ")}`,
  );
}

/** As `chosen`, for values that may be repeated or joined by commas. */
export function allChosen<T extends string>(what: string, values: readonly string[], choices: readonly T[]): T[] {
  return values.flatMap((value) => value.split(",")).map((value) => chosen(what, value.trim(), choices));
}
