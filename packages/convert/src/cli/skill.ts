import { HOST_NAMES } from "@skillshift/core/internal";
import { listed } from "@skillshift/core/kit";
import type { Argv } from "yargs";
import { receiveStandardInput, STDIN } from "../files/read.js";
import { chosen, UsageError } from "../usage.js";
import type { Command } from "./command.js";
import { convert } from "./commands/convert.js";
import { diff } from "./commands/diff.js";
import { formats } from "./commands/formats.js";
import { inspect } from "./commands/inspect.js";
import { migrate } from "./commands/migrate.js";
import { policy } from "./commands/policy.js";
import { hash, keygen, sign } from "./commands/signing.js";
import { test } from "./commands/test.js";
import { types } from "./commands/types.js";
import { validate } from "./commands/validate.js";
import { engineWith } from "./plugins.js";
import { parserFor, runProgram, unmarked } from "./program.js";

const COMMANDS = [convert, validate, inspect, diff, migrate, test, policy, types, formats, hash, keygen, sign];

const nameOf = ({ usage }: Command) => usage.split(" ", 1)[0] ?? "";

function describe(parser: Argv, { usage, summary, flags, examples }: Command): Argv {
  return parser
    .usage(`skill ${usage}\n\n${summary}`)
    .options(flags)
    .version(false)
    .example(examples.map(([line, meaning]) => [line, meaning]));
}

/** Inputs stay undeclared, as yargs would parse them a second time, like flags. */
async function runCommand(command: Command, args: readonly string[]): Promise<void> {
  const argv = describe(parserFor("skill", args, Object.keys(command.flags)), command).parseSync();
  const rest = ((argv["--"] ?? []) as string[]).map(unmarked);
  // Only `test` has a use for what follows `--`; elsewhere it lets an input start with a dash.
  const inputs = [...argv._.map(unmarked), ...(command === test ? [] : rest)];
  if (inputs.length > 0 && !command.usage.includes(" ")) throw new UsageError(`${command.usage} takes no input`);
  if (inputs.includes(STDIN)) await receiveStandardInput();
  const engine = engineWith(argv.plugin as string[] | undefined);
  const formats = engine.formats.map(({ name }) => name);
  if (typeof argv.from === "string") chosen("format", argv.from, [...formats, ...HOST_NAMES]);
  await command.run(argv, { inputs, rest, engine });
}

/** Help, the version and shell completion: all that needs yargs to know every command. */
async function runOverview([first = "help", ...args]: readonly string[], version: string): Promise<void> {
  if (!first.startsWith("-")) chosen("command", first, [...COMMANDS.map(nameOf), "completion", "help"]);
  const parser = parserFor("skill", first === "help" ? [...args, "--help"] : [first, ...args], ["help", "version"])
    .usage("skill <command>\n\nConvert, check, migrate and test agent skills.\n`skill <command> --help` has examples.")
    .version(version)
    .completion("completion", "Print a script for shell completion");
  for (const command of COMMANDS) parser.command(nameOf(command), command.summary, (sub) => describe(sub, command));
  await parser.parseAsync();
  throw new UsageError(`put the command first: ${listed(COMMANDS.map(nameOf), "or")}`);
}

/** Runs `skill` with these arguments. */
export function runSkill(args: readonly string[], version: string): Promise<void> {
  const command = COMMANDS.find((candidate) => nameOf(candidate) === args[0]);
  if (!command) return runProgram("skill --help", () => runOverview(args, version));
  return runProgram(`skill ${nameOf(command)} --help`, () => runCommand(command, args.slice(1)));
}
