import { coverage, FORMATS } from "@skillshift/core/internal";
import { tableLines } from "../../report/table.js";
import { stdout } from "../../report/terminal.js";
import { printResult } from "../batch.js";
import { command } from "../command.js";
import { switchOption } from "../program.js";

export const formats = command({
  usage: "formats",
  summary: "Show which format holds which part of a skill",
  flags: { json: switchOption("Print one line of JSON for each part") },
  examples: [["skill formats", "Print the table"]],
  run({ json }) {
    if (json) return coverage().forEach(printResult);
    const head = [
      ["", ...FORMATS.map(({ name }) => stdout.paint("bold", name))],
      ["file", ...FORMATS.map(({ fileName }) => fileName)],
    ];
    const cell = (holding: string) => (holding === "no" ? stdout.paint("dim", holding) : holding);
    stdout.print(
      tableLines([...head, ...coverage().map(({ part, formats }) => [part, ...Object.values(formats).map(cell)])]),
    );
  },
});
