import { FORMAT_NAMES, LOSS_KINDS, parse, printDocument } from "@skillshift/core/internal";
import type { ConvertOutput } from "@skillshift/schemas";
import { prepareConversion } from "../../convert/convert.js";
import { unlessRefused } from "../../files/failure.js";
import { STDIN } from "../../files/read.js";
import {
  briefConversionLines,
  conversionLines,
  conversionTally,
  outcomeOf,
  withoutRepeats,
} from "../../report/conversion.js";
import { annotation } from "../../report/github.js";
import { safeLines, stderr, stdout } from "../../report/terminal.js";
import { allChosen, UsageError } from "../../usage.js";
import { fail, inTurn, printResult } from "../batch.js";
import { command, fromFlag, jsonFlag, reporterFlag } from "../command.js";
import { EXIT, listOption, switchOption, textOption } from "../program.js";

/** `path=value`, where the value is JSON if it reads as JSON and loses nothing by that, and else text. */
function parseAssignment(assignment: string): [string, unknown] {
  const [, path, text] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
  if (path === undefined || text === undefined)
    throw new UsageError(`--set needs path=value, such as module=support, and got "${assignment}"`);
  const value = unlessRefused(() => parse(text, { syntax: "json" }).data);
  const isText = value === undefined || (typeof value !== "object" && JSON.stringify(value) !== text);
  return [path, isText ? text : value];
}

function printOutput({ document }: ConvertOutput): void {
  const text = printDocument(document);
  stdout.write(stdout.isTerminal ? safeLines(text) : text);
}

export const convert = command({
  usage: "convert [inputs..]",
  summary: "Convert skills, and report all that the target cannot hold",
  flags: {
    to: { ...listOption(`The target, or several with commas: ${FORMAT_NAMES.join(", ")}`), demandOption: true },
    from: fromFlag,
    out: textOption("Write to this file, or into this folder"),
    write: switchOption("Write beside each source"),
    force: switchOption("Replace a file that has other content"),
    check: switchOption("Write nothing; fail if a file is not what would be written"),
    lossless: switchOption("Carry the source in the output, so that converting back restores it"),
    "fail-on": listOption(`Exit 3 on these kinds of loss: ${LOSS_KINDS.join(", ")}, or any`),
    set: listOption("Give a value of the output, as dotted.path=value"),
    confirm: switchOption("Accept guessed permissions, so that a contract is no draft"),
    capability: textOption("Convert this capability alone"),
    split: switchOption("Write one manifest for each capability"),
    json: jsonFlag,
    reporter: reporterFlag,
  },
  examples: [
    ["skill convert my-skill --to v1", "Print a v1 manifest, and its losses"],
    ["skill convert skills --to v1,aisa --out dist", "Convert a tree into two formats"],
    ["skill convert --to aisa --set module=support --write", "Answer what AISA needs to know"],
    ["skill convert --to v1 --check --fail-on widened", "Guard a repository in CI"],
  ],
  async run(flags, inputs) {
    const to = allChosen("format", flags.to, FORMAT_NAMES);
    const [failOn, set] = [
      allChosen("kind of loss", flags["fail-on"] ?? [], [...LOSS_KINDS, "any"]),
      Object.fromEntries((flags.set ?? []).map(parseAssignment)),
    ];
    const out = flags.out === STDIN ? undefined : flags.out;
    const { found, destination, convert } = await prepareConversion(
      inputs,
      { ...flags, to, out, failOn, set },
      { missesCompanions: !flags.json, missesLines: !flags.json && flags.reporter !== "github" },
    );

    const isBatch = found.length > 1;
    const isSeveral = isBatch || new Set(to).size > 1 || flags.split;
    const isUnwritten = destination.kind === "nowhere" && !flags.json;
    const isJudgeable = failOn.length > 0 || flags.reporter === "github" || found.every(({ problem }) => problem);
    if (isUnwritten && isSeveral && !isJudgeable)
      throw new UsageError("there are several outputs: add --write, --out <folder> or --json");
    const printsDocument = isUnwritten && !isSeveral;
    const report = printsDocument ? stderr : stdout;
    const tally = conversionTally();

    await inTurn(found, convert, (outputs) => {
      const outcome = outcomeOf(outputs);
      if (outcome !== "done") fail(outcome === "failed" ? EXIT.failed : EXIT.failOn);
      if (flags.json) return outputs.forEach(printResult);
      if (isBatch) tally.add(outputs, outcome);
      for (const [i, output] of withoutRepeats(outputs).entries()) {
        const { source, from, ok, losses, findings } = output;
        if (printsDocument && ok) printOutput(output);
        if (from === null && i > 0) continue;
        if (flags.reporter === "github") report.print([...findings, ...losses].map((item) => annotation(item, source)));
        else if (isBatch) (ok ? report : stderr).print(briefConversionLines(output, ok ? report : stderr));
        else
          (ok ? report : stderr).print([
            ...(i > 0 ? [""] : []),
            ...conversionLines(output, ok ? report : stderr, flags.check),
          ]);
      }
    });
    if (isBatch && !flags.json) report.print(tally.lines());
  },
});
