import { INSTALL_SCOPES } from "../../install/folders.js";
import { uninstallSkills } from "../../install/uninstall.js";
import { removalLines } from "../../report/removal.js";
import { stderr, stdout } from "../../report/terminal.js";
import { chosen } from "../../usage.js";
import { fail, printResult } from "../batch.js";
import { command, jsonFlag } from "../command.js";
import { switchOption, textOption } from "../program.js";

export const uninstall = command({
  usage: "uninstall <names..>",
  summary: "Remove the files that `convert --install` wrote",
  flags: {
    scope: textOption("project or user; unless given, the project's copies, or else the user's"),
    force: switchOption("Remove installed files that were edited too"),
    json: jsonFlag,
  },
  examples: [
    ["skill uninstall my-skill", "Remove a skill for every host"],
    ["skill uninstall my-skill --scope user", "Remove it from your home, and leave the project's"],
  ],
  async run({ scope, force, json }, { inputs }) {
    const options = { scope: scope === undefined ? undefined : chosen("scope", scope, INSTALL_SCOPES), force };
    for (const result of await uninstallSkills(inputs, options)) {
      if (!result.ok) fail();
      const channel = result.ok ? stdout : stderr;
      if (json) printResult(result);
      else channel.print(removalLines(result, result.name, channel));
    }
  },
});
