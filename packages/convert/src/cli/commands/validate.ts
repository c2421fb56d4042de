import { counted } from "@skillshift/core/kit";
import type { ValidateOutput } from "@skillshift/schemas";
import { findingLines, placeOf } from "../../report/findings.js";
import { reporterFor } from "../../report/reporter.js";
import { stdout } from "../../report/terminal.js";
import { validateFiles } from "../../validate/validate.js";
import { fail, printResult, reporting } from "../batch.js";
import { command, fromFlag, jsonFlag, reporterFlag } from "../command.js";
import { pluginFlag } from "../plugins.js";
import { listOption, switchOption } from "../program.js";

export const validate = command({
  usage: "validate [inputs..]",
  summary: "Check skills of any format, and policies",
  flags: {
    strict: switchOption("Fail on warnings too"),
    "trusted-key": listOption("Fail a skill unless one of these public keys signed it as its author"),
    from: { ...fromFlag, describe: "Check this format alone, and require it" },
    json: jsonFlag,
    reporter: reporterFlag,
    plugin: pluginFlag,
  },
  examples: [
    ["skill validate", "Check every skill below this folder"],
    ["skill validate skills --strict --reporter github", "Annotate a pull request"],
  ],
  async run({ strict, from, json, reporter: name, "trusted-key": trustedKeys }, { inputs, engine }) {
    const reporter = json ? undefined : reporterFor(name, stdout, { title: "skill validate" });
    const counts = { valid: 0, failed: 0, warnings: 0 };
    const onSkill = reporting((output: ValidateOutput) => {
      const { source, formats, ok, findings } = output;
      if (!ok) fail();
      counts[ok ? "valid" : "failed"]++;
      counts.warnings += findings.filter(({ level }) => level === "warn").length;
      if (json) return printResult(output);
      if (reporter) return reporter.add({ source, ok, items: findings });
      const verdict = ok ? stdout.paint("green", "valid") : stdout.paint("red", "failed");
      const kinds = formats.length > 0 ? ` (${formats.join(", ")})` : "";
      stdout.print([
        ...findingLines(findings, source, stdout, true),
        `${placeOf({ message: "" }, source)}: ${verdict}${kinds}`,
      ]);
    });
    await validateFiles(inputs, { engine, strict, from, trustedKeys, onSkill }).catch(reporter?.abort);
    reporter?.end();
    const { valid, failed, warnings } = counts;
    if (valid + failed > 1 && !json && !reporter?.isDocument)
      stdout.print(["", `${valid} valid, ${failed} failed, ${counted(warnings, "warning")}.`]);
  },
});
