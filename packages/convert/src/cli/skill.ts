import type { Argv } from "yargs";
import { UsageError } from "../files/failure.js";
import { receiveStandardInput, STDIN } from "../files/read.js";
import type { Command } from "./command.js";
import { convert } from "./commands/convert.js";
import { formats } from "./commands/formats.js";
import { migrate } from "./commands/migrate.js";
import { policy } from "./commands/policy.js";
import { hash, keygen, sign } from "./commands/signing.js";
import { test } from "./commands/test.js";
import { types } from "./commands/types.js";
import { validate } from "./commands/validate.js";
import { chosen, parserFor, runProgram, unmarked } from "./program.js";

const COMMANDS = [convert, validate, migrate, test, policy, types, formats, hash, keygen, sign];

const nameOf = ({ usage }: Command) => usage.split(" ", 1)[0] ?? "";

function describe(parser: Argv, { usage, summary, flags, examples }: Command): Argv {
  return parser
    .usage(`skill ${usage}\n\n${summary}`)
    .options(flags)
    .version(false)
    .example(examples.map(([line, meaning]) => [line, meaning]));
}

async function start(command: Command, argv: { _: (string | number)[]; [flag: string]: unknown }): Promise<void> {
  const rest = ((argv["--"] ?? []) as string[]).map(unmarked);
  // Only `test` has a use for what follows `--`; elsewhere it lets an input start with a dash.
  const inputs = [...argv._.slice(1).map(unmarked), ...(command === test ? [] : rest)];
  if (inputs.length > 0 && !command.usage.includes(" ")) throw new UsageError(`${command.usage} takes no input`);
  if (inputs.includes(STDIN)) await receiveStandardInput();
  await command.run(argv, inputs, rest);
}

/** Runs `skill` with these arguments. */
export function runSkill(args: readonly string[], version: string): Promise<void> {
  const named = COMMANDS.find((command) => nameOf(command) === args[0]);
  return runProgram(`skill ${named ? `${nameOf(named)} ` : ""}--help`, async () => {
    const [first = "--help"] = args;
    if (!first.startsWith("-")) chosen("command", first, [...COMMANDS.map(nameOf), "completion", "help"]);
    const parser = parserFor("skill", args, () => Object.keys(named?.flags ?? {}))
      .usage("skill <command>\n\nConvert, check, migrate and test agent skills. `skill <command> --help` has examples.")
      .version(version)
      .completion("completion", "Print a script for shell completion")
      .demandCommand(1, "name a command");
    // Inputs stay undeclared: yargs would parse them a second time, as if they were flags.
    for (const command of COMMANDS)
      parser.command(
        nameOf(command),
        command.summary,
        (sub) => describe(sub, command),
        (argv) => start(command, argv),
      );
    await parser.parseAsync();
  });
}
