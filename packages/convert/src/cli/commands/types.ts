import { findingLines } from "../../report/findings.js";
import { safe, stderr, stdout } from "../../report/terminal.js";
import { command, fromFlag, onlyInput } from "../command.js";
import { pluginFlag } from "../plugins.js";
import { switchOption, textOption } from "../program.js";

export const types = command({
  usage: "types [input]",
  summary: "Print TypeScript types for each capability's input and output",
  flags: {
    out: textOption("Write them to this file"),
    check: switchOption("Write nothing; fail if the --out file is stale"),
    force: switchOption("Replace a file that this command did not write"),
    from: fromFlag,
    plugin: pluginFlag,
  },
  examples: [["skill types my-skill --out src/types.ts", "Write the types to a file"]],
  async run({ out, check, force, from }, { inputs, engine }) {
    const { generateTypes } = await import("../../types/types-file.js");
    const { types, isWritten, findings } = await generateTypes(onlyInput(inputs) ?? ".", {
      engine,
      from,
      out,
      check,
      force,
    });
    stderr.print(findingLines(findings, undefined, stderr));
    if (out === undefined) stdout.write(types);
    else stdout.print([isWritten ? `Wrote ${safe(out)}.` : `${safe(out)} is up to date.`]);
  },
});
