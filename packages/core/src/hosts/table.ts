// The agents that load a SKILL.md. Each is one row: all that the code knows of a host is here.
import { type Kind, LIBYAML, type Loader, SCALARS, TEXTS } from "./loader.js";

/** What a host fills in, or runs, in a body. */
export type Expansion = "arguments" | "indexed" | "named" | "variables" | "inline" | "fenced" | "attachments";

/** A variable of the environment that changes where a host looks for skills. Empty, it counts as not set. */
export interface FolderVariable {
  readonly name: string;
  /** The folder below the home whose place its value takes. "" is the home itself. */
  readonly moves?: string;
  /** The folder below its value that the host searches for the user's skills as well. */
  readonly adds?: string;
  /** The user's folders that the host no longer searches once it is set. */
  readonly hides?: readonly string[];
  /** Those that it no longer searches if it is there, but empty. */
  readonly hidesIfEmpty?: readonly string[];
  /** Set to 1 or true, it keeps the host out of these folders, in a project as in the home. */
  readonly switchesOff?: readonly string[];
}

export interface Host<Name extends string = string> {
  readonly name: Name;
  readonly label: string;
  /** Where the facts of the row come from. */
  readonly source: string;
  /** The folders that it searches, below a project and below the user's home. The first is the one to install into. */
  readonly folders?: { readonly project: readonly string[]; readonly user: readonly string[] };
  /** What the environment does to those folders. */
  readonly variables?: readonly FolderVariable[];
  /** A skill's folder may not have one of these names, in capitals or not. */
  readonly reservedFolders?: readonly string[];
  /** It passes over a skill's folder whose name starts with a dot. */
  readonly skipsHiddenFolders?: boolean;
  /** It skips a SKILL.md of more bytes. */
  readonly maxFileBytes?: number;
  /** The command that starts a skill has the folder's name, whatever `name` says. */
  readonly namesCommandAfterFolder?: boolean;
  /** It takes a zip, whose files must stay below this size together. */
  readonly maxUploadBytes?: number;

  /** How it gets the keys out of a file. Without one, a host is taken to want valid YAML from the first byte on. */
  readonly loader?: Loader;
  /** The keys without which it skips a skill. */
  readonly needs: readonly ("name" | "description")[];
  /** By JSON Pointer, the kinds of value with which it loads a skill. A key that is not listed may have any value. */
  readonly takes: Readonly<Record<string, readonly Kind[]>>;
  /** The further keys of the frontmatter that have an effect. */
  readonly keys: readonly string[];
  /** It refuses any key that the specification lacks. */
  readonly refusesOtherKeys?: boolean;
  /** It reads agents/openai.yaml. */
  readonly readsSidecar?: boolean;
  /** It takes yes, on and 1 for true, and their opposites for false. */
  readonly readsWordsAsFlags?: boolean;
  /** The only entries of `allowed-tools` that it is known to understand, or those that it is known not to. */
  readonly tools?: { readonly only?: readonly string[]; readonly not?: readonly string[] };

  /** A name must be a slug, or must be the folder's name as well. */
  readonly nameRule?: "slug" | "folder";
  /** `needs` and `nameRule` hold only in this other product of the host. `convert` keeps to them, and `validate` warns. */
  readonly strictOnlyIn?: string;
  /** The characters that a name may have, and the same in words. */
  readonly nameCharacters?: { readonly pattern: RegExp; readonly inWords: string };
  readonly maxNameLength?: number;
  /** It keeps these names for its own skills. */
  readonly reservedNames?: RegExp;
  /** No name may hold one of these. */
  readonly reservedWords?: readonly string[];
  /** By key, the length past which it refuses a skill. */
  readonly maxLengths?: Readonly<Record<string, number>>;
  /** It counts lengths in UTF-16 units, so an emoji is two characters. */
  readonly countsUtf16?: boolean;
  readonly refusesAngleBrackets?: boolean;
  /** The model sees this much of a description. */
  readonly listedLength?: number;

  readonly expands: readonly Expansion[];
  /** The number of the first argument. 0 unless given. */
  readonly firstArgument?: number;
  /** It runs !`command` wherever that stands, even in the middle of a word. */
  readonly runsAnywhere?: boolean;
}

const everywhere = (...folders: string[]) => ({ project: folders, user: folders });

/** What the specification asks for, and so what a host that was not run is taken to want. */
const ONLY_TEXT = { "/name": ["text"], "/description": ["text"] } as const;

const rows = [
  {
    name: "claude-code",
    label: "Claude Code",
    source: "code.claude.com/docs/en/skills, and running @anthropic-ai/claude-code 2.1.358",
    folders: everywhere(".claude/skills"),
    variables: [{ name: "CLAUDE_CONFIG_DIR", moves: ".claude" }],
    reservedFolders: ["synced", "anthropic-skills"],
    maxFileBytes: 1_000_000,
    namesCommandAfterFolder: true,
    loader: {
      frontmatter: /^\uFEFF?---[^\S\n]*\n(.*?)---/s,
      repeats: "any",
      leadingTabs: "indent",
      takesControlCharacters: true,
      retry: { keys: /^[A-Za-z_-]+$/, values: /^(?!".*"$|'.*'$|\[.*\]$).*([{}[\]*&#!|>%@`]|: )/, invalidValues: /^\[/ },
      fallback: "no keys",
    },
    needs: [],
    takes: {},
    keys: [
      ...["when_to_use", "argument-hint", "arguments", "disable-model-invocation", "user-invocable", "allowed-tools"],
      ...["disallowed-tools", "model", "effort", "context", "agent", "background", "hooks", "paths", "shell"],
    ],
    readsWordsAsFlags: true,
    tools: { not: ["shell"] },
    reservedNames: /^anthropic-skills(:|$)/i,
    listedLength: 1536,
    expands: ["arguments", "indexed", "named", "variables", "inline", "fenced", "attachments"],
  },
  {
    name: "codex",
    label: "Codex",
    source: "github.com/openai/codex, codex-rs/skills and codex-rs/ext/skills, and running @openai/codex 0.177.3",
    folders: { project: [".agents/skills", ".codex/skills"], user: [".agents/skills", ".codex/skills"] },
    variables: [{ name: "CODEX_HOME", moves: ".codex" }],
    skipsHiddenFolders: true,
    loader: {
      ...LIBYAML,
      frontmatter: /^[ \t]*---[^\S\n]*\n(.*?\n)??[ \t]*---[^\S\n]*(?:\n|$)/s,
      repeats: "unread",
      needsPlainKeys: true,
      retry: {
        keys: /./,
        values: /^[^|>"'].*:\s/,
        invalidValues: /^[[{@`]/,
        keepsComments: true,
        afterWrongKinds: true,
      },
    },
    needs: ["description"],
    takes: {
      "/name": SCALARS,
      "/description": ["text", "number", "flag"],
      "/metadata": ["map", "nothing"],
      "/metadata/short-description": SCALARS,
    },
    keys: [],
    readsSidecar: true,
    maxNameLength: 64,
    listedLength: 1024,
    expands: [],
  },
  {
    name: "cursor",
    label: "Cursor",
    source: "cursor.com/docs/skills; user-invocable as rulesync cites it from the changelog of Cursor's CLI",
    folders: everywhere(".cursor/skills", ".agents/skills", ".claude/skills", ".codex/skills"),
    needs: ["name", "description"],
    takes: ONLY_TEXT,
    keys: ["paths", "globs", "disable-model-invocation", "user-invocable", "icon", "color"],
    nameRule: "folder",
    expands: [],
  },
  {
    name: "copilot",
    label: "Copilot",
    source: "the agent skills pages of VS Code and of Copilot CLI, and running @github/copilot 1.0.102",
    folders: {
      project: [".github/skills", ".agents/skills", ".claude/skills"],
      // VS Code reads ~/.claude/skills too, but Copilot CLI does not.
      user: [".copilot/skills", ".agents/skills"],
    },
    variables: [
      { name: "COPILOT_HOME", moves: ".copilot", hides: [".agents/skills"], hidesIfEmpty: [".copilot/skills"] },
    ],
    skipsHiddenFolders: true,
    maxFileBytes: 1_048_576,
    loader: {
      ...LIBYAML,
      refusesHugeNumbers: true,
      refusedTags: /^!!(int|float|bool|null)$/,
      frontmatter: /^\uFEFF?---[^\S\n]*\n(?:(.*?)\r?\n)??---[^\S\n]*(?:\n|$)/s,
    },
    needs: ["name", "description"],
    takes: {
      "/name": ["text"],
      "/description": TEXTS,
      "/allowed-tools": [...TEXTS, "texts"],
      "/argument-hint": [...TEXTS, "nothing", "null"],
      "/user-invocable": ["flag"],
      "/disable-model-invocation": ["flag"],
    },
    keys: ["argument-hint", "user-invocable", "disable-model-invocation", "context", "allowed-tools"],
    tools: { only: ["shell"] },
    nameRule: "folder",
    strictOnlyIn: "VS Code",
    nameCharacters: {
      pattern: /^[A-Za-z\d][\w .:-]*$/,
      inWords: "ASCII letters and digits, with spaces and . : _ - after the first",
    },
    maxNameLength: 64,
    maxLengths: { description: 1024 },
    countsUtf16: true,
    expands: [],
  },
  {
    name: "gemini",
    label: "Gemini CLI",
    source: "github.com/google-gemini/gemini-cli, docs/cli/skills.md and packages/core/src/skills, and running 0.72",
    folders: everywhere(".gemini/skills", ".agents/skills"),
    variables: [{ name: "GEMINI_CLI_HOME", moves: "" }],
    skipsHiddenFolders: true,
    loader: { frontmatter: /^\uFEFF{0,2}---[ \t]*\r?\n(.*?\n)---[ \t]*(?:\r?\n|$)/s, fallback: "lines" },
    needs: ["name", "description"],
    takes: { "/name": TEXTS, "/description": TEXTS },
    keys: [],
    expands: [],
  },
  {
    name: "opencode",
    label: "OpenCode",
    source: "the code of opencode-ai 1.19.6 on npm, and running 1.19.5",
    folders: {
      project: [".opencode/skills", ".agents/skills", ".claude/skills"],
      user: [".config/opencode/skills", ".agents/skills", ".claude/skills", ".opencode/skills"],
    },
    variables: [
      { name: "XDG_CONFIG_HOME", moves: ".config" },
      { name: "OPENCODE_CONFIG_DIR", adds: "skills" },
      { name: "OPENCODE_DISABLE_CLAUDE_CODE", switchesOff: [".claude/skills"] },
      { name: "OPENCODE_DISABLE_CLAUDE_CODE_SKILLS", switchesOff: [".claude/skills"] },
      { name: "OPENCODE_DISABLE_EXTERNAL_SKILLS", switchesOff: [".agents/skills", ".claude/skills"] },
    ],
    loader: {
      frontmatter: /^\uFEFF?---[ \t]*(?:yaml)?\r?\n(?!---)(.*?)(?:\n---|$)/s,
      leadingTabs: "skipped",
      refusedTags: /^!(?!!(binary|set|omap|pairs|timestamp)$)/,
      readsYaml11: true,
      takesUnindentedLines: true,
      takesEntriesMidLine: true,
      retry: { files: /^---\r?\n.*?\n---/s, keys: /^[A-Za-z_]\w*$/, values: /^(?!["']).*:/, takesNextLines: true },
    },
    needs: ["name"],
    takes: { "/name": TEXTS, "/description": TEXTS },
    keys: [],
    expands: ["arguments", "inline"],
    firstArgument: 1,
    runsAnywhere: true,
  },
  {
    name: "claude-ai",
    label: "claude.ai",
    source: "platform.claude.com/docs/en/build-with-claude/skills-guide, and the packager in anthropics/skills",
    maxUploadBytes: 30_000_000,
    needs: ["name", "description"],
    takes: ONLY_TEXT,
    keys: [],
    refusesOtherKeys: true,
    nameRule: "slug",
    reservedWords: ["anthropic", "claude"],
    maxLengths: { description: 1024, compatibility: 500 },
    refusesAngleBrackets: true,
    expands: [],
  },
] as const satisfies readonly Host[];

export type HostName = (typeof rows)[number]["name"];
export const HOSTS: readonly Host<HostName>[] = rows;
export const HOST_NAMES: readonly HostName[] = rows.map(({ name }) => name);

/** The keys of the Agent Skills specification. */
export const STANDARD_KEYS = ["name", "description", "license", "compatibility", "metadata", "allowed-tools"];

/** The host of that name, if there is one. */
export function hostNamed(name: string | undefined): Host<HostName> | undefined {
  return HOSTS.find((host) => host.name === name);
}

/** The hosts in which a key of the frontmatter has an effect. */
export function readersOf(key: string): Host[] {
  return HOSTS.filter(({ keys }) => keys.includes(key));
}
