import { selectedInput } from "@skillshift/core/internal";
import { type Data, equal, own, type Skill } from "@skillshift/core/kit";
import type { SkillpactContract, V1Manifest } from "@skillshift/schemas";
import { checkAgainst } from "../validate/user-schema.js";
import { endingFailure, notJson } from "./expectations.js";
import { jsonIn, keysOfPath, mismatch, withoutPath } from "./json-output.js";
import { DEFAULT_TIMEOUT_S, type Trial } from "./trial.js";
import { enforcementOf } from "./v1-limits.js";

export interface ExampleOptions {
  /** Gets each example's input as it is. Without it, the contract's entry does. */
  readonly command?: readonly string[];
  readonly contract?: SkillpactContract;
  readonly ignore: readonly string[];
  readonly passEnv: readonly string[];
}

/** The one program behind several capabilities, whose entries differ at most by the id at their end. */
function sharedCommand({ capabilities }: SkillpactContract): readonly string[] | undefined {
  const [first, ...others] = capabilities.map(({ id, entry }) =>
    entry?.cli?.at(-1) === id ? entry.cli.slice(0, -1) : entry?.cli,
  );
  return first?.length && others.every((command) => equal(command, first)) ? first : undefined;
}

/**
 * A v1 host knows one command, and sends it the whole input. Only where each capability is a program of its own does
 * the chosen one get its part.
 */
function callFor(input: Data, { command, contract }: ExampleOptions): { command?: readonly string[]; input: Data } {
  if (command || !contract) return { command, input };
  const { capabilities } = contract;
  if (capabilities.length === 1) return { command: capabilities[0]?.entry?.cli, input };
  const chosen = capabilities.find(({ id }) => id === input.capability);
  if (!chosen) return { input };
  const shared = sharedCommand(contract);
  if (shared) return { command: shared, input };
  return { command: chosen.entry?.cli, input: selectedInput(chosen.id, input) ?? input };
}

/** A v1 manifest's examples: each input goes to standard input as JSON, and the output has to match exactly. */
export function exampleTrials(manifest: V1Manifest, { permissions }: Skill, options: ExampleOptions): Trial[] {
  const network = permissions.network.level !== "none";
  const timeoutS = Number(own(manifest.runtime, "timeout_ms")) / 1000 || DEFAULT_TIMEOUT_S;
  const memoryMb = Number(own(manifest.runtime, "memory_mb")) || undefined;
  const compared = (output: unknown) => options.ignore.map(keysOfPath).reduce(withoutPath, output);
  return (manifest.examples ?? []).map(({ name, input: given, output }, i): Trial => {
    const [id, filled] = [name ?? `example ${i + 1}`, structuredClone(given)];
    checkAgainst(manifest.inputs, [["", filled]], "SCHEMA", true);
    const { command, input } = callFor(filled, options);
    if (!command) return { id, network, run: "nothing says how to start the skill: put its command after --" };
    return {
      id,
      network,
      async run(workspace, unenforced) {
        const enforcement = await enforcementOf(command, { permissions, memoryMb }, workspace);
        for (const limit of enforcement.unenforced) unenforced(limit);
        const outcome = await workspace.run(enforcement.command, {
          limits: enforcement.limits,
          programs: command.slice(0, 1),
          timeoutS,
          network,
          input: JSON.stringify(input),
          passed: options.passEnv,
        });
        const [ending, json] = [endingFailure(outcome), jsonIn(outcome.stdout)];
        if (ending && enforcement.enforced.length > 0)
          return [`${ending}\nIt ran within its manifest's limits: ${enforcement.enforced.join(", ")}.`];
        if (ending || !json) return [ending ?? notJson(outcome)];
        const [expected, actual] = [compared(output), compared(json.value)];
        return equal(expected, actual) ? [] : [`the output ${mismatch(expected, actual)}`];
      },
    };
  });
}
