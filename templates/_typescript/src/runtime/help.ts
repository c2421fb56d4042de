// What --help prints.
import { type Capability, contract, dryRunFlag } from "./contract.js";

const CONVENTION = `Without the JSON, the input comes from standard input. The output is JSON.
Exit code 2 means that the input was wrong, and 1 that the skill failed.`;

export function skillHelp(): string {
  const list = contract.capabilities.map(({ id, summary }) => `  ${id}: ${summary}`).join("\n");
  return `Usage: run.mjs <capability> ['<json>'] [--help]\n\nCapabilities:\n${list}\n\n${CONVENTION}`;
}

export function capabilityHelp(capability: Capability): string {
  const { id, summary, inputs = { type: "object" }, outputs } = capability;
  const flag = dryRunFlag(capability);
  const parts = [`Usage: run.mjs ${id} ['<json>']${flag ? ` [${flag}]` : ""}`, summary, CONVENTION];
  const effects = capability.dry_run?.effects ?? [];
  const remains = effects.length > 0 ? `still has these effects: ${effects.join(", ")}` : "changes nothing";
  if (flag) parts.push(`With ${flag}, it says what it would do, and ${remains}.`);
  parts.push(`Input: ${JSON.stringify(inputs, null, 2)}`);
  if (outputs) parts.push(`Output: ${JSON.stringify(outputs, null, 2)}`);
  return parts.join("\n\n");
}
