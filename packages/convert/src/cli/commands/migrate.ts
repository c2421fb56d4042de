import { counted, LATEST, VERSIONS } from "@skillshift/core/internal";
import { STDIN } from "../../files/read.js";
import { stdout } from "../../report/terminal.js";
import { chosen, UsageError } from "../../usage.js";
import { fail, inTurn, printResult } from "../batch.js";
import { command, jsonFlag } from "../command.js";
import { switchOption, textOption } from "../program.js";

export const migrate = command({
  usage: "migrate [inputs..]",
  summary: "Upgrade contracts and policies, changing only what must change",
  flags: {
    to: textOption(`The version to reach; ${LATEST} unless given`),
    write: switchOption("Apply the changes; without it they are previewed"),
    check: switchOption("Write nothing; fail if anything is out of date"),
    json: jsonFlag,
  },
  examples: [
    ["skill migrate", "Preview the changes to every contract below this folder"],
    ["skill migrate skills --write", "Apply them"],
  ],
  async run({ to = LATEST, write, check, json }, inputs) {
    if (write && check) throw new UsageError("choose one of --write and --check");
    if (write && inputs.includes(STDIN))
      throw new UsageError("standard input cannot be written; --json prints the migrated document");
    const options = { to: chosen("version", to, VERSIONS), write };
    const [{ findMigratable, migrateSkill }, { migrationLines }] = await Promise.all([
      import("../../migrate/migrate.js"),
      import("../../report/migration.js"),
    ]);
    const counts = { changed: 0, current: 0, failed: 0, manual: 0 };
    await inTurn(
      await findMigratable(inputs),
      (found) => migrateSkill(found, options),
      (migration) => {
        const { ok, changes, manual } = migration.output;
        const isStale = check === true && changes.length > 0;
        if (!ok || isStale) fail();
        counts[!ok ? "failed" : changes.length > 0 ? "changed" : "current"]++;
        counts.manual += manual.length;
        if (json) printResult({ ...migration.output, ok: ok && !isStale });
        else stdout.print(migrationLines(migration, stdout, !write));
      },
    );
    if (json) return;
    const parts = [
      `${counts.changed} ${write ? "migrated" : "to migrate"}`,
      `${counts.current} up to date`,
      `${counts.failed} failed`,
    ];
    const next = counts.changed > 0 && !write ? " --write applies the changes." : "";
    stdout.print(["", `${parts.join(", ")}; ${counted(counts.manual, "thing")} to settle by hand.${next}`]);
  },
});
