// The command line: run.mjs <capability> [json] [dry-run flag]. Without the JSON, the input comes from standard input.
import { text } from "node:stream/consumers";
import { type Capability, contract, dryRunFlag } from "./runtime/contract.js";
import { InputError, messageOf } from "./runtime/errors.js";
import { capabilityHelp, skillHelp } from "./runtime/help.js";
import { call } from "./skill.js";

const { capabilities } = contract;
const CHOICES = `name a capability: ${capabilities.map(({ id }) => id).join(", ")}`;

const find = (name: unknown) => capabilities.find(({ id }) => id === name);
const isFlag = (argument: string) => /^-\D/.test(argument);

async function readInput(argument: string | undefined): Promise<unknown> {
  const json = argument ?? (process.stdin.isTTY ? "" : await text(process.stdin));
  try {
    return JSON.parse(json.trim());
  } catch (error) {
    const advice = "give the input as JSON, in one argument or on standard input";
    throw new InputError(`${advice} (${messageOf(error)}); see --help`);
  }
}

/** A v1 manifest joins all capabilities in one input: {"capability": "a", "a": {…}}. */
function splitJoined(input: unknown): [Capability, unknown] {
  const { capability: name, ...branches } = Object(input);
  const capability = find(name);
  if (!capability) throw new InputError(CHOICES);
  const keyOf = ({ id }: { id: string }) => (id === "capability" ? "capability_" : id);
  const key = keyOf(capability);
  const stray = Object.keys(branches).find((other) => !capabilities.map(keyOf).includes(other));
  if (stray !== undefined) throw new InputError(`input/${stray} is not allowed: the input goes in "${key}"`);
  return [capability, Object.hasOwn(branches, key) ? branches[key] : {}];
}

async function main(args: string[]): Promise<string> {
  const flags = args.filter(isFlag);
  const words = args.filter((argument) => !isFlag(argument));
  const named = find(words[0]);
  if (named) words.shift();
  else if (/^[a-z]/i.test(words[0] ?? "")) throw new InputError(`unknown input or capability ${words[0]}; ${CHOICES}`);
  if (flags.includes("--help") || flags.includes("-h")) return named ? capabilityHelp(named) : skillHelp();

  const unknown = flags.find((flag) => !capabilities.map(dryRunFlag).includes(flag)) ?? words[1];
  if (unknown !== undefined) throw new InputError(`unknown argument ${unknown}; see --help`);

  const given = await readInput(words[0]);
  const chosen = named ?? (capabilities.length === 1 ? capabilities[0] : undefined);
  const [capability, input] = chosen ? [chosen, given] : splitJoined(given);
  const foreign = flags.find((flag) => flag !== dryRunFlag(capability));
  if (foreign) throw new InputError(`unknown argument ${foreign} for ${capability.id}; see --help`);
  return JSON.stringify(await call(capability, input, { dryRun: flags.length > 0 }));
}

try {
  console.log(await main(process.argv.slice(2)));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = error instanceof InputError ? 2 : 1;
}
