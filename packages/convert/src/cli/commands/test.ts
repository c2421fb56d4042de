import { stdout } from "../../report/terminal.js";
import { caseLines, runLines } from "../../report/test-run.js";
import { testSkill } from "../../runner/index.js";
import { fail, printResult } from "../batch.js";
import { command, jsonFlag, onlyInput } from "../command.js";
import { leaveOnSignals, mayRunUnconfined, sandboxFlag } from "../consent.js";
import { pluginFlag } from "../plugins.js";
import { listOption } from "../program.js";

export const test = command({
  usage: "test [dir]",
  summary: "Run a contract's cases and a v1 manifest's examples, in a sandbox",
  flags: {
    only: listOption("Run just this case or example"),
    "pass-env": listOption("Pass this variable to the cases that ask for it"),
    ignore: listOption("Leave this path, such as took_ms or items[*].id, out of an example's output"),
    "trusted-key": listOption("Reach L3 if this public key signed as the author"),
    sandbox: sandboxFlag,
    json: jsonFlag,
    plugin: pluginFlag,
  },
  examples: [
    ["skill test dist/my-skill", "Run the cases of the built copy"],
    ["skill test my-skill --ignore took_ms -- node run.js", "Run v1 examples through a command"],
  ],
  async run(flags, { inputs, rest, engine }) {
    leaveOnSignals();
    const output = await testSkill(onlyInput(inputs) ?? ".", {
      engine,
      only: flags.only,
      passEnv: flags["pass-env"],
      ignore: flags.ignore,
      trustedKeys: flags["trusted-key"],
      command: rest.length > 0 ? rest : undefined,
      sandbox: flags.sandbox,
      mayRunUnconfined,
      onCase: (result) => flags.json || stdout.print(caseLines(result, stdout)),
    });
    if (!output.ok) fail();
    if (flags.json) printResult(output);
    else stdout.print(runLines(output, stdout));
  },
});
