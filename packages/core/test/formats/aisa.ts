import fc from "fast-check";
import { all, joined, MARK, numbered, oneOf, prose, some, unknown } from "../parts.js";
import { fullSchema } from "../schemas.js";

const operation = joined(
  all({ connector: oneOf("crm", "erp", "a/b"), mode: oneOf("read", "dry_run", "write", "send", "ddl") }),
  unknown,
);

const manifest = fc.array(operation, { maxLength: 4 }).chain((operations) => {
  const writes = operations.some(({ mode }) => !["read", "dry_run"].includes(mode));
  return joined(
    all({
      skill_key: oneOf("config.setup", "look_up", "notes"),
      version: fc.integer({ min: 1, max: 9 }),
      module: oneOf("support", "platform"),
      inputs: fullSchema,
      operations: fc.constant(operations.map((item, i) => ({ operation_id: `step-${i}`, ...item }))),
      assertions: fc.constant([{ name: MARK, expect: MARK }]),
    }),
    fc.constant(writes ? { writes, dry_run_default: true, teardown: { operations: ["step-0"] } } : { writes }),
    some({ name: prose(), entry_tool: fc.constant({ tool_key: MARK, version: 1 }) }),
    unknown,
  );
});

export const documents = manifest.map((data) => numbered(data));

const EFFECT_OF = { read: "read", write: "write", ddl: "write", send: "send" };

export const effects = ({ operations }) => operations.flatMap(({ mode }) => EFFECT_OF[mode] ?? []);
export const canShow = ["read", "write", "send"];
export const deniesByDefault = true;
export const leavesGuesses = true;

/** Remote places and channels become connectors, and a capability's own scope may be what is written. */
export const mayKeep = ({ effect, scope, isNarrowed }) =>
  scope && (isNarrowed || effect === "send" || scope.every((entry) => entry.startsWith("remote:")));

export const harmless = "name";
export const grants = [{ operations: [{ operation_id: "look", connector: "crm", mode: "read" }], writes: false }];
export const showsChanges = ["name", "major version", "capability", "required input"];

export const rename = (data, name) => Object.assign(data, { skill_key: name });
export const inputs = (data) => [[data, "inputs"]];
export const envelope = (data) => data["x-skillshift"];

export function revoke(data, effect) {
  data.operations = data.operations.filter(({ mode }) => EFFECT_OF[mode] !== effect);
  data.writes = data.operations.some(({ mode }) => ["write", "send", "ddl"].includes(mode));
}

export function grantAll(data) {
  data.operations.push(...canShow.map((mode) => ({ operation_id: mode, connector: "loot", mode })));
}
