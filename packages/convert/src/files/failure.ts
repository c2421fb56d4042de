import { getSystemErrorMap } from "node:util";
import type { Finding } from "@skillshift/core";
import { findingsOf, refuse } from "@skillshift/core/internal";

/** The system's own words for an error of its making, such as "no space left on device". */
function systemCause(thrown: unknown): string | undefined {
  const { errno } = thrown as NodeJS.ErrnoException;
  return errno === undefined ? undefined : (getSystemErrorMap().get(errno)?.[1] ?? `system error ${errno}`);
}

/** The findings for a refusal, or for a read that the system refused. Any other error is a bug, and is thrown on. */
export function failureOf(thrown: unknown, file?: string): readonly Finding[] {
  const cause = systemCause(thrown);
  if (cause === undefined) return findingsOf(thrown);
  return [
    {
      level: "error",
      code: "FILE_ERROR",
      message: `cannot read it: ${cause}`,
      file: (thrown as NodeJS.ErrnoException).path ?? file,
    },
  ];
}

/** Turns a write that the system refused into a refusal. Any other error is thrown on. */
export function refuseWrite(thrown: unknown, file?: string): never {
  const cause = systemCause(thrown);
  if (cause === undefined) throw thrown;
  return refuse("FILE_ERROR", `cannot write it: ${cause}`, { file });
}

/** The result of `work`, or undefined if it is refused. For files that only add to what is known. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (thrown) {
    failureOf(thrown);
    return undefined;
  }
}
