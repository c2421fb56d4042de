import { HOST_NAMES } from "@skillshift/core/internal";
import { counted } from "@skillshift/core/kit";
import type { HostVerdict, ValidateOutput } from "@skillshift/schemas";
import { findingLines, placeText } from "../../report/findings.js";
import { reporterFor } from "../../report/reporter.js";
import { stdout } from "../../report/terminal.js";
import { validateFiles } from "../../validate/validate.js";
import { fail, printResult, reporting } from "../batch.js";
import { command, fromFlag, jsonFlag, reporterFlag } from "../command.js";
import { pluginFlag } from "../plugins.js";
import { listOption, switchOption } from "../program.js";

function hostLine({ host, loads, honoursLimits }: HostVerdict): string {
  if (!loads) return `  ${host}: ${stdout.paint("red", "does not load it")}`;
  return `  ${host}: loads it, ${honoursLimits ? "and honours its limits" : stdout.paint("red", "but lets it do more")}`;
}

export const validate = command({
  usage: "validate [inputs..]",
  summary: "Check skills of any format, and policies",
  flags: {
    strict: switchOption("Fail on warnings too"),
    "trusted-key": listOption("Fail a skill unless one of these public keys signed it as its author"),
    host: listOption(`Say whether these hosts load a skill and honour its limits: ${HOST_NAMES.join(", ")}`),
    from: { ...fromFlag, describe: "Check this format alone, and require it" },
    json: jsonFlag,
    reporter: reporterFlag,
    plugin: pluginFlag,
  },
  examples: [
    ["skill validate", "Check every skill below this folder"],
    ["skill validate my-skill --host codex,cursor", "Ask what two agents make of a skill"],
    ["skill validate skills --strict --reporter github", "Annotate a pull request"],
  ],
  async run({ strict, from, json, host: hosts, reporter: name, "trusted-key": trustedKeys }, { inputs, engine }) {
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
        `${placeText({ message: "" }, source)}: ${verdict}${kinds}`,
        ...(output.hosts ?? []).map(hostLine),
      ]);
    });
    await validateFiles(inputs, { engine, strict, from, hosts, trustedKeys, onSkill }).catch(reporter?.abort);
    reporter?.end();
    const { valid, failed, warnings } = counts;
    if (valid + failed > 1 && !json && !reporter?.isDocument)
      stdout.print(["", `${valid} valid, ${failed} failed, ${counted(warnings, "warning")}.`]);
  },
});
