import { LATEST } from "@skillshift/core/internal";
import { counted } from "@skillshift/core/kit";
import { contractVersions } from "@skillshift/schemas/validators";
import { type MigrateResult, migrateFiles } from "../../migrate/migrate.js";
import { migrationLines } from "../../report/migration.js";
import { stdout } from "../../report/terminal.js";
import { chosen } from "../../usage.js";
import { fail, printResult, reporting } from "../batch.js";
import { command, jsonFlag } from "../command.js";
import { pluginFlag } from "../plugins.js";
import { switchOption, textOption } from "../program.js";

export const migrate = command({
  usage: "migrate [inputs..]",
  summary: "Upgrade contracts and policies, changing only what must change",
  flags: {
    to: textOption(`The version to reach; ${LATEST} unless given`),
    write: switchOption("Apply the changes; without it they are previewed"),
    check: switchOption("Write nothing; fail if anything is out of date"),
    json: jsonFlag,
    plugin: pluginFlag,
  },
  examples: [
    ["skill migrate", "Preview the changes to every contract below this folder"],
    ["skill migrate skills --write", "Apply them"],
  ],
  async run({ to = LATEST, write, check, json }, { inputs, engine }) {
    const counts = { changed: 0, current: 0, failed: 0, manual: 0, invalid: 0 };
    const onSkill = reporting((result: MigrateResult) => {
      const { ok, valid, from, changes, manual } = result;
      if (!ok) fail();
      if (from === null) counts.failed++;
      else counts[changes.length > 0 ? "changed" : "current"]++;
      if (from !== null && !valid) counts.invalid++;
      counts.manual += manual.length;
      if (json) printResult(result);
      else stdout.print(migrationLines(result, stdout));
    });
    await migrateFiles(inputs, {
      engine,
      to: chosen("version", to, contractVersions),
      write,
      check,
      preview: !write && !json,
      onSkill,
    });
    if (json) return;
    const parts = [
      `${counts.changed} ${write ? "migrated" : "to migrate"}`,
      `${counts.current} up to date`,
      `${counts.failed} failed`,
    ];
    const next = counts.changed > 0 && !write ? " --write applies the changes." : "";
    const byHand = `${counted(counts.manual, "thing")} to settle by hand.`;
    const invalid =
      counts.invalid > 0 ? ` Until then, ${counted(counts.invalid, "file is", "files are")} invalid.` : "";
    stdout.print(["", `${parts.join(", ")}; ${byHand}${invalid}${next}`]);
  },
});
