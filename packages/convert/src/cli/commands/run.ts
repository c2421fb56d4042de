import { SkillError } from "@skillshift/core";
import { parse } from "@skillshift/core/internal";
import { readText, receiveStandardInput, STDIN } from "../../files/read.js";
import { callLines, planLines } from "../../report/calls.js";
import { findingLines } from "../../report/findings.js";
import { recordedLines } from "../../report/recorded.js";
import { stderr, stdout } from "../../report/terminal.js";
import { listCalls, runSkill } from "../../runner/index.js";
import { UsageError } from "../../usage.js";
import { fail, printResult } from "../batch.js";
import { command, jsonFlag } from "../command.js";
import { ask, hasPerson, leaveOnSignals, mayRunUnconfined, sandboxFlag } from "../consent.js";
import { pluginFlag } from "../plugins.js";
import { listOption, switchOption, textOption } from "../program.js";

/** JSON as it is, in a file after `@`, or on standard input. */
async function inputFrom(given: string): Promise<unknown> {
  const file = given === STDIN ? STDIN : given.startsWith("@") ? given.slice(1) : undefined;
  if (file === STDIN) await receiveStandardInput();
  const text = file === undefined ? given : readText(file);
  try {
    return parse(text, { syntax: "json" }).data;
  } catch (thrown) {
    if (!(thrown instanceof SkillError)) throw thrown;
    throw new UsageError(`--input takes JSON, @file or -, and this is no JSON: ${thrown.message}`);
  }
}

export const run = command({
  usage: "run <skill> [capability]",
  summary: "Call a capability of a skill, in a sandbox that holds it to its permissions",
  flags: {
    input: textOption("The input: JSON, @file, or - for standard input"),
    policy: textOption("Hold the call to this skillpact policy"),
    "pass-env": listOption("Pass this variable, which the skill has to declare"),
    yes: { ...switchOption("Agree to a call that needs consent"), alias: "y" },
    "dry-run": switchOption("Show the command and what it may reach, and run nothing"),
    record: textOption("Keep the call in the contract, as the test case of this id and as an example"),
    replace: switchOption("With --record, replace the case of that id"),
    force: switchOption("With --record, remove the signatures that a recording breaks"),
    sandbox: sandboxFlag,
    json: jsonFlag,
    plugin: pluginFlag,
  },
  examples: [
    ["skill run my-skill", "List its capabilities"],
    [`skill run my-skill stats --input '{"table": "sales.csv"}'`, "Call one"],
    ["skill run my-skill stats --input @call.json --record basic", "Keep the call as a test"],
  ],
  async run(flags, { inputs: [path, capability, ...more], engine }) {
    if (path === undefined) throw new UsageError("name a skill, such as . for the one in this folder");
    if (more.length > 0)
      throw new UsageError("this command takes a skill and a capability; give the values with --input");
    if (flags.record === undefined && (flags.replace || flags.force))
      throw new UsageError("--replace and --force go with --record <case id>");
    if (capability === undefined && flags.input === undefined && flags.record === undefined) {
      const calls = await listCalls(path, { engine });
      return flags.json ? printResult(calls) : stdout.print(callLines(calls, stdout));
    }
    leaveOnSignals();
    const output = await runSkill(path, capability, {
      engine,
      input: flags.input === undefined ? undefined : await inputFrom(flags.input),
      policy: flags.policy,
      passEnv: flags["pass-env"],
      dryRun: flags["dry-run"],
      record: flags.record,
      replace: flags.replace,
      force: flags.force,
      sandbox: flags.sandbox,
      mayRunUnconfined,
      confirm: flags.yes ? async () => true : hasPerson() ? (question) => ask(`${question}. Run it?`) : undefined,
      sharesInput: flags.input !== STDIN && !process.stdin.isTTY,
      sharesOutput: !flags.json,
    });
    if (!output.ok) fail((!flags.json && output.exit_code) || undefined);
    if (flags.json) return printResult(output);
    if (output.plan) stdout.print(planLines(output.plan));
    stderr.print(findingLines(output.findings, undefined, stderr));
    if (output.recorded) stderr.print(recordedLines(output.source, output.recorded));
  },
});
