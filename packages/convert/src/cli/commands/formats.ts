import { compareFormats, compareHosts } from "../../formats.js";
import { tableLines } from "../../report/table.js";
import { stdout } from "../../report/terminal.js";
import { printResult } from "../batch.js";
import { command } from "../command.js";
import { pluginFlag } from "../plugins.js";
import { switchOption } from "../program.js";

const headOf = (names: readonly string[]) => ["", ...names.map((name) => stdout.paint("bold", name))];

function rowOf(part: string, cells: Readonly<Record<string, string>>): string[] {
  return [part, ...Object.values(cells).map((cell) => (cell === "no" ? stdout.paint("dim", cell) : cell))];
}

export const formats = command({
  usage: "formats",
  summary: "Show which format holds which part of a skill, and which host honours what",
  flags: {
    hosts: switchOption("Show the hosts alone"),
    json: switchOption("Print one line of JSON for each part of the formats' table, or with --hosts of the hosts'"),
    plugin: pluginFlag,
  },
  examples: [["skill formats", "Print the two tables"]],
  run({ json, hosts }, { engine }) {
    const rows = compareFormats({ engine });
    if (json) return (hosts ? compareHosts() : rows).forEach(printResult);
    const head = [
      headOf(engine.formats.map(({ name }) => name)),
      ["file", ...engine.formats.map(({ fileName }) => fileName)],
    ];
    const ofFormats = [...head, ...rows.map(({ part, formats }) => rowOf(part, formats))];
    const features = compareHosts();
    const hostNames = Object.keys(features[0]?.hosts ?? {});
    const ofHosts = [headOf(hostNames), ...features.map((row) => rowOf(row.part, row.hosts))];
    stdout.print([...(hosts ? [] : [...tableLines(ofFormats), ""]), ...tableLines(ofHosts)]);
  },
});
