import { refuse } from "@skillshift/core/internal";
import { findOneSkill } from "../../files/find.js";
import { load } from "../../files/load.js";
import { realPathOf } from "../../files/paths.js";
import { compareWithDisk, writeFiles } from "../../files/write.js";
import { findingLines } from "../../report/findings.js";
import { safe, stderr, stdout } from "../../report/terminal.js";
import { UsageError } from "../../usage.js";
import { command, fromFlag, onlyInput } from "../command.js";
import { switchOption, textOption } from "../program.js";

export const types = command({
  usage: "types [input]",
  summary: "Print TypeScript types for each capability's input and output",
  flags: {
    out: textOption("Write them to this file"),
    check: switchOption("Write nothing; fail if the --out file is stale"),
    force: switchOption("Replace a file that this command did not write"),
    from: fromFlag,
  },
  examples: [["skill types my-skill --out src/types.ts", "Write the types to a file"]],
  async run({ out, check, force, from }, inputs) {
    if (check && out === undefined) throw new UsageError("--check needs --out <file>");
    const { source, files } = await load(await findOneSkill(onlyInput(inputs)), from);
    stderr.print(
      findingLines(
        source.findings.filter(({ code }) => code === "SCHEMA" || code === "BAD_SUBSCHEMA"),
        undefined,
        stderr,
      ),
    );
    const { generateTypes, isGeneratedFile } = await import("../../types/types-file.js");
    const content = await generateTypes(source.skill);
    if (out === undefined) return stdout.write(content);

    const state = compareWithDisk(out, content);
    if (state === "same") return stdout.print([`${safe(out)} is up to date.`]);
    if (check)
      refuse("OUT_OF_DATE", `this file is ${state === "missing" ? "missing" : "stale"}`, {
        file: out,
        hint: "run this again without --check",
      });
    if (files.some((file) => realPathOf(file) === realPathOf(out)))
      refuse("SOURCE_OVERWRITE", "a source is never written over", { file: out });
    if (state === "different" && !force && !isGeneratedFile(out))
      refuse("FILE_EXISTS", "this file exists, and holds no generated types", {
        file: out,
        hint: "--force replaces it",
      });
    writeFiles([{ path: out, content }]);
    stdout.print([`Wrote ${safe(out)}.`]);
  },
});
