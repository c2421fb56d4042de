// What each host does with a skill's files, from the vendors' own documentation and code. It uses nothing of the
// product, so that the laws have an independent judge.
import { parse } from "yaml";

export const SIDECAR = "agents/openai.yaml";
const SPEC_KEYS = ["name", "description", "license", "compatibility", "metadata", "allowed-tools"];

const isText = (value, max = Infinity) => typeof value === "string" && value.trim() !== "" && [...value].length <= max;
const isSlug = (name) => isText(name, 64) && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(name);

const FLAGS = ["disable-model-invocation", "user-invocable"];

/** For each host: whether it loads this frontmatter, and the keys that it acts on. */
export const HOSTS = {
  "claude-code": {
    loads: () => true,
    reads: [...FLAGS, "allowed-tools", "disallowed-tools", "hooks", "paths", "argument-hint", "model", "context"],
    takesWords: true,
  },
  codex: {
    loads: ({ name = "folder", description }) => isText(name, 64) && isText(description),
    reads: [],
    readsSidecar: true,
  },
  cursor: {
    loads: ({ name, description }) => isSlug(name) && isText(description),
    reads: [...FLAGS, "paths", "globs", "icon", "color"],
  },
  copilot: {
    loads: ({ name, description, ...keys }) =>
      isText(name, 64) &&
      /^[a-z0-9][\w .:-]*$/i.test(name) &&
      isText(description) &&
      description.length <= 1024 &&
      FLAGS.every((flag) => keys[flag] === undefined || typeof keys[flag] === "boolean"),
    reads: [...FLAGS, "allowed-tools", "argument-hint", "context"],
  },
  gemini: { loads: ({ name, description }) => isText(name) && isText(description), reads: [] },
  opencode: { loads: ({ name }) => isText(name), reads: [] },
  "claude-ai": {
    loads: ({ name, description, compatibility = "any", ...others }) =>
      isSlug(name) &&
      !/claude|anthropic/.test(name) &&
      isText(description, 1024) &&
      !/[<>]/.test(description) &&
      isText(compatibility, 500) &&
      Object.keys(others).every((key) => SPEC_KEYS.includes(key)),
    reads: [],
  },
};

export const HOST_NAMES = Object.keys(HOSTS);

/** The two files of a skill as data. It throws unless the frontmatter is valid YAML at the very first byte. */
export function opened(files) {
  const [, head, body] = /^---\n(.*?\n)---\n(.*)$/s.exec(files["SKILL.md"]);
  return { keys: parse(head), body, sidecar: parse(files[SIDECAR] ?? "") ?? {} };
}

const says = (value, flag, takesWords) =>
  value === flag || (takesWords && (flag ? ["yes", "on", 1] : ["no", "off", 0]).includes(value));

/** Each limit that the files set, with its place. With a host, only those that it acts on. */
export function limitsIn({ keys, sidecar }, host) {
  const { reads, takesWords, readsSidecar } = HOSTS[host] ?? { takesWords: true, readsSidecar: true };
  const inKeys = [
    ["manual-only", "disable-model-invocation", says(keys["disable-model-invocation"], true, takesWords)],
    ["model-only", "user-invocable", says(keys["user-invocable"], false, takesWords)],
    ["paths", "paths", keys.paths],
    ["paths", "globs", keys.globs],
    ["forbidden tools", "disallowed-tools", keys["disallowed-tools"]],
    ["guard", "hooks", keys.hooks?.PreToolUse],
  ];
  const limits = inKeys
    .filter(([, key, isSet]) => isSet && (!reads || reads.includes(key)))
    .map(([limit, key]) => ({ limit, pointer: key === "hooks" ? "/hooks/PreToolUse" : `/${key}` }));
  const isManual = readsSidecar && says(sidecar.policy?.allow_implicit_invocation, false, host === undefined);
  return isManual ? [...limits, { limit: "manual-only", pointer: "/policy/allow_implicit_invocation" }] : limits;
}
