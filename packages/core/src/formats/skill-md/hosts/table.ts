// The agents that load a SKILL.md. Each is one row: all that the code knows of a host is here.

/** What a host fills in, or runs, in a body. */
export type Expansion = "arguments" | "indexed" | "named" | "variables" | "inline" | "fenced" | "attachments";

export interface Host<Name extends string = string> {
  readonly name: Name;
  readonly label: string;
  /** Where the facts of the row come from. */
  readonly source: string;
  /** The folders that it searches, below a project and below the user's home. The first is the one to install into. */
  readonly folders?: { readonly project: readonly string[]; readonly user: readonly string[] };
  /** A skill's folder may not have one of these names. */
  readonly reservedFolders?: readonly string[];
  /** The command that starts a skill has the folder's name, whatever `name` says. */
  readonly namesCommandAfterFolder?: boolean;
  /** It takes a zip, whose files must stay below this size together. */
  readonly maxUploadBytes?: number;

  /** The keys without which it skips a skill. */
  readonly needs: readonly ("name" | "description")[];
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
  /** The unquoted values that make YAML invalid, and with which it loads a skill all the same. */
  readonly survivesUnquoted?: RegExp;

  /** A name may have 64 characters, or must be a slug too, or must be the folder's name as well. */
  readonly nameRule?: "short" | "slug" | "folder";
  readonly reservedWords?: readonly string[];
  /** By key, the length past which it refuses a skill. */
  readonly maxLengths?: Readonly<Record<string, number>>;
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

const rows = [
  {
    name: "claude-code",
    label: "Claude Code",
    source: "code.claude.com/docs/en/skills",
    folders: everywhere(".claude/skills"),
    reservedFolders: ["synced"],
    namesCommandAfterFolder: true,
    needs: [],
    keys: [
      ...["when_to_use", "argument-hint", "arguments", "disable-model-invocation", "user-invocable", "allowed-tools"],
      ...["disallowed-tools", "model", "effort", "context", "agent", "background", "hooks", "paths", "shell"],
    ],
    readsWordsAsFlags: true,
    tools: { not: ["shell"] },
    survivesUnquoted: /./,
    listedLength: 1536,
    expands: ["arguments", "indexed", "named", "variables", "inline", "fenced", "attachments"],
  },
  {
    name: "codex",
    label: "Codex",
    source: "github.com/openai/codex, codex-rs/skills and codex-rs/ext/skills",
    folders: { project: [".agents/skills", ".codex/skills"], user: [".agents/skills"] },
    needs: ["description"],
    keys: [],
    readsSidecar: true,
    survivesUnquoted: /^\w.*: /,
    nameRule: "short",
    listedLength: 1024,
    expands: [],
  },
  {
    name: "cursor",
    label: "Cursor",
    source: "cursor.com/docs/skills; user-invocable as rulesync cites it from the changelog of Cursor's CLI",
    folders: everywhere(".cursor/skills", ".agents/skills", ".claude/skills", ".codex/skills"),
    needs: ["name", "description"],
    keys: ["paths", "globs", "disable-model-invocation", "user-invocable", "icon", "color"],
    nameRule: "folder",
    expands: [],
  },
  {
    name: "copilot",
    label: "Copilot",
    source: "the agent skills pages of VS Code and of Copilot CLI",
    folders: {
      project: [".github/skills", ".agents/skills", ".claude/skills"],
      user: [".copilot/skills", ".agents/skills", ".claude/skills"],
    },
    needs: ["name", "description"],
    keys: ["argument-hint", "user-invocable", "disable-model-invocation", "context", "allowed-tools"],
    tools: { only: ["shell"] },
    nameRule: "folder",
    maxLengths: { description: 1024 },
    expands: [],
  },
  {
    name: "gemini",
    label: "Gemini CLI",
    source: "github.com/google-gemini/gemini-cli, docs/cli/skills.md and packages/core/src/skills",
    folders: everywhere(".gemini/skills", ".agents/skills"),
    needs: ["name", "description"],
    keys: [],
    survivesUnquoted: /./,
    expands: [],
  },
  {
    name: "opencode",
    label: "OpenCode",
    source: "the code of opencode-ai 1.19.6 on npm",
    folders: {
      project: [".opencode/skills", ".agents/skills", ".claude/skills"],
      user: [".config/opencode/skills", ".agents/skills", ".claude/skills"],
    },
    needs: ["name"],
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
