// Connects the handlers to the contract, which is the one source of the schemas.
import { Ajv2020 } from "ajv/dist/2020.js";
import manifest from "../skill.contract.json" with { type: "json" };
import { handlers } from "./handlers.js";
import type { Capabilities } from "./types.js";

type Id = keyof Capabilities;
type Given<C extends Id> = Capabilities[C]["input"];
type Input<C extends Id> = Given<C> & Required<Pick<Given<C>, Capabilities[C]["defaulted"] & keyof Given<C>>>;
type Output<C extends Id> = Capabilities[C]["output"];

export type Handlers = { [C in Id]: (input: Input<C>) => Output<C> | Promise<Output<C>> };

export interface Capability {
  id: Id;
  summary: string;
  entry?: { mcp_tool?: string };
  effects: string[];
  conditional_effects?: { effect: string }[];
  destructive?: boolean;
  idempotent?: boolean;
  inputs?: Record<string, unknown>;
  outputs?: Record<string, unknown>;
  mcp_annotations?: Record<string, boolean>;
}

export const contract = manifest as { skill: { name: string; version: string }; capabilities: Capability[] };

/** The caller's mistake, not the skill's. */
export class InputError extends Error {}

/** Unicode mode refuses escapes, such as `\-`, that the patterns of other languages use freely. */
function toRegExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

/** Checks an input against the contract, fills in its defaults, and runs the handler. */
export async function call({ id, inputs = { type: "object" } }: Capability, input: unknown): Promise<unknown> {
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    validateFormats: false,
    allErrors: true,
    useDefaults: true,
    multipleOfPrecision: 8,
    code: { regExp: Object.assign(toRegExp, { code: "toRegExp" }) },
  });
  if (!ajv.validate({ ...inputs, $async: false }, input)) {
    const problems = (ajv.errors ?? []).map(({ instancePath, message, params }) =>
      `input${instancePath} ${message} ${params.additionalProperty ?? params.allowedValues?.join(", ") ?? ""}`.trim(),
    );
    throw new InputError(problems.join("; "));
  }
  return handlers[id](input as never);
}
