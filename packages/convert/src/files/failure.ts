import { getSystemErrorMap } from "node:util";
import { type Finding, SkillError } from "@skillshift/core";
import { refuse } from "@skillshift/core/kit";

/** The system's own words for an error of its making, such as "no space left on device". */
function systemCause(thrown: unknown): string | undefined {
  const { errno } = thrown as NodeJS.ErrnoException;
  return errno === undefined ? undefined : (getSystemErrorMap().get(errno)?.[1] ?? `system error ${errno}`);
}

/** The findings for a refusal, for a read that the system refused, or for a bug, which must not end a whole batch. */
export function failureOf(thrown: unknown, file?: string): readonly Finding[] {
  if (thrown instanceof SkillError) return thrown.findings;
  const cause = systemCause(thrown);
  if (cause === undefined)
    return [{ level: "error", code: "INTERNAL", message: `skillshift failed here: ${thrown}`, file }];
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
    if (thrown instanceof SkillError || systemCause(thrown) !== undefined) return undefined;
    throw thrown;
  }
}

/** The code of an error of the system's, such as ENOENT. */
export const codeOf = (thrown: unknown) => (thrown as NodeJS.ErrnoException).code;
