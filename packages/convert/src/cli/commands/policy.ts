import { checkPolicy, compact, readPolicy, unevaluatedParts } from "@skillshift/core/internal";
import { findSkills } from "../../files/find.js";
import { readText } from "../../files/read.js";
import { judgeSkill } from "../../policy/policy.js";
import { findingLines } from "../../report/findings.js";
import { stdout } from "../../report/terminal.js";
import { verdictLines } from "../../report/verdict.js";
import { fail, inTurn, printResult } from "../batch.js";
import { command, fromFlag, jsonFlag } from "../command.js";
import { textOption } from "../program.js";

export const policy = command({
  usage: "policy [inputs..]",
  summary: "Decide allow, ask or deny for skills of any format",
  flags: { policy: { ...textOption("A skillpact policy file"), demandOption: true }, from: fromFlag, json: jsonFlag },
  examples: [["skill policy .agents/skills --policy policy.json", "Judge every installed skill; exit 1 on deny"]],
  async run({ policy: file, from, json }, inputs) {
    const rules = readPolicy(readText(file), file);
    const aboutPolicy = [...checkPolicy(rules), ...unevaluatedParts(rules)].map((finding) =>
      compact({ ...finding, file }),
    );
    await inTurn(
      (await findSkills(inputs)).found,
      (found) => judgeSkill(found, rules, from),
      (output) => {
        if (output.decision === "deny") fail();
        if (json) printResult({ ...output, findings: [...output.findings, ...aboutPolicy] });
        else stdout.print(verdictLines(output, stdout));
      },
    );
    if (!json) stdout.print(findingLines(aboutPolicy, file, stdout));
  },
});
