import { compareFormats } from "../../formats.js";
import { tableLines } from "../../report/table.js";
import { stdout } from "../../report/terminal.js";
import { printResult } from "../batch.js";
import { command } from "../command.js";
import { pluginFlag } from "../plugins.js";
import { switchOption } from "../program.js";

export const formats = command({
  usage: "formats",
  summary: "Show which format holds which part of a skill",
  flags: { json: switchOption("Print one line of JSON for each part"), plugin: pluginFlag },
  examples: [["skill formats", "Print the table"]],
  run({ json }, { engine }) {
    const rows = compareFormats({ engine });
    if (json) return rows.forEach(printResult);
    const head = [
      ["", ...engine.formats.map(({ name }) => stdout.paint("bold", name))],
      ["file", ...engine.formats.map(({ fileName }) => fileName)],
    ];
    const cell = (holding: string) => (holding === "no" ? stdout.paint("dim", holding) : holding);
    stdout.print(
      tableLines([...head, ...rows.map(({ part, formats }) => [part, ...Object.values(formats).map(cell)])]),
    );
  },
});
