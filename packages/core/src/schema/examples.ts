// A format with no list of examples keeps them in the `examples` of its two schemas, paired by index.

import type { Capability, Example } from "../model/skill.js";
import { asList, compact, type Data, isData, unlessEmpty } from "../syntax/json.js";

type Schemas = Pick<Capability, "inputs" | "outputs" | "examples">;

/** Takes the paired examples out of two schemas. Any without a partner stays where it is. */
export function splitExamples(inputs: Data | undefined, outputs: Data | undefined): Schemas {
  const examples: Example[] = [];
  for (const [i, input] of asList(inputs?.examples).entries()) {
    const output = asList(outputs?.examples)[i];
    if (!isData(input) || !isData(output)) break;
    examples.push({ input, output });
  }
  if (examples.length === 0) return { inputs, outputs };
  const rest = (schema?: Data) =>
    compact({ ...schema, examples: unlessEmpty(asList(schema?.examples).slice(examples.length)) });
  return { inputs: rest(inputs), outputs: rest(outputs), examples };
}

/** Puts a capability's examples into its schemas, ahead of any that they have. */
export function joinExamples({ inputs, outputs, examples = [] }: Schemas): Schemas {
  if (examples.length === 0) return { inputs, outputs };
  const joined = (side: "input" | "output", schema: Data = { type: "object" }) => ({
    ...schema,
    examples: [...examples.map((example) => example[side]), ...asList(schema.examples)],
  });
  return { inputs: joined("input", inputs), outputs: joined("output", outputs) };
}
