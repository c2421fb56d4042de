import { counted } from "@skillshift/core/internal";
import { findSkills } from "../../files/find.js";
import { findingLines, placeOf } from "../../report/findings.js";
import { annotation } from "../../report/github.js";
import { stdout } from "../../report/terminal.js";
import { validateSkill } from "../../validate/validate.js";
import { fail, inTurn, printResult } from "../batch.js";
import { command, fromFlag, jsonFlag, reporterFlag } from "../command.js";
import { switchOption } from "../program.js";

export const validate = command({
  usage: "validate [inputs..]",
  summary: "Check skills of any format, and policies",
  flags: {
    strict: switchOption("Fail on warnings too"),
    from: { ...fromFlag, describe: "Check this format alone, and require it" },
    json: jsonFlag,
    reporter: reporterFlag,
  },
  examples: [
    ["skill validate", "Check every skill below this folder"],
    ["skill validate skills --strict --reporter github", "Annotate a pull request"],
  ],
  async run(flags, inputs) {
    const { found } = await findSkills(inputs, { withPolicies: true });
    let [failed, warnings] = [0, 0];
    await inTurn(
      found,
      (skill) => validateSkill(skill, flags),
      ({ output }) => {
        const { source, formats, ok, findings } = output;
        if (!ok) fail();
        failed += Number(!ok);
        warnings += findings.filter(({ level }) => level === "warn").length;
        if (flags.json) return printResult(output);
        if (flags.reporter === "github") return stdout.print(findings.map((finding) => annotation(finding, source)));
        const verdict = ok ? stdout.paint("green", "valid") : stdout.paint("red", "failed");
        const kinds = formats.length > 0 ? ` (${formats.join(", ")})` : "";
        stdout.print([
          ...findingLines(findings, source, stdout, true),
          `${placeOf({ message: "" }, source)}: ${verdict}${kinds}`,
        ]);
      },
    );
    if (found.length > 1 && !flags.json)
      stdout.print(["", `${found.length - failed} valid, ${failed} failed, ${counted(warnings, "warning")}.`]);
  },
});
