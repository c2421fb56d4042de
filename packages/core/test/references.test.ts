import { expect, test } from "vitest";
import { skillFilesOf } from "../src/files/skill-files.js";
import { surroundingsOf } from "../src/files/surroundings.js";
import { folderOf } from "../src/model/folder.js";

const variable = (name) => [`$${name}/`, `\${${name}}/`, `"$${name}"/`];
const STARTS = [
  ...["", "./", "../", "../../", "../moss/", "%2e%2e/%2e%2e/", "docs/../../../", "/", "/kit/", "/kit/skills/moss/"],
  ...["skills/moss/", "kit/skills/moss/", "{baseDir}/", "<skill-dir>/", "{{ skill_path }}/", "$DIR/../../"],
  ...["CLAUDE_PLUGIN_ROOT", "PLUGIN_ROOT", "CLAUDE_SKILL_DIR", "SKILL_DIR"].flatMap(variable),
  ...["CODEX_HOME", "CLAUDE_CONFIG_DIR"].flatMap(variable).map((home) => `${home}skills/fern/`),
  ...[".claude", "~/.codex", "~/.config/opencode"].flatMap((dir) => [`${dir}/skills/moss/`, `${dir}/skills/fern/`]),
];
const PATHS = ["notes.md", "scripts/own.sh", "scripts/shared.sh", "lib/log.sh", "lib", "gone.md", "../fern/SKILL.md"];
const SPELLINGS = [
  (path) => `Read ${path} first.`,
  (path) => `Run \`sh ${path}\`.`,
  (path) => `\`\`\`sh\n. ${path}\n\`\`\``,
  (path) => `See [the\nnotes](${path}).`,
  (path) => `See [the notes](\n${path}).`,
  (path) => `See [the web](https://example.com), ![a picture](<${path}>).`,
  (path) => `See [the notes][1].\n\n[1]: ${path}`,
];

/** The skill `moss`, with this text in `file`, in the plugin `kit` beside the skill `fern`. */
function sorted(file, text) {
  const own = { "SKILL.md": "", "notes.md": "", "scripts/own.sh": "", [file]: text };
  const inPlugin = {
    ...Object.fromEntries(Object.entries(own).map(([path, content]) => [`skills/moss/${path}`, content])),
    ".claude-plugin/plugin.json": "{}",
    "scripts/shared.sh": "",
    "lib/log.sh": "",
    "skills/fern/SKILL.md": "",
    "skills/fern/notes.md": "",
  };
  const root = folderOf("", Object.fromEntries(Object.entries(inPlugin).map(([path, text]) => [`kit/${path}`, text])));
  const folder = { ...folderOf("moss", own), surroundings: () => ({ ...surroundingsOf(root), at: "kit/skills/moss" }) };
  const told = { names: ["moss"], manifests: [{ path: "SKILL.md" }], commands: [], isOfSameSkill: () => false };
  return skillFilesOf(folder, told);
}

const concernsCopy = ({ leads, start, prefix }) =>
  !["inside", "nowhere"].includes(leads) || ["plugin", "host"].includes(start) || prefix.includes("CLAUDE_SKILL_DIR");

test.each(["SKILL.md", "docs/page.md", "scripts/run.sh"])(
  "the quick search of %s finds each path that a copy has to mind, just as the full one does",
  (file) => {
    let count = 0;
    for (const path of STARTS.flatMap((start) => PATHS.map((rest) => start + rest)))
      for (const spell of SPELLINGS) {
        const files = sorted(file, spell(path));
        const expected = files.referencesIn(file).filter(concernsCopy);
        expect(files.ofConcern.filter(concernsCopy), spell(path)).toEqual(expected);
        count += expected.length;
      }
    expect(count).toBeGreaterThan(500);
  },
);
