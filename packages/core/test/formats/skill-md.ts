import fc from "fast-check";
import { stringify } from "yaml";
import { all, entries, joined, MARK, numbered, oneOf, prose, slug, some, text } from "../parts.js";

function files(names, licenses, versions) {
  const frontmatter = joined(
    all({ name: names, description: prose(1024) }),
    some({
      license: licenses,
      compatibility: fc.oneof(fc.constant(MARK), prose(500)),
      metadata: some({ version: versions, author: text, team: fc.constant(MARK) }),
      "allowed-tools": oneOf("Read Bash(git:*)", "WebFetch(domain:example.com), Write", ["Bash", "Edit(docs/**)"]),
      "disable-model-invocation": fc.boolean(),
    }),
    entries(oneOf("constructor", "a/b~c", "x-vendor"), oneOf(MARK, { deep: [MARK] }), 2),
  );
  const body = oneOf("", "\n# Title\n\nText.\n\n---\n\nMore.\n", "no newline", "A long step.\n".repeat(100));
  return fc.tuple(frontmatter, body).map(([fields, rest]) => `---\n${stringify(numbered(fields, 1000))}---\n${rest}`);
}

const LICENSES = ["MIT", "MIT license"];
const VERSIONS = ["1.0", "2.3.4"];

export const documents = files(slug, oneOf(...LICENSES), oneOf(...VERSIONS));

/** The SKILL.md beside a skill's manifest. It may repeat the version, or disagree. */
export const skillMdOf = ({ name, version }) =>
  files(fc.constant(name), oneOf(...LICENSES), oneOf(version, ...VERSIONS));

const EFFECT_OF = { Read: "read", Write: "write", Edit: "write", WebFetch: "network", Bash: "exec" };

export const effects = (data) =>
  Object.entries(EFFECT_OF).flatMap(([tool, effect]) => (String(data["allowed-tools"]).includes(tool) ? effect : []));
export const deniesByDefault = false;
export const leavesGuesses = true;

export const harmless = "description";
export const grants = [{ "allowed-tools": "Read" }, { "allowed-tools": "Write WebFetch" }];

export const rename = (data, name) => Object.assign(data, { name });
export const licenseHolder = (data) => data;
export const grantAll = (data) => Object.assign(data, { "allowed-tools": "Read Write WebFetch Bash" });
