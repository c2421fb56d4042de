import type * as Schemas from "@skillshift/schemas";

export type Finding = Schemas.Finding;
export type FindingCode = Schemas.FindingCode;
export type Loss = Schemas.Loss;

/** A finding that fails a check. */
export function error(code: FindingCode, message: string, pointer?: string, hint?: string): Finding {
  return { level: "error", code, message, pointer, hint };
}

/** A finding worth a look, which fails nothing unless the user asks for that. */
export function warn(code: FindingCode, message: string, pointer?: string, hint?: string): Finding {
  return { level: "warn", code, message, pointer, hint };
}

/** True when any finding fails the check. */
export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some(({ level }) => level === "error");
}

/** Thrown for input that cannot be used. `findings` holds the cause, with its place where it has one. */
export class SkillError extends Error {
  override readonly name = "SkillError";
  readonly findings: readonly Finding[];

  /** A plug-in may bring its own copy of this class, and its refusals have to count too. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === "SkillError" && "findings" in value;
  }

  constructor(findings: readonly Finding[]) {
    super(findings.map(({ line, message }) => (line ? `line ${line}: ${message}` : message)).join("\n"));
    this.findings = findings;
  }
}

/** Stops the work on one input. */
export function refuse(code: FindingCode, message: string, details: Partial<Finding> = {}): never {
  throw new SkillError([{ level: "error", code, message, ...details }]);
}

/** The result of `work`, or undefined if it is refused. For files that only add to what is known. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (thrown) {
    findingsOf(thrown);
    return undefined;
  }
}

/** The findings of a refusal. Any other error is a bug, and is thrown on. */
export function findingsOf(thrown: unknown): readonly Finding[] {
  if (thrown instanceof SkillError) return thrown.findings;
  throw thrown;
}
