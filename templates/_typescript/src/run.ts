// The command line: run.mjs [capability] [json]. Without the JSON, the input comes from standard input.
import { text } from "node:stream/consumers";
import { call, contract, InputError } from "./skill.js";

function parse(json: string): unknown {
  try {
    return JSON.parse(json.trim());
  } catch (error) {
    throw new InputError(`give the input as JSON, in one argument or on standard input (${(error as Error).message})`);
  }
}

async function main(args: string[]): Promise<unknown> {
  const { capabilities } = contract;
  const named = capabilities.find(({ id }) => id === args[0]);
  const capability = named ?? (capabilities.length === 1 ? capabilities[0] : undefined);
  if (!capability) throw new InputError(`name a capability: ${capabilities.map(({ id }) => id).join(", ")}`);
  const json = args[named ? 1 : 0] ?? (process.stdin.isTTY ? "" : await text(process.stdin));
  return call(capability, parse(json));
}

try {
  console.log(JSON.stringify(await main(process.argv.slice(2))));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = error instanceof InputError ? 2 : 1;
}
