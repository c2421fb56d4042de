import fc from "fast-check";
import { all, few, joined, numbered, oneOf, prose, some, text, unknown } from "../parts.js";
import { objectSchema, withExamples } from "../schemas.js";

const tool = (name) =>
  joined(
    all({ name: fc.constant(name), inputSchema: withExamples(objectSchema) }),
    some({
      title: text,
      description: prose(),
      outputSchema: withExamples(objectSchema),
      annotations: joined(
        some({ readOnlyHint: fc.boolean(), destructiveHint: fc.boolean(), openWorldHint: fc.boolean() }),
        unknown,
      ),
    }),
    unknown,
  );

const list = few(oneOf("search", "Get_Item", "files.list"), 1).chain((names) =>
  joined(all({ tools: fc.tuple(...names.map(tool)) }), unknown),
);

export const documents = list.map((data) => numbered(data));

export const effects = ({ tools }) =>
  tools.flatMap(({ annotations: hints = {} }) => [
    ...(hints.readOnlyHint ? [] : ["write"]),
    ...(hints.openWorldHint === false ? [] : ["network"]),
  ]);
/** Without a hint a client assumes the worst, which is all that a tool can say while `send` and `spend` are guesses. */
export const statedEffects = ({ tools }) =>
  tools.flatMap(({ annotations: hints = {} }) => [
    ...(hints.readOnlyHint === false ? ["write"] : []),
    ...(hints.openWorldHint === true ? ["network"] : []),
  ]);
export const canShow = ["write", "network"];
export const deniesByDefault = false;
export const leavesGuesses = true;
/** A tool that sends or spends is not read-only, which reads as writing. */
export const overstates = true;
/** Hints grant nothing, so a scope is not told apart from the denial that is lost as a whole. */
export const mayKeep = ({ scope }) => scope !== undefined;

export const harmless = "tools.0.description";
export const grants = [{ "tools.0.annotations.readOnlyHint": true }, { "tools.0.annotations.openWorldHint": true }];
export const showsChanges = ["capability", "required input"];

export const inputs = (data) => data.tools.map((item) => [item, "inputSchema"]);
export const envelope = (data) => data._meta.skillshift;

export function revoke(data, effect) {
  for (const { annotations } of data.tools)
    Object.assign(annotations, effect === "write" ? { readOnlyHint: true } : { openWorldHint: false });
}

export function grantAll(data) {
  for (const item of data.tools) item.annotations = { readOnlyHint: false, openWorldHint: true };
}
