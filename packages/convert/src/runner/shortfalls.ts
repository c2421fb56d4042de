// The findings about a requirement.
import type { Finding } from "@skillshift/core";
import { error, warn } from "@skillshift/core/kit";

/** The time that a command gets to say what is installed. */
export const CHECK_TIMEOUT_S = 30;

/** The cases still run, but the level stays at L1. */
export const unchecked = (what: string, at: string): Finding =>
  warn("REQUIREMENT_UNCHECKED", `not checked: ${what}`, at);

/** No case runs, unless the requirement is optional. */
export function unmet(message: string, at: string, isOptional?: boolean, hint?: string): Finding {
  return isOptional
    ? warn("REQUIREMENT_OPTIONAL", `${message} (optional)`, at, hint)
    : error("REQUIREMENT_UNMET", message, at, hint);
}
