import { asText, compact, type Data } from "../../syntax/json.js";
import type { Format, IncludedFile } from "../kit/format.js";
import { check, checkFolder } from "./check.js";
import { runFencesIn } from "./commands.js";
import { recordEvidence } from "./instructions.js";
import { read } from "./read.js";
import { write } from "./write.js";

function commands(data: Data): string[] {
  const body = asText(data.body) ?? "";
  const runsInline = body.includes("!`") || runFencesIn(body).length > 0;
  return ["hooks", "allowed-tools", ...(runsInline ? ["body"] : [])]
    .filter((key) => key in data)
    .map((key) => `/${key}`);
}

export const skillMd: Format<"skill-md", string> = {
  name: "skill-md",
  label: "SKILL.md",
  fileName: "SKILL.md",
  syntax: "markdown",
  needsOwnFolder: true,
  codeIfMissing: "SKILL_MD_MISSING",
  deniesByDefault: false,
  permissionAt: () => ({ target: "/allowed-tools" }),
  carry: {
    at: "/metadata/skillshift",
    asText: true,
    regrant: (restored) => compact({ ...restored, "allowed-tools": undefined }),
    commands,
  },
  recordEvidence,
  check,
  checkFolder,
  read,
  write,
};

/** A SKILL.md as the second file of a format that has no place of its own for prose. */
export const includedSkillMd: IncludedFile = {
  format: skillMd,
  holds: ["description", "instructions", "compatibility", "metadata"],
};
