// `skill policy --compile`.
import { SETTINGS_HOSTS } from "@skillshift/core/internal";
import type { CompileOutput } from "@skillshift/schemas";
import type { CompileOptions } from "../policy/compile.js";
import { compositionLines } from "../report/compositions.js";
import { findingLines } from "../report/findings.js";
import { lossCount, lossLines } from "../report/losses.js";
import { stderr, stdout } from "../report/terminal.js";
import { chosen, UsageError } from "../usage.js";
import { fail, printResult } from "./batch.js";
import { EXIT, lastOf, switchOption, textOption } from "./program.js";

export const compileFlags = {
  compile: {
    ...textOption(`Print the settings for a host: ${SETTINGS_HOSTS.join(", ")}`),
    coerce: (value: string | string[]) => chosen("host", lastOf(value), SETTINGS_HOSTS),
  },
  write: switchOption("With --compile, merge the settings into the host's files"),
  check: switchOption("With --compile, write nothing; fail if the host's files are stale"),
};

interface CompileFlags extends Omit<CompileOptions, "host"> {
  readonly host?: CompileOptions["host"];
  readonly json?: boolean;
  readonly failOn?: string;
}

const LABELS = { written: "Wrote", current: "Unchanged", stale: "Stale" } as const;

function print({ host, files, losses, compositions, findings }: CompileOutput, check?: boolean): void {
  for (const { path, content, state } of files) {
    if (state) stdout.print([`${LABELS[state]} ${path}`]);
    else stdout.write(files.length > 1 ? `==> ${path} <==\n${content}` : content);
  }
  const lossReport = losses.length > 0 ? ["", ...lossLines(losses, host, stderr), "", `${lossCount(losses)}.`] : [];
  stderr.print([...compositionLines(compositions, stderr), ...(check ? [] : lossReport)]);
  stderr.print(findingLines(findings, undefined, stderr));
  if (files.some(({ state }) => state === "stale")) stderr.print(["Run this with --write in place of --check."]);
}

/** Compiles, prints and sets the exit code. */
export async function runCompile(inputs: readonly string[], flags: CompileFlags): Promise<void> {
  const { host, json, failOn, ...options } = flags;
  if (!host) throw new UsageError("--write and --check need --compile <host>");
  const { compileFiles } = await import("../policy/compile.js");
  const output = await compileFiles(inputs, { ...options, host });
  if (!output.ok) fail();
  else if (output.decision === failOn) fail(EXIT.failOn);
  if (json) printResult(output);
  else print(output, options.check);
}
