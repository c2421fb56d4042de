import {
  engineWith,
  helpFor,
  listOption,
  parseFlags,
  permissionFlag,
  pluginFlag,
  switchOption,
  textOption,
  UsageError,
} from "@skillshift/convert/internal";
import { managerThatStartedUs } from "@skillshift/core/internal";
import { didYouMean } from "@skillshift/core/kit";
import { shellWord } from "../plan/shell.js";
import type { CreateOptions } from "../types.js";

const FLAGS = {
  name: textOption("The skill's name; the folder's unless given"),
  description: textOption("What the skill does, and when to use it"),
  template: textOption("ts-cli (the default), ts-mcp, python, instructions, or ./your-folder"),
  permission: permissionFlag,
  license: textOption("An SPDX identifier, such as MIT"),
  author: textOption("A name for listings"),
  from: textOption("Adopt this skill's folder, or start from this manifest"),
  confirm: switchOption("Accept the permissions that --from had to guess"),
  also: listOption("Write these manifests too, such as v1,aisa; `skill formats` lists the formats"),
  plugin: pluginFlag,
  yes: { ...switchOption("Ask nothing"), alias: "y" },
  force: switchOption("Write into a folder that is not empty"),
  "dry-run": switchOption("List the files, and write nothing"),
} as const;

export type Flags = Partial<CreateOptions> & {
  readonly yes?: boolean;
  /** What to say of flags that npm may have kept without a trace. */
  readonly npmNotes?: readonly string[];
};

const isUnderNpm = (env: NodeJS.ProcessEnv) => ["init", "create", "exec"].includes(env.npm_command ?? "");

/**
 * Without `--`, npm keeps the flags for itself and hands them on as variables. Of `--template python` only the fact that
 * it was given arrives that way, and `python` becomes an argument.
 */
function swallowedByNpm(env: NodeJS.ProcessEnv): { args: string[]; parted: string[] } {
  const names = isUnderNpm(env) ? Object.entries(FLAGS) : [];
  const given = names.flatMap(([name, { type }]) => {
    const value = env[`npm_config_${name.replace("-", "_")}`];
    return value ? [{ name, value, isParted: type === "string" && value === "true" }] : [];
  });
  return {
    args: given.flatMap(({ name, value, isParted }) =>
      isParted ? [] : value.split("\n\n").map((item) => `--${name}=${item}`),
    ),
    parted: given.flatMap(({ name, isParted }) => (isParted ? `--${name}` : [])),
  };
}

/**
 * npm has settings of its own named `also` and `description`, so it hands on neither, and nothing shows whether they
 * were typed. Only a flag among the arguments proves that `--` was.
 */
function npmNotesFor(args: readonly string[], env: NodeJS.ProcessEnv): string[] {
  if (!isUnderNpm(env) || args.some((argument) => argument.startsWith("-"))) return [];
  const flags = Object.keys(FLAGS).map((name) => `--${name}`);
  const settings = Object.keys(env).flatMap((name) => /^npm_config_(\w{6,})$/.exec(name)?.[1] ?? []);
  const misspelt = settings.flatMap((setting) => {
    const flag = `--${setting.replaceAll("_", "-")}`;
    const suggestion = flags.includes(flag) ? undefined : didYouMean(flag, flags);
    return suggestion ? `${flag} was not used; ${suggestion}` : [];
  });
  return [...misspelt, "npm drops --also and --description unless -- comes first: npm create skill -- <dir> --also v1"];
}

/** npm needs a `--` before the flags, and pnpm, or a direct call, hands it on. After it, `-x` can still name a folder. */
function withoutStrayDashes(args: readonly string[]): string[] {
  const at = args.indexOf("--");
  if (at === -1) return [...args];
  const rest = args.slice(at + 1).filter((argument) => argument !== "--");
  const hasFlags = rest.some((argument) => /^(--|-[yh]$)/.test(argument));
  return [...args.slice(0, at), ...(hasFlags ? [] : ["--"]), ...rest];
}

function refuseStrays(
  [dir = "my-skill", ...strays]: readonly string[],
  { args, parted }: ReturnType<typeof swallowedByNpm>,
): never {
  if (process.env.npm_command === undefined)
    throw new UsageError(`there is room for one folder only, so "${strays[0]}" is one argument too many`);
  // With several, nothing tells which value went with which flag.
  const values =
    parted.length === 1 && strays.length === 1
      ? [parted[0], shellWord(strays[0] ?? "")]
      : parted.length > 0
        ? parted.map((flag) => `${flag} <value>`)
        : ["<flags>"];
  const command = [
    "npm create skill --",
    shellWord(dir),
    ...values,
    ...args.map((flag) => shellWord(flag.replace(/=true$/, ""))),
  ].join(" ");
  throw new UsageError(`npm kept a flag for itself. Put -- before the arguments: ${command}`);
}

async function printHelp(args: readonly string[], version: string): Promise<undefined> {
  (await helpFor("create-skill", args, Object.keys(FLAGS)))
    .usage(
      "create-skill [dir]\n\nStart a working, typed, tested agent skill. In a terminal, it asks for what the flags leave open.",
    )
    .options(FLAGS)
    .version(version)
    .example([
      ["create-skill my-skill --yes", "A TypeScript tool, with no questions"],
      ["create-skill notes --template python --also v1", "A Python tool with a v1 manifest too"],
      ["create-skill search --from skill.json", "Types, handlers and tests from a manifest"],
      ["create-skill --from .", "A contract, types and tests for the skill in this folder"],
    ])
    .parseSync();
}

/** The answers that the command line gives. Undefined once it has been answered with help or the version. */
export async function readFlags(args: readonly string[], version: string): Promise<Flags | undefined> {
  const swallowed = swallowedByNpm(process.env);
  const words = [...swallowed.args, ...withoutStrayDashes(args)];
  const line = parseFlags(words, FLAGS, ["version"]);
  if (!line) return printHelp(words, version);
  const { values: argv, inputs, rest } = line;
  const positionals = [...inputs, ...rest];
  if (positionals.length > 1 || swallowed.parted.length > 0) refuseStrays(positionals, swallowed);
  const { name, description, template, license, author, from, confirm, yes, force } = argv;
  return {
    ...{
      dir: positionals[0],
      name,
      description,
      template,
      license,
      author,
      from,
      confirm,
      yes,
      force,
      dryRun: argv["dry-run"],
    },
    permissions: argv.permission,
    also: argv.also,
    packageManager: managerThatStartedUs(process.env),
    npmNotes: npmNotesFor(args, process.env),
    engine: engineWith(argv.plugin),
  };
}
