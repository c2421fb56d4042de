import { printMarkdown } from "../../syntax/frontmatter.js";
import { asText, compact, type Data } from "../../syntax/json.js";
import type { Format } from "../kit/format.js";
import { check } from "./check.js";
import { read } from "./read.js";
import { write } from "./write.js";

function commands(data: Data): string[] {
  const runsInline = /!`|^\s{0,9}(```|~~~)!/m.test(asText(data.body) ?? "");
  return ["hooks", "allowed-tools", ...(runsInline ? ["body"] : [])]
    .filter((key) => key in data)
    .map((key) => `/${key}`);
}

export const skillMd: Format<"skill-md", string> = {
  name: "skill-md",
  label: "SKILL.md",
  fileName: "SKILL.md",
  deniesByDefault: false,
  permissionAt: () => ({ target: "/allowed-tools" }),
  arrays: {},
  exempt: [],
  carry: {
    at: "/metadata/skillshift",
    asText: true,
    regrant: (restored) => compact({ ...restored, "allowed-tools": undefined }),
    commands,
  },
  detect: (_, syntax) => syntax === "markdown",
  check,
  read,
  write,
  present: printMarkdown,
};
