/** The caller's mistake, not the skill's. A handler throws it to refuse an input, which gives exit code 2. */
export class InputError extends Error {}

/** What to tell the caller of an error. The cause matters: `fetch` says only "fetch failed" itself. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause === undefined ? error.message : `${error.message}: ${messageOf(error.cause)}`;
}
