// Generated folders of a SKILL.md, as people write them: with hosts' keys, Codex's sidecar and comments, in any order.
import fc from "fast-check";
import { stringify } from "yaml";
import { SIDECAR } from "./host-facts.js";
import { all, joined, oneOf, some } from "./parts.js";

const YES = [true, true, "yes", "on", 1];
const NO = [false, false, "no", "off", 0];
const hook = [{ matcher: "Bash", hooks: [{ type: "command", command: "./check.sh" }] }];

const plainKeys = joined(
  all({ name: oneOf("demo"), description: oneOf("Does a thing.", "Use when: asked", "Two\nlines, één 🙂") }),
  some({ license: oneOf("MIT"), compatibility: oneOf("Needs git"), metadata: oneOf({ version: "1.10" }) }),
);

const hostKeys = some({
  "disable-model-invocation": oneOf(...YES, false, "no"),
  "user-invocable": oneOf(...NO, true, "yes"),
  "allowed-tools": oneOf("Read Bash(git:*)", "Read, Write", ["shell"]),
  "disallowed-tools": oneOf("Write", ["Bash", "Edit"]),
  hooks: oneOf({ PreToolUse: hook }, { Stop: hook }, { Stop: hook, PreToolUse: hook }),
  "argument-hint": oneOf("[file]"),
  model: oneOf("inherit"),
  context: oneOf("fork"),
  icon: oneOf("book"),
  "a/b~c": oneOf("unknown", { deep: ["unknown"] }),
});

const scope = oneOf({}, {}, { paths: "src/**, *.ts" }, { paths: ["src/**"] }, { globs: ["docs/**"] });

/** Values that some host refuses. */
const awkwardKeys = some({
  name: oneOf("My Demo", "claude-demo", "demo--two", "long-name-".repeat(7)),
  description: oneOf("Turns <a> into <b>.", "A long story. ".repeat(120)),
  compatibility: oneOf("Needs much. ".repeat(50)),
});

const sidecarKeys = some({
  interface: oneOf({ display_name: "Demo", brand_color: "#112233" }),
  policy: oneOf(null, {}, ...[true, false, false, "no"].map((value) => ({ allow_implicit_invocation: value }))),
  dependencies: oneOf({ tools: [{ type: "mcp", value: "docs" }] }),
});

const STYLES = [{}, { indent: 4 }, { indentSeq: false }, { collectionStyle: "flow" }];

/** YAML text of these keys, in any order, with a comment above some of them. */
const yamlOf = (keys) =>
  keys.chain((data) => {
    const entries = Object.entries(data);
    const shuffled = fc.shuffledSubarray(entries, { minLength: entries.length });
    return fc.tuple(shuffled, fc.subarray(Object.keys(data)), oneOf(...STYLES)).map(([order, commented, style]) => {
      const comment = (key) => (commented.includes(key) ? `# About ${key}.\n` : "");
      const entry = (key, value) =>
        style.collectionStyle && typeof value === "object"
          ? `${key}: ${JSON.stringify(value)}\n`
          : stringify({ [key]: value }, { ...style, collectionStyle: "block" });
      return order.map(([key, value]) => comment(key) + entry(key, value)).join("");
    });
  });

const body = oneOf("", "\n# Title\n\nIt costs $15.\n\n---\n\nMore.  \n", "no newline");
const skillMd = (keys) => fc.tuple(yamlOf(keys), body).map(([head, rest]) => `---\n${head}---\n${rest}`);

/** The files of a skill that has only what every host shares. */
export const plainSkills = all({ "SKILL.md": skillMd(plainKeys) });

/** The files of a skill that has what hosts differ on. */
export const hostSkills = joined(
  all({ "SKILL.md": skillMd(joined(plainKeys, hostKeys, scope, awkwardKeys)) }),
  some({ [SIDECAR]: yamlOf(sidecarKeys) }),
);
