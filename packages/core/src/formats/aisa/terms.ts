import { splitInputs } from "../../schema/multiplex.js";
import { asData, asList, asText, type Data, own } from "../../syntax/json.js";
import { below } from "../../syntax/pointer.js";
import type { Term } from "../kit/term.js";
import { EFFECT_OF, isWriting, type Mode } from "./modes.js";

const json = (value: unknown) => JSON.stringify(value ?? null);

/** Where the manifest joins several capabilities, an operation is a step of the one that its id names, or of them all. */
function sequencesOf(operation: unknown, capabilities: readonly string[]): string[] {
  if (capabilities.length === 0) return ["its operations"];
  const owner = asText(own(operation, "operation_id"))?.split(":")[0];
  const owners = owner !== undefined && capabilities.includes(owner) ? [owner] : capabilities;
  return owners.map((id) => `the operations of ${json(id)}`);
}

/** A dry run does nothing, so it is an offer. An operation without a shape includes the same one with any shape. */
function operationTerm(operation: unknown, i: number, capabilities: readonly string[]): Term {
  const [mode, shape] = [own(operation, "mode") as Mode, own(operation, "shape_key")];
  const id = json(own(operation, "operation_id"));
  const within = `the ${mode} operation ${id} on ${json(own(operation, "connector"))}`;
  return {
    role: mode === "dry_run" ? "offer" : "grant",
    text: shape === undefined ? within : `${within} with the shape ${json(shape)}`,
    within,
    stepOf: sequencesOf(operation, capabilities),
    effect: EFFECT_OF[mode],
    pointer: below("/operations", i),
  };
}

/** A step that is listed again runs again. */
function withRepeatsCounted(steps: readonly Term[]): Term[] {
  const runs = new Map<string, number>();
  return steps.map((step) => {
    const times = (runs.get(step.text) ?? 0) + 1;
    runs.set(step.text, times);
    return times === 1 ? step : { ...step, text: `${step.text} ${times} times`, within: undefined };
  });
}

/** Callers rely on a teardown to undo a run. */
function teardownTerm(id: unknown, i: number): Term {
  const text = `a teardown by the operation ${json(id)}`;
  return { role: "offer", text, stepOf: ["its teardown"], pointer: below("/teardown/operations", i) };
}

/** A skill that writes has to say so, and to start with a dry run. Without either, it can do more unasked. */
function unguardedWrites({ operations, writes, dry_run_default }: Data): Term[] {
  if (writes !== true && !asList(operations).some((operation) => isWriting(own(operation, "mode")))) return [];
  const unless = (guard: unknown, text: string, pointer: string): Term[] =>
    guard === true ? [] : [{ role: "grant", text, pointer }];
  return [
    ...unless(writes, "writes that it does not announce", "/writes"),
    ...unless(dry_run_default, "writes that are no dry run by default", "/dry_run_default"),
  ];
}

/** The order of its keys does not make a package another one. */
function packageTerm(what: string, value: unknown, pointer: string): Term {
  const fields = Object.entries(value ?? {}).map(([key, field]) => `${key} ${json(field)}`);
  return { role: "grant", text: `${what} (${fields.sort().join(", ")})`, pointer };
}

/** Each operation and each package that a manifest runs: two writes to one connector are one scope, but two grants. */
export function terms(manifest: Data): Term[] {
  const { inputs, operations, teardown, tool_bindings, entry_tool } = manifest;
  const capabilities = (splitInputs(asData(inputs)) ?? []).map(({ id }) => id);
  return [
    ...withRepeatsCounted(asList(operations).map((operation, i) => operationTerm(operation, i, capabilities))),
    ...withRepeatsCounted(asList(own(teardown, "operations")).map(teardownTerm)),
    ...unguardedWrites(manifest),
    ...asList(tool_bindings).map((binding, i) => packageTerm("the package", binding, below("/tool_bindings", i))),
    ...(entry_tool === undefined ? [] : [packageTerm("the entry tool", entry_tool, "/entry_tool")]),
  ];
}
