import { didYouMean, listed } from "@skillshift/core/kit";

/** Thrown for arguments that cannot work together, whatever the files hold. */
export class UsageError extends Error {
  override readonly name = "UsageError";
}

/** The options that are not named as their flags. */
const OPTION_OF = { host: "hosts", permission: "permissions", plugin: "engine", trustedKey: "trustedKeys" };

/** Refuses an option that has its flag's name. Passing over `trustedKey` would let an unsigned skill through. */
export function checkOptionNames(options: object): void {
  for (const [flag, option] of Object.entries(OPTION_OF))
    if (flag in options && !(option in options)) throw new UsageError(`there is no option ${flag}; use ${option}`);
}

/** A name that is cut short suggests all that it starts: `claude` is as likely `claude-code` as `claude-ai`. */
function suggestionFor(value: string, choices: readonly string[]): string | undefined {
  const started = choices
    .filter((choice) => choice.startsWith(String(value).toLowerCase()))
    .map((choice) => `\`${choice}\``);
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
  return [values]
    .flat()
    .flatMap((value) => value.split(","))
    .map((value) => chosen(what, value.trim(), choices));
}
