import { asList, type Data, groupBy, own } from "../../syntax/json.js";
import { below } from "../../syntax/pointer.js";
import type { Term } from "../kit/term.js";
import { EFFECT_OF, type Mode } from "./modes.js";

const json = (value: unknown) => JSON.stringify(value ?? null);

/** A dry run does nothing, so it is an offer. An operation without a shape includes the same one with any shape. */
function operationTerm(operation: unknown, i: number): Term {
  const [mode, shape] = [own(operation, "mode") as Mode, own(operation, "shape_key")];
  const id = json(own(operation, "operation_id"));
  const within = `the ${mode} operation ${id} on ${json(own(operation, "connector"))}`;
  return {
    role: mode === "dry_run" ? "offer" : "grant",
    text: shape === undefined ? within : `${within} with the shape ${json(shape)}`,
    within,
    effect: EFFECT_OF[mode],
    pointer: below("/operations", i),
  };
}

/** A step that is listed again runs again. */
function withRepeatsCounted(steps: readonly Term[]): Term[] {
  return [...groupBy(steps, ({ text }) => text).values()].flatMap((same) =>
    same.map((step, i) => (i === 0 ? step : { ...step, text: `${step.text} ${i + 1} times`, within: undefined })),
  );
}

/** The order of its keys does not make a package another one. */
function packageTerm(what: string, value: unknown, pointer: string): Term {
  const fields = Object.entries(value ?? {}).map(([key, field]) => `${key} ${json(field)}`);
  return { role: "grant", text: `${what} (${fields.sort().join(", ")})`, pointer };
}

/** Each operation and each package that a manifest runs: two writes to one connector are one scope, but two grants. */
export function terms({ operations, tool_bindings, entry_tool }: Data): Term[] {
  return [
    ...withRepeatsCounted(asList(operations).map(operationTerm)),
    ...asList(tool_bindings).map((binding, i) => packageTerm("the package", binding, below("/tool_bindings", i))),
    ...(entry_tool === undefined ? [] : [packageTerm("the entry tool", entry_tool, "/entry_tool")]),
  ];
}
